import type { Input, WorldView } from "@delvekit/core";
import { carried, Equip, equipped, Unequip } from "@delvekit/items";
import type { KitPart, Lesson } from "@delvekit/kit";
import { bind, thingsInView, type Ui, type Words } from "@delvekit/play";

export const WORDS: Words = {
  "kit.won": "The Kilnwyrm is dead, and Lastlight may sleep",
  "refused.stairsBarred": "The way down is sealed while the master of this place lives.",
  "effect.raise": "+{by} {raise}",
  "effect.toughen": "+{toughen} health",
  "effect.status": "{status}[ for {turns}]",
  "effect.strike": "{strike}% of a blow",
  "effect.noise": "loud",
  "target.round": "All round, range {burst}",
  "began.windingUp": "",
  "ended.windingUp": "",
  "began.conjured": "",
  "ended.conjured": "",
  "began.exposed": "Its plates gape. Strike now!",
  "ended.exposed": "Its plates close.",
  "began.scorched": "{the target} is scorched, and cannot grow back!",
};

function toggleLantern({ world, say }: Ui): Input | undefined {
  if (equipped(world, world.player, "belt") !== undefined) return Unequip({ slot: "belt" });
  const item = carried(world, world.player).find((it) => world.kindOf(it).table === "lamps");
  return item === undefined ? void say("You have no lantern.") : Equip({ item });
}

const sees = (world: WorldView, id: string): boolean =>
  thingsInView(world).some((it) => world.appearanceOf(it).id === id);
const onSight = (id: string, text: string): Lesson => ({ id, text, when: ({ world }) => sees(world, id) });
const atDepth = (depth: number, text: string): Lesson => ({
  id: `depth ${depth}`,
  text,
  when: ({ world }) => world.level.depth === depth,
});

/** What the kit cannot know: one key, and a hint at each danger. */
export const voice: KitPart = {
  bindings: () => [bind("Lantern", "o", toggleLantern)],
  lessons: [
    onSight("tallow", "Little can harm Mother Tallow until her three black candles are out."),
    onSight("briar", "The Briar King grows back until fire has touched him."),
    onSight("wyrm", "Dodge the Kilnwyrm's great attacks, then strike while its plates gape."),
    onSight("vent", "Firedamp explodes at a flame. Light it when they are in it, not you."),
    onSight("chest", "Walk into a chest to open it."),
    atDepth(2, "o puts your lantern out. Foes that have not seen you take double."),
    atDepth(3, "A homeward scroll (a) takes you to town and back."),
    atDepth(4, "Dry grass burns, and so does all that lives here."),
  ],
};
