import type { AnyAction, Command } from "./declare/actions";
import { type Behaviour, Decide, type Performer } from "./declare/hooks";
import type { Entity, Schema } from "./declare/schemas";
import type { Check, Component, EventType, Slice, Token, Value } from "./declare/tokens";
import { walk } from "./declare/walk";
import type { Game } from "./game";
import type { Ruleset } from "./ruleset";
import type { Ranked } from "./runtime/collect";
import type { Compiled } from "./runtime/compile";
import type { HookTable } from "./runtime/hook-tables";
import type { Runtime } from "./runtime/runtime";
import type { Ratio, World } from "./world";

/** One piece of the rules' work. The `owner` of a hook or a decision is the name of its trait or rule. */
export type ObservedCall =
  | { readonly kind: "event"; readonly token: EventType; readonly data: unknown }
  | { readonly kind: "value"; readonly token: Value; readonly data: unknown; readonly base: number | Ratio }
  | { readonly kind: "check"; readonly token: Check; readonly data: unknown; readonly base: boolean }
  | { readonly kind: "action"; readonly token: AnyAction; readonly actor: Entity; readonly command: Command }
  | { readonly kind: "decision"; readonly owner: string; readonly actor: Entity }
  /** `source` is the bearer of the trait or the item that grants it, and 0 for a rule's hook. */
  | {
      readonly kind: "hook";
      readonly owner: string;
      readonly source: Entity;
      readonly on: Token;
      readonly data: unknown;
    }
  | { readonly kind: "note"; readonly text: string };

/** Stands round each call. It must `run` it once and return the result, and otherwise only read. */
export type Observer = <T>(call: ObservedCall, run: () => T) => T;

function observedHook(held: Ranked, observer: Observer): Ranked {
  const { hook, owner, role } = held;
  const run: typeof hook.run = (world, data, source, command) =>
    observer({ kind: "hook", owner, source: role ? source : 0, on: hook.token, data }, () =>
      hook.run(world, data, source, command),
    );
  return { ...held, hook: { ...hook, run } };
}

function observedDecisions(table: HookTable, observer: Observer): HookTable {
  const decisions = table.bySlot[Decide.slot]?.map((held): Ranked => {
    const observed =
      (behaviour: Behaviour): Behaviour =>
      (world, actor) =>
        observer({ kind: "decision", owner: held.owner, actor }, () => behaviour(world, actor));
    const run: typeof held.hook.run = (...args) => (held.hook.run(...args) as Behaviour[]).map(observed);
    return { ...held, hook: { ...held.hook, run } };
  });
  return decisions ? { ...table, bySlot: table.bySlot.with(Decide.slot, decisions) } : table;
}

function observedActions(ruleset: Compiled, observer: Observer): Compiled {
  const performers = [...ruleset.performers].map(([name, performer]): [string, Performer] => {
    const run: Performer["run"] = (world, actor, args) =>
      observer({ kind: "action", token: performer.token, actor, command: args as Command }, () =>
        performer.run(world, actor, args),
      );
    return [name, { ...performer, run }];
  });
  return { ...ruleset, performers: new Map(performers) };
}

/**
 * A copy of a game that plays just as it would, and shows an observer all that its rules do. The copy's own methods are
 * replaced, so the engine holds no test for an observer, and no other game is slowed.
 */
export function observe(game: Game, observer: Observer): Game {
  const copy = game.fork();
  const world = copy.world as Runtime;
  const plain: Runtime = Object.getPrototypeOf(world);
  const tables = new WeakMap<HookTable, HookTable>();
  const methods: Partial<Runtime> & Pick<World, "note"> = {
    ruleset: observedActions(world.ruleset, observer),
    emit: (token, data) => observer({ kind: "event", token, data }, () => plain.emit.call(world, token, data)),
    read: (token, data, base) =>
      observer({ kind: "value", token, data, base }, () => plain.read.call(world, token, data, base)),
    allows: (token, data, base) =>
      observer({ kind: "check", token, data, base }, () => plain.allows.call(world, token, data, base)),
    note: (text) => observer({ kind: "note", text }, () => {}),
    hooksFor: (...args) => plain.hooksFor.apply(world, args).map((held) => observedHook(held, observer)),
    hooksOf(entity) {
      const table = plain.hooksOf.call(world, entity);
      if (table && !tables.has(table)) tables.set(table, observedDecisions(table, observer));
      return table && tables.get(table);
    },
  };
  Object.assign(world, methods);
  return copy;
}

/** Every component and slice that a ruleset lists. */
export function stateTokens(ruleset: Ruleset): { components: Component[]; slices: readonly Slice[] } {
  const { components, slices } = ruleset as Compiled;
  return { components: [...components], slices };
}

/** Some data, with each entity that its schema marks replaced. */
export function mapEntities(schema: Schema, data: unknown, replace: (entity: Entity) => unknown): unknown {
  return walk(schema, data, { ref: (_, id) => id, entity: replace as (entity: Entity) => Entity });
}
