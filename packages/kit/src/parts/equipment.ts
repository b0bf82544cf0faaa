import { Affixes, type Command, type Entity, Holding, Stats, type WorldView } from "@delvekit/core";
import { Cursed, Equip, Equipped, equipped, slotOf, Unequip, Unequipped, type Wearing } from "@delvekit/items";
import { bind, capitalize, phrases } from "@delvekit/play";
import type { Tactic } from "@delvekit/sim/bots";
import { commandsIn } from "../offers";
import type { KitPart, KitScene } from "../part";
import { says } from "../says";
import { browse, itemOffers } from "../screens/items";
import { signed, term } from "../terms";

const words = phrases("equipment", {
  equipment: "Equipment",
  equip: "Equip",
  remove: "Remove",
  none: "You have nothing equipped.",
  equipped: "{the actor} {actor?equip|equips} {the item}.",
  unequipped: "{the actor} {actor?remove|removes} {the item}.",
  inUse: "equipped",
  cursed: "cursed",
  bonus: "{by} {stat}.",
  slot: "{slot}: {item}",
});

function wornBy(world: WorldView): Entity[] {
  return (world.get(world.player, Holding) ?? []).filter((item) => slotOf(world, world.player, item) !== undefined);
}

function inSlot(scene: KitScene, item: Entity): string {
  const slot = capitalize(term(scene, "slot", slotOf(scene.world, scene.world.player, item) ?? ""));
  return words.slot(scene, { slot, item: scene.kit.label(scene.world, item) });
}

/** What an item adds to each stat, unless the player does not know what it is. */
function bonusesOf(world: WorldView, item: Entity): [name: string, by: number][] {
  const looks = world.appearanceOf(item);
  if (looks.category !== "item" || looks !== world.kindOf(item)) return [];
  const own = { ...looks.row.stats, ...world.get(item, Stats) };
  return Object.entries(own).filter(([, by]) => by !== 0);
}

/** The bot's measure of gear. */
function meritOf(world: WorldView, item: Entity | undefined): number {
  if (item === undefined) return 0;
  const extras = (world.appearanceOf(item).row.grants?.length ?? 0) + (world.get(item, Affixes)?.length ?? 0);
  return bonusesOf(world, item).reduce((sum, [, by]) => sum + by, 0.5 + extras);
}

/** Puts on what is better than what its slot holds. Each item is tried once, so that none trade places for ever. */
function upgrade(world: WorldView): Tactic {
  const tried = new Set<Entity>();
  let before = "";
  return ({ inputs, foes, pack }) => {
    const now = pack()
      .map(({ entity }) => entity)
      .join();
    if (foes.length > 0 || now === before) return undefined;
    const offers = commandsIn(inputs()).flatMap((input) =>
      input.do === Equip.name ? [input as Command & Wearing] : [],
    );
    const gain = ({ item, slot }: Wearing): number =>
      meritOf(world, item) - meritOf(world, equipped(world, world.player, slot));
    const [best] = offers
      .filter((offer) => !tried.has(offer.item) && gain(offer) > 0)
      .sort((a, b) => gain(b) - gain(a));
    if (best) tried.add(best.item);
    else before = now;
    return best;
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
    { label: words.equip, key: "e", needs: Equip, run: (_, item) => Equip({ item }) },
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
  describe: (scene, item) =>
    bonusesOf(scene.world, item).map(([name, by]) =>
      words.bonus(scene, { by: signed(by), stat: term(scene, "stat", name) }),
    ),
  habits: ({ world }) => ({ tend: upgrade(world) }),
};
