import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Scene } from "../protocol";
import { ChartView } from "./chart";
import { Timeline, Tools } from "./controls";
import { TurnTab } from "./lines";
import type { Link } from "./link";
import { LevelTab, ThingTab } from "./tabs";
import { Picker, Select } from "./words";

const TABS = [
  ["thing", "Thing"],
  ["turn", "Turn"],
  ["level", "Level"],
] as const;

type Tab = (typeof TABS)[number][0];

/** A click leaves the focus where it is, so that keys go on playing the game. */
function keepFocus(event: MouseEvent): void {
  if ((event.target as Element).closest("button, summary, canvas, label")) event.preventDefault();
}

/** A game that fills the page takes keys from anywhere in it, but not those that work the control in focus. */
function keepKeys(event: KeyboardEvent): void {
  const takesAll = (event.target as Element).matches("select, input, canvas, .tab");
  if (takesAll || event.key === "Enter" || event.key === " ") event.stopPropagation();
}

function useShortcuts(link: Link): void {
  useLayoutEffect(() => {
    const pressed = (event: KeyboardEvent): void => {
      const { open } = link.settings;
      if (event.key === "F2") link.set({ open: !open });
      else if (open && (event.key === "F8" || event.key === "F9"))
        link.ask({ type: "step", by: event.key === "F8" ? -1 : 1 });
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", pressed, true);
    return () => removeEventListener("keydown", pressed, true);
  }, [link]);
}

function Drawer({ link, scene }: { link: Link; scene: Scene }): VNode {
  const [tab, setTab] = useState<Tab>("thing");
  const select = (entity: number): void => {
    link.ask({ type: "select", entity });
    setTab("thing");
  };
  return (
    <Select.Provider value={select}>
      <Timeline link={link} scene={scene} />
      <Tools link={link} scene={scene} />
      <ChartView link={link} scene={scene} />
      <div class="bar tabs">
        <Picker label="Show" options={TABS} value={tab} pick={(chosen) => setTab(chosen)} />
        <span class="count">
          Turn {scene.turn}, depth {scene.depth}
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="tab" key={tab} tabIndex={0} aria-label="Details">
        {tab === "thing" && <ThingTab scene={scene} />}
        {tab === "turn" && <TurnTab link={link} scene={scene} />}
        {tab === "level" && <LevelTab scene={scene} />}
      </section>
    </Select.Provider>
  );
}

/** The game, and beside it the inspector: a strip, and above that the drawer when it is open. */
export function Frame({ link }: { link: Link }): VNode {
  const { open } = link.settings;
  const { scene, unscored, said = link.news } = link.report;
  // Rules that will not load matter more than what the last click did.
  const news = link.news?.bad ? link.news : said;
  useShortcuts(link);
  return (
    <div class={open ? "frame open" : "frame"}>
      <slot />
      <section class="inspector" aria-label="Inspector" onMouseDown={keepFocus} onKeyDown={keepKeys}>
        {open && (
          <div class="drawer">
            {scene ? <Drawer link={link} scene={scene} /> : <p class="tab">No game has begun yet.</p>}
          </div>
        )}
        <div class="strip">
          <button type="button" aria-expanded={open} aria-keyshortcuts="F2" onClick={() => link.set({ open: !open })}>
            Inspector <small aria-hidden="true">F2</small>
          </button>
          <span class={news?.bad ? "news bad" : "news"} role="status">
            {news?.text}
          </span>
          {unscored && (
            <span class="badge" title={`This game will not be scored: ${unscored}.`}>
              Not scored
            </span>
          )}
        </div>
      </section>
    </div>
  );
}
