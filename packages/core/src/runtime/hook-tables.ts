import type { Kind } from "../declare/content";
import type { Entity } from "../declare/schemas";
import { Bearing, Traits } from "../nouns/entities";
import { Statuses } from "../nouns/statuses";
import type { WorldView } from "../world";
import type { Compiled, Ranked } from "./compile";

/** A hook, and the item that grants it; 0 or absent where it is the bearer's own or a rule's. */
export interface Sourced extends Ranked {
  readonly source?: Entity;
}

/** An entity's traits, and their hooks by token slot: those of statuses first, then equipment, its own, its kind's. */
export interface HookTable {
  readonly traits: ReadonlySet<string>;
  readonly bySlot: readonly (readonly Sourced[] | undefined)[];
}

/** Entities with no traits beyond their kind's share one table. */
const shared = new WeakMap<Kind, HookTable>();

function build(ruleset: Compiled, sources: readonly [trait: string, source: Entity][]): HookTable {
  const bySlot: (Sourced[] | undefined)[] = [];
  for (const [name, source] of sources) {
    const hooks = ruleset.traitHooks.get(name);
    if (!hooks) throw new Error(`trait "${name}" is not listed in any rule of ${ruleset.id}`);
    for (const { hook, role, rank } of hooks) {
      bySlot[hook.token.slot] = [...(bySlot[hook.token.slot] ?? []), { hook, role, rank, source }];
    }
  }
  return { traits: new Set(sources.map(([name]) => name)), bySlot };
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
