import {
  DelvekitError,
  didYouMean,
  type Entity,
  gaitOf,
  isCreature,
  type Ruleset,
  thingsSeen,
  type WorldView,
} from "@delvekit/core";
import { samePoint } from "@delvekit/grid";
import { countOf } from "@delvekit/items";
import {
  describeCell,
  ENGINE_PHRASES,
  foesInView,
  GRAMMAR,
  type Lore,
  noun,
  phrase,
  type Wording,
  type Words,
} from "@delvekit/play";
import type { Kit, KitPart, KitScene } from "./part";
import { SCREENS } from "./screens/words";

/** Groups whose keys end in a name of the game's own, so that no list of them can be whole. */
const OPEN_GROUPS = /^(refused|effect|event|question|choice|stat|status|slot|outcome|cause|began|ended|damage)\./;

/** The English of the engine, the front ends and some parts, by key. */
export function wordsOf(parts: readonly KitPart[]): Words {
  const own = parts.flatMap(({ words = {} }) => Object.values(words));
  const refusals = parts.toReversed().flatMap(({ refusals = {} }) => Object.entries(refusals));
  return Object.fromEntries([
    ...[...ENGINE_PHRASES, ...Object.values(SCREENS), ...own].map(({ key, english }) => [key, english]),
    ...refusals.map(([why, english]) => [`refused.${why}`, english]),
  ]);
}

/** Refuses a key that is nearly one of the table's. Others may belong to a game's own phrases, or to facts of rows. */
function checkWords(given: Words, known: Words): void {
  const problems = Object.keys(given).flatMap((key) => {
    if (Object.hasOwn(known, key) || OPEN_GROUPS.test(key)) return [];
    const group = key.replace(/\..*/, ".");
    const siblings = Object.keys(known).filter((other) => other.startsWith(group));
    const hint = didYouMean(key, siblings);
    return hint || !key.includes(".") ? { path: ["words", key], message: `no phrase has this key${hint}` } : [];
  });
  if (problems.length > 0) throw new DelvekitError(problems);
}

/** What look tells beyond names. */
export function loreOf(kit: Kit): Lore {
  return {
    thing({ world }, thing) {
      const tags = kit.tags(world, thing).join(", ");
      return [...(tags ? [SCREENS.tags(kit, { tags })] : []), ...kit.describe(world, thing)];
    },
    cell: ({ world }, cell) => kit.parts.flatMap((part) => part.describeCell?.(kit.scene(world), cell) ?? []),
  };
}

/** Picks the parts that a ruleset has use for, and joins them. */
export function assemble(ruleset: Ruleset, offered: readonly KitPart[], given: Words): Kit {
  const parts = offered.filter(({ modules }) => modules?.some((name) => ruleset.modules.has(name)) ?? true);
  const english = wordsOf(offered);
  checkWords(given, english);
  const plainly = phrase("", given["grammar.name"] ?? GRAMMAR.name.english);
  const namers = parts.filter(({ name }) => name);
  const name: Wording = (slots, { world }) =>
    namers.reduce(
      (name, part) => part.name?.(scene(world as WorldView), slots.thing as Entity, name) ?? name,
      plainly({ world }, slots),
    );
  const words: Words = { ...given, "grammar.name": name };
  const scene = (world: WorldView): KitScene => ({ world, words, kit });
  const kit: Kit = {
    ruleset,
    parts,
    words,
    scene,
    label(world, thing) {
      const [name, count] = [
        noun(scene(world), thing, "name"),
        ruleset.modules.has("inventory") ? countOf(world, thing) : 1,
      ];
      return count > 1 ? GRAMMAR.several(kit, { name, count }) : name;
    },
    tags: (world, thing) => parts.flatMap((part) => part.tags?.(scene(world), thing) ?? []),
    describe: (world, thing) =>
      [
        world.appearanceOf(thing).row.about ?? [],
        ...parts.map((part) => part.describe?.(scene(world), thing) ?? []),
      ].flat(),
    aim(ui, options) {
      const { world } = ui;
      const { origin = world.positionOf(world.player) } = options;
      return ui.aim({
        ways: gaitOf(world.ruleset).ways,
        targets: foesInView(world),
        describe(cell, area) {
          const caught = new Set(area.flatMap((covered) => thingsSeen(world, covered)));
          const names = [...caught]
            .filter((thing) => isCreature(world.appearanceOf(thing)))
            .map((thing) => noun(ui, thing, "the"));
          const spreads = names.length > 0 && area.some((covered) => !samePoint(covered, cell));
          const [first = ""] = describeCell(ui, cell, loreOf(kit));
          return spreads ? [first, SCREENS.wouldHit(ui, { names: names.join(", ") })] : [first];
        },
        ...options,
        origin,
      });
    },
  };
  return kit;
}
