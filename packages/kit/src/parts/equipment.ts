import { diceRange, type Entity, type Fact, Holding, type WorldView } from "@delvekit/core";
import {
  Cursed,
  carried,
  compareToWorn,
  describeItem,
  Equip,
  Equipped,
  slotOf,
  Unequip,
  Unequipped,
} from "@delvekit/items";
import { bind, capitalize, phrases } from "@delvekit/play";
import type { Tactic } from "@delvekit/sim/bots";
import type { KitPart, KitScene } from "../part";
import { says } from "../says";
import { browse, itemOffers } from "../screens/items";
import { term } from "../terms";

const words = phrases("equipment", {
  equipment: "Equipment",
  equip: "Equip",
  remove: "Remove",
  none: "You have nothing equipped.",
  equipped: "{the actor} {actor?equip|equips} {the item}.",
  unequipped: "{the actor} {actor?remove|removes} {the item}.",
  inUse: "equipped",
  cursed: "cursed",
  slot: "{slot}: {item}",
});

function wornBy(world: WorldView): Entity[] {
  return (world.get(world.player, Holding) ?? []).filter((item) => slotOf(world, world.player, item) !== undefined);
}

function inSlot(scene: KitScene, item: Entity): string {
  const slot = capitalize(term(scene, "slot", slotOf(scene.world, scene.world.player, item) ?? ""));
  return words.slot(scene, { slot, item: scene.kit.label(scene.world, item) });
}

/** The bot's measure of gear: its stats, the dice of its blows, and a point for whatever else it is known to do. */
function meritOf(scene: KitScene, item: Entity): number {
  const [own] = scene.kit.parts.flatMap((part) => part.merit?.(scene, item) ?? []);
  if (own !== undefined) return own;
  const { stats, facts } = describeItem(scene.world, item);
  const worth = ({ id, values }: Fact): number =>
    id === "damage"
      ? diceRange(String(values?.dice)).mean
      : Number(!/^item\.(stat|requires|twoHanded|cursed)$/.test(id));
  return [...Object.values(stats), ...facts.map(worth)].reduce((sum, by) => sum + by, 0.5);
}

/** How much better an item is than what it would replace; undefined if it is worn, or is not for wearing. */
export function gainFrom(scene: KitScene, item: Entity): number | undefined {
  const comparison = compareToWorn(scene.world, item);
  if (!comparison) return undefined;
  if (Object.keys(comparison.unmet).length > 0) return 0;
  return comparison.replaces.reduce((gain, worn) => gain - meritOf(scene, worn), meritOf(scene, item));
}

/** Puts on what is better than what its slot holds. Each item is judged once, so that none trade places for ever. */
function upgrade(scene: KitScene): Tactic {
  const { world } = scene;
  const judged = new Set<Entity>();
  return ({ foes }) => {
    if (foes.length > 0 || !world.ruleset.actions.has(Equip.name)) return undefined;
    for (const item of carried(world, world.player)) {
      if (judged.has(item)) continue;
      judged.add(item);
      if ((gainFrom(scene, item) ?? 0) > 0) return Equip({ item, slot: compareToWorn(world, item)?.slot });
    }
    return undefined;
  };
}

/** What is worn and wielded, with its screen and its curses. */
export const equipmentPart: KitPart = {
  modules: ["equipment"],
  words,
  refusals: {
    inUse: "You have that equipped already.",
    cannotEquip: "You cannot equip that.",
    cannotUnequip: "It will not come off.",
    unmetRequirement: "You do not have what it takes.",
    nothingCursed: "Nothing that you wear is cursed.",
    slotEmpty: "You have nothing equipped there.",
  },
  messages: [says(Equipped, words.equipped), says(Unequipped, words.unequipped)],
  bindings: (kit) => [
    bind(words.equipment, "E", (ui) => {
      const scene = kit.scene(ui.world);
      const worn = itemOffers(ui, kit, wornBy(ui.world));
      if (worn.length === 0) return ui.say(words.none(ui));
      const detail = (item: Entity): string => kit.describe(ui.world, item).join(" ");
      const choices = worn.map((offer) => ({
        ...offer,
        label: inSlot(scene, offer.value),
        detail: detail(offer.value),
      }));
      return browse(ui, kit, words.equipment(ui), choices);
    }),
  ],
  verbs: [
    {
      label: words.equip,
      key: "e",
      needs: Equip,
      run: ({ world }, item) => Equip({ item, slot: compareToWorn(world, item)?.slot }),
    },
    {
      label: words.remove,
      key: "r",
      needs: Unequip,
      fits: (world, item) => slotOf(world, world.player, item) !== undefined,
      run: ({ world }, item) => Unequip({ slot: slotOf(world, world.player, item) ?? "" }),
    },
  ],
  sheet: (scene) => wornBy(scene.world).map((item) => inSlot(scene, item)),
  summary: (scene) => wornBy(scene.world).map((item) => inSlot(scene, item)),
  tags(scene, item) {
    const { world } = scene;
    if (slotOf(world, world.player, item) === undefined) return [];
    return [words.inUse(scene), ...(world.has(item, Cursed) ? [words.cursed(scene)] : [])];
  },
  habits: (scene) => ({ tend: upgrade(scene) }),
};
