import type { Kind, RuledKind } from "../declare/content";
import type { Entity } from "../declare/schemas";
import { type Component, notListed } from "../declare/tokens";
import { Bearing, Traits } from "../nouns/entities";
import { Affixes, type Sheet } from "../nouns/rows";
import { Statuses } from "../nouns/statuses";
import type { WorldView } from "../world";
import type { Ranked } from "./collect";
import type { Compiled } from "./compile";

/** An entity's traits, and their hooks by token slot: those of statuses first, then equipment, its own, its kind's. */
export interface HookTable {
  readonly traits: ReadonlySet<string>;
  readonly sheets: readonly Sheet[];
  readonly bySlot: readonly (readonly Ranked[] | undefined)[];
  /** A cache of `withRules`, by slot and role. */
  readonly merged: (readonly Ranked[] | undefined)[][];
}

export function byRank(a: Ranked, b: Ranked): number {
  return a.rank - b.rank;
}

/** The entity that a hook is given as its source: the granting item, or else the bearer; 0 for a rule's. */
export function sourceOf({ source, role }: Ranked, data: unknown): Entity {
  return source || (role === undefined ? 0 : ((data as Record<string, Entity>)[role] as Entity));
}

/** The rules' hooks on a token and an entity's in one role, in order. It is `ofRules` itself if the entity adds none. */
export function withRules(
  table: HookTable,
  slot: number,
  roleIndex: number,
  role: string,
  ofRules: readonly Ranked[],
): readonly Ranked[] {
  const known = table.merged[slot]?.[roleIndex];
  if (known) return known;
  const own = table.bySlot[slot]?.filter((held) => held.role === role) ?? [];
  const merged = own.length > 0 ? [...ofRules, ...own].sort(byRank) : ofRules;
  table.merged[slot] ??= [];
  table.merged[slot][roleIndex] = merged;
  return merged;
}

/** Entities with no traits beyond their kind's share one table. */
const shared = new WeakMap<Kind, HookTable>();

type Source = [trait: string, item: Entity];

function build(ruleset: Compiled, sources: readonly Source[], sheets: readonly Sheet[]): HookTable {
  const bySlot: (Ranked[] | undefined)[] = [];
  for (const [name, source] of sources) {
    const hooks = ruleset.traitHooks.get(name);
    if (!hooks) throw notListed("trait", name, ruleset.id);
    for (const held of hooks) {
      const { hook, role, rank, owner } = held;
      const own = bySlot[hook.token.slot] ?? [];
      own.push(source ? { hook, role, rank, source, owner } : held);
      bySlot[hook.token.slot] = own;
    }
  }
  return { traits: new Set(sources.map(([name]) => name)), sheets, bySlot, merged: [] };
}

function rowsOfThing(world: WorldView, thing: Entity): Kind[] {
  return [world.kindOf(thing), ...(world.get(thing, Affixes) ?? []).map((key) => world.ruleset.kinds.get(key) as Kind)];
}

function tableFor(world: WorldView, entity: Entity): HookTable {
  const own = rowsOfThing(world, entity);
  const borne = (world.get(entity, Bearing) ?? [])
    .filter((item) => world.exists(item))
    .flatMap((item) => rowsOfThing(world, item).map((kind) => ({ kind, item })));
  const { category } = own[0] as Kind;
  const isCreature = category === "monster" || category === "player";
  const sheets = [...own.map((kind) => ({ kind })), ...borne];
  const unborne = (names: Iterable<string> = []): Source[] => Array.from(names, (name) => [name, 0]);
  const sources = [
    ...unborne(world.get(entity, Statuses)?.map(({ status }) => status)),
    ...borne.flatMap(({ kind, item }) => (kind.row.grants ?? []).map((name): Source => [name, item])),
    ...unborne(world.get(entity, Traits)),
    ...unborne(own.slice(1).flatMap(({ row }) => (isCreature && row.grants) || [])),
    ...unborne(own.toReversed().flatMap(({ row }) => row.traits ?? [])),
    ...unborne(isCreature ? new Set(sheets.flatMap(({ kind }) => (kind as RuledKind).implied ?? [])) : []),
  ];
  return build(world.ruleset as Compiled, sources, sheets);
}

export function hookTableOf(world: WorldView, entity: Entity): HookTable {
  const has = (component: Component<unknown[]>): boolean => (world.get(entity, component)?.length ?? 0) > 0;
  if (has(Statuses) || has(Bearing) || has(Traits) || has(Affixes)) return tableFor(world, entity);
  const kind = world.kindOf(entity);
  if (!shared.has(kind)) shared.set(kind, tableFor(world, entity));
  return shared.get(kind) as HookTable;
}
