import { Charges, carried, Identified, ItemLost, Throw, Thrown, Zap, Zapped } from "@delvekit/items";
import { lookOf, phrases, tell } from "@delvekit/play";
import { fight } from "@delvekit/sim/bots";
import type { KitPart } from "../part";
import { says } from "../says";
import { seenOf } from "./attacks";

const zaps = phrases("zapping", {
  zap: "Zap",
  zapped: "{the actor} {actor?zap|zaps} {the item}.",
  charges: "{count} {count#charge|charges}",
});

/** The bot zaps no farther than this, not knowing the range. */
const BOT_RANGE = 5;

/** Items with charges. Where things need identifying, the count is known only then. */
export const zappingPart: KitPart = {
  modules: ["zapping"],
  words: zaps,
  refusals: { cannotZap: "You cannot zap that.", noCharges: "Nothing happens." },
  messages: [says(Zapped, zaps.zapped)],
  verbs: [
    {
      label: zaps.zap,
      key: "w",
      fits: (world, item) => world.has(item, Charges),
      run: async (ui, item) => Zap({ item, direction: await ui.direction() }),
    },
  ],
  tags(scene, item) {
    const { world } = scene;
    const isKnown = !world.ruleset.modules.has("identification") || world.has(item, Identified);
    return isKnown && world.has(item, Charges) ? [zaps.charges(scene, { count: world.get(item, Charges) })] : [];
  },
  habits({ world }) {
    const spent = new Set<number>();
    return {
      cast: fight({
        range: () => BOT_RANGE,
        inLine: true,
        chase: 0,
        attack(_, direction, { pack, hp, maxHp }) {
          const item = pack().find(({ entity }) => world.has(entity, Charges) && !spent.has(entity))?.entity;
          if (item === undefined || hp * 4 > (maxHp ?? hp) * 3) return undefined;
          // It finds that a wand is empty as a player does: by one zap in vain.
          if (world.get(item, Charges) === 0) spent.add(item);
          return Zap({ item, direction });
        },
      }),
    };
  },
};

const throws = phrases("throwing", {
  throw: "Throw",
  thrown: "{the actor} {actor?throw|throws} {a item}.",
  lost: "{the item} is lost.",
});

/** Throwing. */
export const throwingPart: KitPart = {
  modules: ["throwing"],
  words: throws,
  messages: [
    says(Thrown, (_, t) => !!t.seen.actor && throws.thrown),
    tell(Thrown, ({ item, path }, t) => {
      t.effect({ kind: "flight", path: seenOf(t.world, path), look: lookOf(t.world.appearanceOf(item)) });
      return undefined;
    }),
    says(ItemLost, ({ at }, t) => t.world.sees(at) && throws.lost),
  ],
  verbs: [
    {
      label: throws.throw,
      key: "t",
      fits: (world, item) => carried(world, world.player).includes(item),
      run: async (ui, item) => Throw({ item, direction: await ui.direction() }),
    },
  ],
};
