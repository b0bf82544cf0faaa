import type { Entity } from "@delvekit/core";
import {
  Capacity,
  carried,
  countOf,
  Drop,
  Dropped,
  hasRoom,
  NoRoom,
  PickedUp,
  PickUp,
  underfoot,
} from "@delvekit/items";
import { bind, GRAMMAR, noun, phrases, type Teller, tell } from "@delvekit/play";
import { collect } from "@delvekit/sim/bots";
import type { KitPart } from "../part";
import { NOTABLE, says, witnessed } from "../says";
import { browse, itemOffers } from "../screens/items";
import { SCREENS } from "../screens/words";

const words = phrases("pack", {
  pack: "Pack",
  title: "Pack ({count} of {capacity})",
  pickUp: "Pick up",
  drop: "Drop",
  pickedUp: "{the actor} {actor?pick|picks} up {what}.",
  dropped: "{the actor} {actor?drop|drops} {what}.",
  noRoom: "You have no room for {the item}.",
});

/** "a potion", or "3 arrows". */
export function some(t: Teller, item: Entity, count: number): string {
  return count > 1 ? GRAMMAR.several(t, { name: noun(t, item, "name"), count }) : noun(t, item, "a");
}

/** The pack and its screen, picking up and dropping. */
export const packPart: KitPart = {
  modules: ["inventory", "dropsOnDeath", "spillOnDeath"],
  words,
  refusals: {
    nothingHere: "There is nothing here to pick up.",
    packFull: "Your pack is full.",
    notCarried: "You do not have that.",
    cannotDrop: "You cannot let go of it.",
  },
  messages: [
    tell(
      PickedUp,
      ({ actor, item, count }, t) => witnessed(t) && words.pickedUp(t, { actor, what: some(t, item, count) }),
    ),
    tell(
      Dropped,
      ({ actor, item }, t) => witnessed(t) && words.dropped(t, { actor, what: some(t, item, countOf(t.world, item)) }),
    ),
    says(NoRoom, ({ actor }, t) => t.isYou(actor) && words.noRoom, NOTABLE),
  ],
  bindings(kit) {
    const { modules, actions } = kit.ruleset;
    if (!modules.has("inventory")) return [];
    const open = bind(
      words.pack,
      "i",
      (ui) => {
        const { world } = ui;
        const items = carried(world, world.player);
        if (items.length === 0) return ui.say(SCREENS.emptyPack(ui));
        const capacity = world.read(Capacity, { holder: world.player }, Infinity);
        const title = capacity < Infinity ? words.title(ui, { count: items.length, capacity }) : words.pack(ui);
        return browse(ui, kit, title, itemOffers(ui, kit, items));
      },
      { primary: true },
    );
    return [open, actions.has(PickUp.name) ? bind(words.pickUp, ["g", ","], PickUp(), { primary: true }) : []];
  },
  verbs: [
    {
      label: words.drop,
      key: "d",
      needs: Drop,
      fits: (world, item) => carried(world, world.player).includes(item),
      run: (_, item) => Drop({ item }),
    },
  ],
  underfoot: ({ world }) =>
    world.ruleset.actions.has(PickUp.name) && underfoot(world, world.player).length > 0 ? () => PickUp() : undefined,
  habits({ world }) {
    const { modules } = world.ruleset;
    const byCommand = modules.has("pickUpByCommand");
    if (!byCommand && !modules.has("pickUpOnStep")) return {};
    const fits = (item: Entity): boolean => !world.exists(item) || hasRoom(world, world.player, item);
    return {
      gather: collect({
        wants: ({ entity, looks }) => looks.category === "item" && fits(entity),
        take: () => (byCommand ? PickUp() : undefined),
      }),
    };
  },
};
