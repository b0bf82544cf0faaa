import type { Kind } from "@delvekit/core";
import type { Senses, Sighting } from "@delvekit/sim/bots";
import type { Notes } from "./notes";

/** The mean and the highest of some rolls. */
interface Rolls {
  readonly mean: number;
  readonly most: number;
}

/** What any player can read of a species (R49), with the damage of a round in which every attack hits. */
export interface Species extends Rolls {
  readonly level: number;
  readonly armorClass: number;
  readonly traits: readonly string[];
}

/** The sum of some dice, such as "2d4". */
export function rollsOf(...dice: readonly string[]): Rolls {
  let [mean, most] = [0, 0];
  for (const text of dice) {
    const [count = 0, sides = 0] = text.split("d").map((part) => Number.parseInt(part, 10));
    [mean, most] = [mean + (count * (sides + 1)) / 2, most + count * sides];
  }
  return { mean, most };
}

const bestiary = new WeakMap<Kind, Species>();

function study({ row }: Kind): Species {
  const facts = row as Partial<Species & { attacks: string[]; erratic: number }>;
  const { level = 1, armorClass = 10, attacks = [], erratic = 0, traits = [] } = facts;
  // An ice monster does no damage, but one blow can freeze a hero to death.
  const { mean, most } = traits.includes("freezes") ? rollsOf("1d6") : rollsOf(...attacks);
  return { level, armorClass, mean: mean * (1 - erratic / 100), most, traits };
}

/** A monster's species. In a hallucination, it is taken for a hard one of the depth. */
export function speciesOf({ looks }: Sighting, { depth }: Senses, { deluded }: Notes): Species {
  if (deluded)
    return { level: 1 + depth / 3, armorClass: 5, mean: 3 + depth / 2, most: 7 + depth / 2, traits: ["mean"] };
  if (!bestiary.has(looks)) bestiary.set(looks, study(looks));
  return bestiary.get(looks) as Species;
}

/** R65. */
function chanceToHit(level: number, armorClass: number, bonus: number): number {
  return Math.max(0.05, Math.min(1, (level + armorClass + bonus) / 20));
}

/** R8, E1: the first mace and ring mail. */
const GEAR = { hit: 1, damage: 7, armorClass: 6 };

/** The hit points that it would cost, on average, to fight some monsters to the end. */
export function costOf(foes: readonly Sighting[], senses: Senses, notes: Notes): number {
  return foes.reduce((sum, foe) => {
    const { level, armorClass, mean } = speciesOf(foe, senses, notes);
    const blows = Math.max(1.2, (level * 4.5) / GEAR.damage + 0.5 - notes.woundsOf(foe));
    const rounds = blows / chanceToHit(notes.level, armorClass, GEAR.hit);
    return sum + rounds * mean * chanceToHit(level, GEAR.armorClass, notes.alert ? 0 : 4);
  }, 0);
}
