import type { Command, Entity, WorldView } from "@delvekit/core";
import { Collected, effectFields, Use, Used, UseNearby } from "@delvekit/items";
import { bind, phrases, tell } from "@delvekit/play";
import { collect, fromPack, heal, type Senses, type Sighting, when } from "@delvekit/sim/bots";
import type { KitPart, KitScene } from "../part";
import { says } from "../says";
import { signed, term } from "../terms";

const words = phrases("consumables", {
  use: "Use",
  useNearby: "Use nearby",
  used: "{the actor} {actor?use|uses} {a item}.",
  usedInVain: "{the actor} {actor?use|uses} {a item}, to no effect.",
  collected: "{the actor} {actor?take|takes} {a item}.",
  collectedGold: "{the actor} {actor?find|finds} {gold} gold.",
  heals: "Heals {heals}.",
  harms: "Does {harms} damage.",
  changes: "{by} {stat} for good.",
  gives: "Makes you {status} for {turns} {turns#turn|turns}.",
});

/** What an item's row does, unless the player does not know what it is. */
function knownEffects(world: WorldView, item: Entity): ReturnType<typeof world.fieldsOf<typeof effectFields>> {
  return world.appearanceOf(item).key === world.kindOf(item).key ? world.fieldsOf(item, effectFields) : {};
}

function describe(scene: KitScene, item: Entity): string[] {
  const { heals, harms, changes = {}, gives = {} } = knownEffects(scene.world, item);
  return [
    heals ? words.heals(scene, { heals }) : [],
    harms ? words.harms(scene, { harms }) : [],
    Object.entries(changes).map(([name, by]) =>
      words.changes(scene, { by: signed(by), stat: term(scene, "stat", name) }),
    ),
    Object.entries(gives).map(([name, turns]) => words.gives(scene, { turns, status: term(scene, "status", name) })),
  ].flat();
}

/** Things that are used up: from the pack, from the next cell, or by a step. */
export const consumablesPart: KitPart = {
  modules: ["useFromPack", "usableItems", "useNearby", "pickups", "containers"],
  words,
  refusals: { cannotUse: "You cannot use that.", nothingThere: "There is nothing there to use." },
  messages: [
    says(Collected, ({ gold }) => (gold > 0 ? words.collectedGold : words.collected)),
    // What a step uses up has been told as collected.
    says(Used, ({ item, affected }, t) => t.notes.collected !== item && (affected ? words.used : words.usedInVain)),
    tell(Collected, ({ item }, t) => {
      t.notes.collected = item;
      return undefined;
    }),
  ],
  bindings: ({ ruleset }) =>
    ruleset.actions.has(UseNearby.name)
      ? [bind(words.useNearby, "D", async (ui) => UseNearby({ direction: await ui.direction() }), { primary: true })]
      : [],
  verbs: [{ label: words.use, key: "a", needs: Use, run: (_, item) => Use({ item }) }],
  describe,
  habits({ world }) {
    const { modules } = world.ruleset;
    const isBoon = (item: Entity): boolean => {
      const { harms, changes = {} } = knownEffects(world, item);
      return !harms && Object.values(changes).length > 0 && Object.values(changes).every((by) => by > 0);
    };
    const isUnknown = (item: Entity): boolean => world.appearanceOf(item).key !== world.kindOf(item).key;
    const useIf = (item: Entity, wanted: unknown): Command | undefined => (wanted ? Use({ item }) : undefined);
    const isSafe = ({ foes, hp, maxHp }: Senses): boolean => foes.length === 0 && hp * 2 > (maxHp ?? hp);
    const isHarmless = ({ looks }: Sighting): boolean => !("harms" in looks.row && looks.row.harms);
    return {
      ...((modules.has("useFromPack") || modules.has("usableItems")) && {
        survive: heal({ below: 0.45, use: ({ entity }) => useIf(entity, knownEffects(world, entity).heals) }),
        tend: when(
          isSafe,
          fromPack(({ entity }) => useIf(entity, isBoon(entity) || isUnknown(entity))),
        ),
      }),
      gather: [
        modules.has("pickups") ? collect({ wants: isHarmless }) : [],
        modules.has("useNearby")
          ? collect({ wants: isHarmless, beside: true, take: (_, direction) => direction && UseNearby({ direction }) })
          : [],
      ].flat(),
    };
  },
};
