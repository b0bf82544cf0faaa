import type * as v from "valibot";
import type { World, WorldView } from "../world";
import type { Entity, Schema } from "./schemas";

/** Something that a game declares once, under the name that it has in saves. */
export interface Token<Type extends string = string> {
  readonly type: Type;
  readonly name: string;
  /** Where this process keeps the token's data and hooks. Never saved. */
  readonly slot: number;
}

// Shared by every copy of this package in a process, so that a bundled app can read a game that it loads.
const SLOTS = Symbol.for("delvekit.slots");

/** How many slots have been given out. */
export function slotCount(): number {
  return (globalThis as { [SLOTS]?: Map<string, number> })[SLOTS]?.size ?? 0;
}

/**
 * Tokens grow from this by `Object.assign`. A spread would give each a hidden class of its own, and the reads of `slot`
 * on which every step depends would be several times slower.
 */
export function token<Type extends string>(type: Type, name: string, owner = ""): Token<Type> {
  const holder = globalThis as { [SLOTS]?: Map<string, number> };
  holder[SLOTS] ??= new Map();
  const slots = holder[SLOTS];
  const key = `${owner}${type} ${name}`;
  const slot = slots.get(key) ?? slots.size;
  slots.set(key, slot);
  return { type, name, slot };
}

/** A token that is not the engine's, even if one of those has its name. */
function own<Type extends string>(type: Type, name: string): Token<Type> {
  return token(type, name, "own ");
}

/** The error for using a token that a ruleset does not have, with the way to mend that. */
export function notListed(type: string, name: string, ruleset: string): Error {
  const remedy = type === "table" ? "add it to `content`" : "add it, or the rule that declares it, to `rules`";
  return new Error(`${type} "${name}" is not listed in ${ruleset}: ${remedy}`);
}

/** Data that an entity may have. */
export interface Component<T = unknown> extends Token<"component"> {
  readonly schema: Schema<T>;
  /** What the player knows of their own, which is what a bot is told; undefined for nothing. All of it unless given. */
  known?(value: T): T | undefined;
}

/** Declares data that entities may have. The schema gives its type, and checks it in saves. */
export function component<S extends v.GenericSchema>(
  name: string,
  schema: S,
  options?: Pick<Component<v.InferOutput<S>>, "known">,
): Component<v.InferOutput<S>> {
  return Object.assign(own("component", name), { schema }, options);
}

/** A rule's own piece of the game's state. */
export interface Slice<T = unknown> extends Token<"slice"> {
  readonly schema: Schema<T>;
  readonly initial: (world: WorldView) => T;
  readonly perLevel: boolean;
}

/** Declares state that belongs to no entity. With `perLevel`, each level has its own, made when its map is set. */
export function slice<S extends v.GenericSchema>(
  name: string,
  schema: S,
  initial: (world: WorldView) => v.InferOutput<S>,
  { perLevel = false }: { perLevel?: boolean } = {},
): Slice<v.InferOutput<S>> {
  return Object.assign(own("slice", name), { schema, initial, perLevel });
}

/** Something worked out from the level's map and kept until the map changes. */
export interface Derived<T = unknown> extends Token<"derived"> {
  readonly compute: (world: WorldView) => T;
}

/** Declares a cache over the map, such as a path finder. It must depend on nothing else, since it is never saved. */
export function derived<T>(name: string, compute: (world: WorldView) => T): Derived<T> {
  return Object.assign(token("derived", name), { compute });
}

/** A setting that is fixed when a game starts. */
export interface Option<T = unknown> extends Token<"option"> {
  readonly schema: Schema<T>;
  readonly default: T;
  /** One line for help. An option without it is a start argument, which menus and `--set` do not list. */
  readonly about: string | undefined;
}

/** Declares a setting or start argument. Saves and recordings carry its value. */
export function option<S extends v.GenericSchema>(
  name: string,
  schema: S,
  settings: { default: v.InferOutput<S>; about?: string },
): Option<v.InferOutput<S>> {
  return Object.assign(token("option", name), { schema, default: settings.default, about: settings.about });
}

/** The fields of `T` that can hold an entity, and so can be a hook's role. */
export type RoleOf<T> = { [K in keyof T]-?: NonNullable<T[K]> extends Entity ? K : never }[keyof T] & string;

/** A token that hooks attach to. */
export interface Hookable<Type extends string, T> extends Token<Type> {
  readonly roles: readonly string[];
  /** Carries the type of the data; never set. */
  readonly data?: T;
}

/** Something that can happen. */
export interface EventType<T = unknown> extends Hookable<"event", T> {
  readonly silent: boolean;
}

/**
 * Declares an event. `roles` are the fields that hold the entities involved. A `silent` event is for rules alone:
 * they react to it, but `step` does not return it.
 */
export function event<T extends object = Record<string, never>>(
  name: string,
  roles: readonly RoleOf<T>[] = [],
  { silent = false }: { silent?: boolean } = {},
): EventType<T> {
  return Object.assign(own("event", name), { roles, silent });
}

/** Something that happened. */
export interface GameEvent<T = unknown> {
  /** The name of its event token. */
  readonly type: string;
  readonly data: T;
  /** How each role looked to the player at that moment (`"monsters.orc"`), or null where it was not perceived. */
  readonly seen: Readonly<Record<string, string | null>>;
}

/** The data of those events that have one type. */
export function eventsOf<T>(events: readonly GameEvent[], type: EventType<T>): T[] {
  return events.filter((happened) => happened.type === type.name).map((happened) => happened.data as T);
}

/** A number that rules and traits may modify. */
export type Value<T = unknown> = Hookable<"value", T>;

/** Declares a number that hooks may modify, such as damage. `roles` are the entities whose traits have a say. */
export function value<T extends object>(name: string, roles: readonly RoleOf<T>[]): Value<T> {
  return Object.assign(own("value", name), { roles });
}

/** A yes or no that rules and traits may overrule. */
export type Check<T = unknown> = Hookable<"check", T>;

/** Declares a yes or no that hooks may overrule, such as whether a cell can be entered. */
export function check<T extends object>(name: string, roles: readonly RoleOf<T>[]): Check<T> {
  return Object.assign(own("check", name), { roles });
}

/** A value that every entity has, whose base comes from its kind's `stats`. */
export interface Stat extends Value<{ readonly entity: Entity }> {
  /** The base of an entity whose kind gives none. */
  readonly base: number;
}

/** Declares a stat, such as attack. Its only role is `entity`. */
export function stat(name: string, base = 0): Stat {
  return Object.assign(value<{ entity: Entity }>(name, ["entity"]), { base });
}

/** A piece of work that can wait on the agenda. */
export interface Task<Args = void> extends Token<"task"> {
  run(world: World, args: Args): void;
  /** Checks the arguments in saves, and lets migrations follow the content that they name. */
  readonly schema?: Schema<Args>;
  /** Phases are skipped once the turn has been ended. */
  readonly isPhase: boolean;
}

/** Declares work that can wait on the agenda. Its arguments are saved, so they must be plain data. */
export function task<Args = void>(
  name: string,
  run: (world: World, args: Args) => void,
  schema?: Schema<Args>,
): Task<Args> {
  return Object.assign(token("task", name), { run, schema, isPhase: false });
}
