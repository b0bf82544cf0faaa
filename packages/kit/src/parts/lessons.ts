import { abilitiesOf, threatenedCells } from "@delvekit/combat";
import { Health, type WorldView } from "@delvekit/core";
import { carried, compareToWorn, isMerchant } from "@delvekit/items";
import { foesInView, phrases, thingsInView } from "@delvekit/play";
import type { KitPart, KitScene, Lesson } from "../part";
import { remedyOf } from "./things";

const words = phrases("lessons", {
  walk: "Walk with the arrows, or click where you would go. ? lists every key.",
  trade: "Walk into a merchant to trade.",
  stairs: "> walks to the stairs down, and takes them.",
  explore: "x explores, and picks up what it finds.",
  fight: "Space attacks the nearest foe, and so does a click on it.",
  ability: "The digits use your abilities. The same digit again takes the aim shown.",
  heal: "You are badly hurt. q uses a remedy.",
  gear: "e compares new gear with yours, and puts it on.",
  warning: "The marked cells are about to be struck. Step out of them!",
});

const has = ({ ruleset }: WorldView, module: string): boolean => ruleset.modules.has(module);
const isFighting = (world: WorldView): boolean => foesInView(world).length > 0;

function isBadlyHurt(world: WorldView): boolean {
  const health = world.get(world.player, Health);
  return !!health?.max && health.hp * 2 < health.max;
}

/** The most urgent first. */
const USUAL: Readonly<Partial<Record<keyof typeof words, (world: WorldView) => boolean>>> = {
  warning: (world) => has(world, "warnings") && threatenedCells(world).some((cell) => world.sees(cell)),
  heal: (world) => isBadlyHurt(world) && has(world, "usableItems") && remedyOf(world) !== undefined,
  fight: isFighting,
  ability: (world) => has(world, "abilities") && isFighting(world) && abilitiesOf(world, world.player).length > 0,
  walk: (world) => world.turn < 10,
  trade: (world) => has(world, "merchants") && thingsInView(world).some((thing) => isMerchant(world, thing)),
  explore: (world) => world.level.depth > 0 && !isFighting(world),
  stairs: (world) =>
    !isFighting(world) && thingsInView(world).some((thing) => world.appearanceOf(thing).key === "ways.down"),
  gear: (world) => has(world, "equipment") && carried(world, world.player).some((item) => compareToWorn(world, item)),
};

/** Teaches the kit's keys, each once, when it is first of use. `kit` has it only if it is listed among `parts`. */
export const lessonsPart: KitPart = {
  words,
  lessons: Object.entries(USUAL).map(
    ([id, isDue]): Lesson => ({
      id,
      text: words[id as keyof typeof words],
      when: ({ world }: KitScene) => isDue(world),
    }),
  ),
};
