import {
  addShares,
  Bearing,
  type Entity,
  engine,
  Health,
  type Hook,
  integer,
  type Kind,
  on,
  type Part,
  ruledFields,
  type Share,
  type Stat,
  Stats,
  sheetsOf,
  type WorldView,
} from "@delvekit/core";
import { type StatValues, unmetRequirements } from "./requirements";
import { equipped, gearFields, inTheWayOf, Outfit, Regeared, type Wearing } from "./slots";

/** What an item adds to its wearer's stat: its row's, or its own if that was rolled or set. */
export function bonusOf(world: WorldView, item: Entity, name: string): number {
  return world.get(item, Stats)?.[name] ?? world.kindOf(item).row.stats?.[name] ?? 0;
}

function borne(world: WorldView, entity: Entity): Entity[] {
  return (world.get(entity, Bearing) ?? []).filter((item) => world.exists(item));
}

function sumOf(world: WorldView, items: readonly Entity[], name: string): number {
  return items.reduce((sum, item) => sum + bonusOf(world, item, name), 0);
}

export function bonusTo(stat: Stat): Hook {
  const shares = (world: WorldView, { entity }: { entity: Entity }): Share[] =>
    borne(world, entity).map((item) => ({
      amount: bonusOf(world, item, stat.name),
      from: world.appearanceOf(item).name,
    }));
  // Stats are read far more often than explained, and the sum needs no names.
  const run = (world: WorldView, { entity }: { entity: Entity }): number =>
    world.has(entity, Bearing) ? sumOf(world, borne(world, entity), stat.name) : 0;
  return { ...addShares(stat, shares), run };
}

/** How much of a creature's most hit points its equipment gives. */
const Girded = engine.component("girded", integer());

/** Putting an item on does not heal, or it could be done again and again. */
export function hitPointsFrom(stat: Stat): Part {
  return [
    [stat, Girded],
    on(Regeared, (world, { actor }) => {
      const health = world.get(actor, Health);
      if (!health || health.max === null) return;
      const bare = health.max - (world.get(actor, Girded) ?? 0);
      const max = Math.max(1, bare + Math.trunc(sumOf(world, borne(world, actor), stat.name)));
      if (max === health.max) return;
      // A newly made creature is whole, whatever it starts with.
      health.hp = world.isPlaced(actor) && world.turn > 0 ? Math.min(health.hp, max) : max;
      health.max = max;
      world.set(actor, Girded, max - bare);
    }),
  ];
}

/** The most that any of some rows requires of each stat. */
export function requirementsOf(rows: readonly Kind[]): StatValues {
  const all = rows.flatMap((kind) => Object.entries(ruledFields(kind, gearFields).requires ?? {}));
  return Object.fromEntries(all.sort(([, a], [, b]) => a - b));
}

/** The requirements that a wearer falls short of, without the help of what the item would replace. */
export function shortfallOf(
  world: WorldView,
  wearing: Wearing,
  rows: readonly Kind[] = sheetsOf(world, wearing.item).map(({ kind }) => kind),
): StatValues {
  const { actor } = wearing;
  const requires = requirementsOf(rows);
  const leaving = inTheWayOf(world, wearing).map((slot) => equipped(world, actor, slot));
  const lost = borne(world, actor).filter((item) => leaving.includes(item));
  const { bonuses } = Outfit.of(world.ruleset);
  const left = Object.keys(requires).map((name) => {
    const stat = world.ruleset.stats.get(name) as Stat;
    return [
      name,
      world.stat(actor, stat) - (bonuses === "all" || bonuses.includes(stat) ? sumOf(world, lost, name) : 0),
    ];
  });
  return unmetRequirements(requires, Object.fromEntries(left));
}
