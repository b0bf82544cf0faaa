import { eventsOf, gaitOf, type Ruleset, Wait } from "@delvekit/core";
import { directions, samePoint } from "@delvekit/grid";
import { Visited } from "@delvekit/items";
import {
  ARROWS,
  type Binding,
  type Controls,
  DIAGONALS,
  type DirectionKeys,
  joinKeys,
  NUMBER_PAD,
  type Ui,
  VI_KEYS,
} from "@delvekit/play";
import type { Kit } from "./part";
import { verbBindings } from "./screens/items";
import { SCREENS } from "./screens/words";

/** In a game with abilities the digits are theirs. The number pad still walks, where it can be told from them. */
export function hasDigitsFree({ modules }: Ruleset): boolean {
  return !modules.has("abilities");
}

/** Arrows, the number pad and vi keys, for the ways that a game's creatures walk. */
export function directionKeys(ruleset: Ruleset): DirectionKeys {
  const all = joinKeys(ARROWS, VI_KEYS, DIAGONALS, hasDigitsFree(ruleset) ? NUMBER_PAD : {});
  return Object.fromEntries(directions(gaitOf(ruleset).ways).map((way) => [way, all[way]]));
}

/** Gives the first lesson that is due and has not been given in this game. */
function teach(ui: Ui, kit: Kit): void {
  const given = Array.isArray(ui.notes.lessons) ? ui.notes.lessons : [];
  const scene = kit.scene(ui.world);
  const due = kit.parts
    .flatMap(({ lessons = [] }) => lessons)
    .find(({ id, when }) => !given.includes(id) && when(scene));
  if (!due) return;
  ui.notes.lessons = [...given, due.id];
  ui.say(SCREENS.tip(ui, { text: typeof due.text === "string" ? due.text : due.text(ui) }));
}

/** Every part's commands. A key belongs to the first that is always there. */
export function controlsOf(kit: Kit, buttons?: readonly string[]): Controls {
  const taken = new Set<string>();
  const all = [...kit.parts.flatMap((part) => part.bindings?.(kit).flat() ?? []), ...verbBindings(kit)];
  const bindings = all.map((binding): Binding => {
    const keys = binding.keys.filter((key) => !taken.has(key));
    if (!binding.when) for (const key of keys) taken.add(key);
    const isChosen = buttons && !binding.direction && { primary: keys.some((key) => buttons.includes(key)) };
    return { ...binding, keys, ...isChosen };
  });
  // Screens that are only read come last in help and among a page's buttons.
  const isAside = ({ anyTime, primary }: Binding): number => Number(!!anyTime && !primary);
  bindings.sort((a, b) => isAside(a) - isAside(b));
  const placeOf = ({ keys }: Binding): number => buttons?.findIndex((key) => keys.includes(key)) ?? -1;
  const chosen = bindings.filter((binding) => placeOf(binding) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  // A click on a foe is an attack where a part makes it one, and only otherwise a walk.
  const clicks = bindings.filter(({ click, phrase }) => click && phrase?.key !== "comforts.travel");
  const waits = kit.ruleset.actions.has(Wait.name) ? () => Wait() : undefined;
  const pointer: Binding = {
    label: "",
    keys: [],
    hidden: true,
    run: () => {},
    click: (ui, cell) =>
      samePoint(cell, ui.world.positionOf(ui.world.player))
        ? (kit.parts.flatMap((part) => part.underfoot?.(kit.scene(ui.world)) ?? [])[0] ?? waits)
        : clicks.flatMap(({ click, when }) => (when?.(ui) !== false && click?.(ui, cell)) || [])[0],
  };
  return {
    bindings: [pointer, ...new Set([...chosen, ...bindings])],
    async after(ui, events) {
      for (const { actor, target } of kit.ruleset.modules.has("visits") ? eventsOf(events, Visited) : [])
        for (const part of actor === ui.world.player ? kit.parts : []) await part.opens?.(ui, target, kit);
      if (!ui.game.ending) teach(ui, kit);
    },
    directions: directionKeys(kit.ruleset),
    unknown: (key) => (key.length === 1 && key !== " " ? SCREENS.unknownKey(kit, { key }) : undefined),
  };
}
