import { diceRange, type Entity, type Fact, objectionTo, type WorldView } from "@delvekit/core";
import { describeItem, FireWeapon, launcherOf } from "@delvekit/items";
import type { KitPart } from "@delvekit/kit";
import type { Bot } from "@delvekit/play";
import { defineBot, descend, explore, fight, goTo, type Sighting, type Tactic, when } from "@delvekit/sim/bots";

type Weights = Readonly<Record<string, number>>;

/** What a point of each stat is worth, where a point of damage in each attack is 3. */
const FOR_ALL: Weights = { armour: 2, evasion: 0.4, accuracy: 0.3, life: 0.3 };
const BY_CLASS: Readonly<Record<string, Weights>> = {
  warrior: { might: 3, fury: 0.3 },
  ranger: { might: 3, finesse: 2.5, stealth: 0.5 },
  sorcerer: { might: 1, sorcery: 3, mana: 0.6 },
};

function meritOf(world: WorldView, item: Entity): number {
  const { stats, facts } = describeItem(world, item);
  const { id: hero } = world.kindOf(world.player);
  const weights = { ...FOR_ALL, ...BY_CLASS[hero] };
  // Its abilities are made for one kind of weapon.
  if (world.kindOf(item).table === "blades" && (hero === "ranger" || hero === "sorcerer")) return 0;
  const worth = ({ id, values }: Fact): number =>
    id === "damage"
      ? 3 * diceRange(String(values?.dice)).mean
      : /^(on|when|resists|abilities|item\.grants)/.test(id)
        ? 4
        : 0;
  const fromStats = Object.entries(stats).reduce((sum, [name, by]) => sum + by * (weights[name] ?? 0), 0.1);
  return facts.reduce((sum, fact) => sum + worth(fact), fromStats);
}

const CANDLES = 3;
const isCandle = ({ looks }: Sighting): boolean => looks.id === "candle";

/** Finds and puts out the black candles before it turns on what they shield. */
function snuff(world: WorldView): Tactic {
  const burning = new Map<Entity, Sighting["at"]>();
  const met = new Set<Entity>();
  const onward = when(
    () => true,
    fight({ wants: isCandle }),
    goTo({ targets: () => [...burning.values()] }),
    explore(),
  );
  return (senses, legs) => {
    const { foes, hp, maxHp, me: user } = senses;
    for (const [candle, at] of burning) if (senses.depth !== 3 || senses.glimpse(at).seen) burning.delete(candle);
    const candles = foes.filter(isCandle);
    for (const { entity, at } of candles) met.add(entity) && burning.set(entity, at);
    const isShielded = burning.size > 0 || (met.size < CANDLES && foes.some(({ looks }) => looks.id === "tallow"));
    // When it is hurt, the kit's habits must have their turn, to heal.
    if (!isShielded || (hp * 2 < (maxHp ?? hp) && senses.step % 2 === 0)) return undefined;
    const launcher = launcherOf(world, user);
    const mark =
      launcher && candles.find(({ at }) => !objectionTo(world, launcher, { user, cause: "", aim: { cell: at } }));
    return mark ? FireWeapon({ cell: mark.at }) : onward(senses, legs);
  };
}

/** What the kit's bot needs to know of Emberdeep: what gear is worth to each class, and the first boss's trick. */
export const tactics: KitPart = {
  merit: ({ world }, item) => meritOf(world, item),
  habits: ({ world }) => ({ cast: snuff(world) }),
};

/** The measure of how much abilities, gear and the town matter: it has no use for any of them. */
export const walker: Bot = defineBot({
  about: "Only walks and strikes",
  wary: true,
  tactics: () => [fight({ chase: 12 }), explore(), descend()],
});
