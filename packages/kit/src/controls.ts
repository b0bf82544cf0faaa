import { gaitOf, type Ruleset } from "@delvekit/core";
import { directions, samePoint } from "@delvekit/grid";
import {
  ARROWS,
  type Binding,
  type Controls,
  DIAGONALS,
  type DirectionKeys,
  joinKeys,
  NUMBER_PAD,
  VI_KEYS,
} from "@delvekit/play";
import type { Kit } from "./part";
import { verbBindings } from "./screens/items";
import { SCREENS } from "./screens/words";

/** In a game with abilities the digits are theirs, and the number pad walks with Num Lock off. */
export function hasDigitsFree({ modules }: Ruleset): boolean {
  return !modules.has("abilities");
}

/** Arrows, the number pad and vi keys, for the ways that a game's creatures walk. */
export function directionKeys(ruleset: Ruleset): DirectionKeys {
  const all = joinKeys(ARROWS, VI_KEYS, DIAGONALS, hasDigitsFree(ruleset) ? NUMBER_PAD : {});
  return Object.fromEntries(directions(gaitOf(ruleset).ways).map((way) => [way, all[way]]));
}

/** Every part's commands. A key belongs to the first that is always there. */
export function controlsOf(kit: Kit): Controls {
  const taken = new Set<string>();
  const all = [...kit.parts.flatMap((part) => part.bindings?.(kit).flat() ?? []), ...verbBindings(kit)];
  const bindings = all.map((binding): Binding => {
    const keys = binding.keys.filter((key) => !taken.has(key));
    if (!binding.when) for (const key of keys) taken.add(key);
    return { ...binding, keys };
  });
  const onSelf: Binding = {
    label: "",
    keys: [],
    hidden: true,
    run: () => {},
    click: ({ world }, cell) =>
      samePoint(cell, world.positionOf(world.player))
        ? kit.parts.flatMap((part) => part.underfoot?.(kit.scene(world)) ?? [])[0]
        : undefined,
  };
  return {
    bindings: [...bindings, onSelf],
    directions: directionKeys(kit.ruleset),
    unknown: (key) => (key.length === 1 && key !== " " ? SCREENS.unknownKey(kit, { key }) : undefined),
  };
}
