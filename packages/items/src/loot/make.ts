import { type Rng, rollAmount } from "@delvekit/core";
import { type Odds, pickLoot, weightAt } from "./odds";

/** What affixes and rarities have in common. Each amount is a whole number or dice, rolled once for each thing. */
export interface Quality extends Odds {
  /** What it can be on. Anything, unless given. */
  readonly on?: readonly string[] | undefined;
  /** `"{} of embers"`, where `{}` stands for the thing's own name. Without `{}` it goes before that name. */
  readonly name?: string | undefined;
  readonly stats?: Readonly<Record<string, number | string>> | undefined;
  /** An affix that is made once, alone, and only by a rarity that is `unique` too. Its name replaces the thing's. */
  readonly unique?: boolean | undefined;
}

/** Something that sets one thing apart from others of its kind. */
export interface Affix extends Quality {
  /** No thing has two affixes of one group. */
  readonly group?: string | undefined;
}

/** How remarkable a thing is. */
export interface Rarity extends Quality {
  /** How many it has; none unless given. */
  readonly affixes?: number | string | undefined;
}

/** What was rolled for one thing. */
export interface Make<A extends Affix = Affix, R extends Rarity = Rarity> {
  readonly rarity: R | undefined;
  readonly affixes: readonly A[];
  /** What they all add to each stat. */
  readonly stats: Readonly<Record<string, number>>;
}

/** The thing to roll for, and the rows to roll from. */
export interface MakeOptions<A extends Affix, R extends Rarity> {
  /** The names that it answers to in a row's `on`, such as `["weapons", "weapons.sword"]`. */
  readonly is: readonly string[];
  /** Leave out the uniques that have been made. */
  readonly affixes: readonly A[];
  readonly rarities: readonly R[];
  /** 1 unless given. */
  readonly depth?: number;
  /** The rarity that it has, whatever the odds, so long as it has affixes to give. */
  readonly rarity?: R | undefined;
}

function suits({ on }: Quality, is: readonly string[]): boolean {
  return on?.some((name) => is.includes(name)) ?? true;
}

function poolOf<A extends Affix>(rarity: Rarity, { is, affixes, depth = 1 }: MakeOptions<A, Rarity>): A[] {
  return affixes.filter((affix) => !affix.unique === !rarity.unique && suits(affix, is) && weightAt(affix, depth) > 0);
}

/** Whether a thing could have a rarity, with the affixes that it calls for. */
export function canHave(rarity: Rarity, options: MakeOptions<Affix, Rarity>): boolean {
  return suits(rarity, options.is) && (!(rarity.affixes || rarity.unique) || poolOf(rarity, options).length > 0);
}

/** Rolls what some rows add to each stat. */
export function rollStats(rows: readonly Quality[], rng: Rng): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [name, amount] of rows.flatMap(({ stats = {} }) => Object.entries(stats)))
    sums.set(name, (sums.get(name) ?? 0) + rollAmount(rng, amount));
  return Object.fromEntries(sums);
}

/** Draws a rarity by its odds at a depth, then its affixes by theirs, and rolls their stats. */
export function rollMake<A extends Affix, R extends Rarity>(rng: Rng, options: MakeOptions<A, R>): Make<A, R> {
  const { rarities, depth = 1, rarity: asked } = options;
  const possible = rarities.filter((rarity) => canHave(rarity, options));
  const rarity = asked && canHave(asked, options) ? asked : pickLoot(possible, rng, depth);
  if (!rarity) return { rarity, affixes: [], stats: {} };
  const affixes: A[] = [];
  let pool = poolOf(rarity, options);
  for (let left = rarity.unique ? 1 : rollAmount(rng, rarity.affixes ?? 0); left > 0 && pool.length > 0; left--) {
    const drawn = pickLoot(pool, rng, depth) as A;
    affixes.push(drawn);
    pool = pool.filter((other) => other !== drawn && (other.group === undefined || other.group !== drawn.group));
  }
  return { rarity, affixes, stats: rollStats([rarity, ...affixes], rng) };
}

/** A thing's name with its affixes. Only the first that goes before it and the first that goes after are spoken. */
export function affixedName(base: string, affixes: readonly Pick<Quality, "name" | "unique">[]): string {
  const fill = (pattern: string | undefined, name: string): string => pattern?.split("{}").join(name) ?? name;
  const unique = affixes.find(({ unique, name }) => unique && name);
  if (unique) return fill(unique.name, base);
  const patterns = affixes.flatMap(({ name }) => (!name ? [] : name.includes("{}") ? name : `${name} {}`));
  const [before, after] = [false, true].map((goesAfter) => patterns.find((it) => it.startsWith("{}") === goesAfter));
  return fill(before, fill(after, base));
}
