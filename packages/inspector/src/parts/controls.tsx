import type { VNode } from "preact";
import type { Choice, Scene } from "../protocol";
import type { Link } from "./link";
import { Picker } from "./words";

const TOOLS = [
  ["play", "Play", "Clicks on the game's map go to the game"],
  ["select", "Select", "Click a thing to inspect it"],
  ["spawn", "Spawn"],
  ["teleport", "Teleport"],
  ["paint", "Paint"],
] as const;

interface Props {
  readonly link: Link;
  readonly scene: Scene;
}

/** Back and forward through steps and edits. */
export function Timeline({ link, scene: { at, last, time } }: Props): VNode {
  const ticks = time === "running" || time === "paused";
  const button = (label: string, sign: string, disabled: boolean, by: -1 | 1): VNode => (
    <button
      type="button"
      aria-label={label}
      title={`${label} (${by < 0 ? "F8" : "F9"})`}
      aria-disabled={disabled}
      onClick={() => link.ask({ type: "step", by })}
    >
      {sign}
    </button>
  );
  return (
    <div class="bar timeline">
      {button("Step back", "◂", at === 0, -1)}
      {button("Step forward", "▸", at === last && !ticks, 1)}
      {ticks && (
        <button type="button" aria-disabled={time === "paused"} onClick={() => link.ask({ type: "pause" })}>
          Pause
        </button>
      )}
      <input
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={at}
        onInput={({ currentTarget }) => link.ask({ type: "go", to: currentTarget.valueAsNumber })}
      />
      <span class="count">
        {at} / {last}
      </span>
    </div>
  );
}

interface PaletteProps {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly value: string;
  pick(key: string): void;
}

function Palette({ label, choices, value, pick }: PaletteProps): VNode {
  const chosen = choices.find(({ key }) => key === value) ?? choices[0];
  return (
    <select aria-label={label} value={chosen?.key} onChange={({ currentTarget }) => pick(currentTarget.value)}>
      {[...new Set(choices.map(({ group }) => group))].map((group) => (
        <optgroup key={group} label={group}>
          {choices
            .filter((choice) => choice.group === group)
            .map(({ key, name }) => (
              <option key={key} value={key}>
                {name}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}

/** What a click on a map does. */
export function Tools({ link, scene }: Props): VNode {
  const { tool, spawns, paints } = link.settings;
  const hints = {
    play: "Clicks on the game play it.",
    select: "Click a thing on the map.",
    spawn: "Click where it goes.",
    teleport: `Click where ${scene.thing?.name ?? "the player"} goes.`,
    paint: "Click, or drag on this map.",
  };
  return (
    <>
      <div class="bar">
        <Picker label="Tool" options={TOOLS} value={tool} pick={(tool) => link.set({ tool })} />
      </div>
      <div class="bar hint">
        {tool === "spawn" && (
          <Palette
            label="Kind to spawn"
            choices={scene.spawns}
            value={spawns}
            pick={(spawns) => link.set({ spawns })}
          />
        )}
        {tool === "paint" && (
          <Palette
            label="Terrain to paint"
            choices={scene.paints}
            value={paints}
            pick={(paints) => link.set({ paints })}
          />
        )}
        <span class="dim">{hints[tool]}</span>
        <button
          type="button"
          title="Put the whole level on the player's map"
          onClick={() => link.ask({ type: "reveal" })}
        >
          Reveal
        </button>
      </div>
    </>
  );
}
