import type { Kind } from "../declare/content";
import type { Entity } from "../declare/schemas";
import { notListed } from "../declare/tokens";
import { Bearing, Traits } from "../nouns/entities";
import { Statuses } from "../nouns/statuses";
import type { WorldView } from "../world";
import type { Compiled, Ranked } from "./compile";

/** An entity's traits, and their hooks by token slot: those of statuses first, then equipment, its own, its kind's. */
export interface HookTable {
  readonly traits: ReadonlySet<string>;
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

function build(ruleset: Compiled, sources: readonly [trait: string, source: Entity][]): HookTable {
  const bySlot: (Ranked[] | undefined)[] = [];
  for (const [name, source] of sources) {
    const hooks = ruleset.traitHooks.get(name);
    if (!hooks) throw notListed("trait", name, ruleset.id);
    for (const { hook, role, rank } of hooks) {
      bySlot[hook.token.slot] = [...(bySlot[hook.token.slot] ?? []), { hook, role, rank, source }];
    }
  }
  return { traits: new Set(sources.map(([name]) => name)), bySlot, merged: [] };
}

export function hookTableOf(world: WorldView, entity: Entity): HookTable {
  const kind = world.kindOf(entity);
  const sources: [string, Entity][] = [];
  for (const { status } of world.get(entity, Statuses) ?? []) sources.push([status, 0]);
  for (const item of world.get(entity, Bearing) ?? []) {
    if (world.exists(item)) for (const name of world.kindOf(item).row.grants ?? []) sources.push([name, item]);
  }
  for (const name of world.get(entity, Traits) ?? []) sources.push([name, 0]);
  const plain = sources.length === 0;
  let table = plain ? shared.get(kind) : undefined;
  if (table) return table;
  for (const name of kind.row.traits ?? []) sources.push([name, 0]);
  table = build(world.ruleset as Compiled, sources);
  if (plain) shared.set(kind, table);
  return table;
}
