import type { World, WorldView } from "../world";
import type { Action, AnyAction, Command, Outcome } from "./actions";
import type { Color, Kind } from "./content";
import { type Choices, choicesOf, defaultsOf } from "./defaults";
import { needing, needsOf } from "./needs";
import type { Entity } from "./schemas";
import { type Check, type EventType, type RoleOf, type Stat, type Token, token, type Value } from "./tokens";

/** Code that a rule or a trait attaches to a token. In a trait it names the role that the bearer must have. */
export interface Hook {
  readonly type: "hook";
  readonly token: Token;
  readonly role: string | undefined;
  /** Hooks run by stage, then in the order of the ruleset. */
  readonly stage: number;
  run(world: WorldView, data: unknown, source: Entity, command?: Command): unknown;
  /** For `explain`: the parts of the sum that it gives. */
  shares?(world: WorldView, data: unknown): readonly Share[];
}

/** One part of a sum, and the name of what gave it. */
export interface Share {
  readonly amount: number;
  readonly from: string;
}

/** The stages of a value, in the order of `modify`. The last, `atMost`, needs no name. */
export const [SET, ADD, SCALE, AT_LEAST] = [0, 1, 2, 3] as const;

export function hook(target: Token, role: string | undefined, run: unknown, stage = 0): Hook {
  return { type: "hook", token: target, role, stage, run: run as Hook["run"] };
}

/** Splits the arguments of a hook that may or may not name a role. */
function withRole<T>(first: string | T, second: T | undefined): [string | undefined, T] {
  return typeof first === "string" ? [first, second as T] : [undefined, first];
}

/** What runs when an event happens. `source` is the item that grants the trait, or else its bearer. */
export type Reaction<T> = (world: World, data: T, source: Entity) => void;

/** In a rule: reacts to every such event, at once. */
export function on<T>(type: EventType<T>, react: (world: World, data: T) => void): Hook;
/** In a trait: reacts when the bearer has the role. */
export function on<T>(type: EventType<T>, role: RoleOf<T>, react: Reaction<T>): Hook;
export function on<T>(type: EventType<T>, first: string | Reaction<T>, second?: Reaction<T>): Hook {
  return hook(type, ...withRole(first, second));
}

/** A number, or a way to work it out that neither rolls nor writes. Undefined leaves the value alone. */
export type Operand<T> = number | ((world: WorldView, data: T, source: Entity) => number | undefined);

/** Changes to a value. All `set`s apply first, then `add`, `scale` (exact to thousandths), and the two clamps. */
export interface Modifier<T> {
  readonly set?: Operand<T>;
  readonly add?: Operand<T>;
  readonly scale?: Operand<T>;
  readonly atLeast?: Operand<T>;
  readonly atMost?: Operand<T>;
}

/** In a rule: changes the value for everyone. */
export function modify<T>(target: Value<T>, modifier: Modifier<T>): Hook[];
/** In a trait: changes the value when the bearer has the role. */
export function modify<T>(target: Value<T>, role: RoleOf<T>, modifier: Modifier<T>): Hook[];
export function modify<T>(target: Value<T>, first: string | Modifier<T>, second?: Modifier<T>): Hook[] {
  const [role, { set, add, scale, atLeast, atMost }] = withRole(first, second);
  return [set, add, scale, atLeast, atMost].flatMap((amount, stage) =>
    amount === undefined ? [] : hook(target, role, typeof amount === "number" ? () => amount : amount, stage),
  );
}

/** In a trait: adds to one of the bearer's stats. */
export function boost(target: Stat, add: Operand<{ readonly entity: Entity }>): Hook[] {
  return modify(target, "entity", { add });
}

/** In a rule: adds amounts that come from several things to a value, so that `explain` can name each. */
export function addShares<T>(target: Value<T>, shares: (world: WorldView, data: T) => readonly Share[]): Hook {
  const sum = (world: WorldView, data: T): number => shares(world, data).reduce((all, { amount }) => all + amount, 0);
  return Object.assign(hook(target, undefined, sum, ADD), { shares });
}

/** A ruling on a check: true or false to overrule what stands so far, undefined to leave it. */
export type Ruling<T> = (world: WorldView, data: T, source: Entity) => boolean | undefined;

/** In a rule: overrules a check for everyone. The last ruling in the ruleset's order stands. */
export function overrule<T>(target: Check<T>, ruling: Ruling<T>): Hook;
/** In a trait: overrules a check when the bearer has the role. */
export function overrule<T>(target: Check<T>, role: RoleOf<T>, ruling: Ruling<T>): Hook;
export function overrule<T>(target: Check<T>, first: string | Ruling<T>, second?: Ruling<T>): Hook {
  return hook(target, ...withRole(first, second));
}

/** The meaning of an action in one ruleset. */
export interface Performer {
  readonly type: "performer";
  readonly token: AnyAction;
  /** The token's. An action is a function with a name of its own, whose fields are slow to read. */
  readonly slot: number;
  run(world: World, actor: Entity, args: unknown): Outcome;
  readonly offer: ((world: WorldView, player: Entity) => readonly unknown[]) | undefined;
  readonly monstersOnly: boolean;
  /** Gives a command the defaults of its arguments, if the action has any. */
  readonly withDefaults?: ((command: unknown) => unknown) | undefined;
  readonly choices?: Choices | undefined;
}

/** Who may use an action, and how bots find it. */
export interface PerformOptions<Written> {
  /**
   * The arguments worth trying now, judged by what the player knows; `game.inputs()` lists them. Without this, an
   * action is listed only if it needs no arguments.
   */
  readonly offer?: (world: WorldView, player: Entity) => readonly Written[];
  /** Rejects the action as the player's input. Rules can still make the player do it. */
  readonly monstersOnly?: boolean;
}

/** In a rule: says what an action does, for the player and monsters alike. */
export function perform<Args, Written>(
  target: Action<Args, Written>,
  run: (world: World, actor: Entity, args: Args) => Outcome,
  { offer, monstersOnly = false }: PerformOptions<NoInfer<Written>> = {},
): Performer {
  const { slot, schema } = target;
  const [withDefaults, choices] = [defaultsOf(schema), choicesOf(schema)];
  return { type: "performer", token: target, slot, run, offer, monstersOnly, withDefaults, choices };
}

/**
 * Gets in before an action: anyone's in a rule, the bearer's in a trait. An outcome replaces the action, and undefined
 * lets it go on. `instead` with the same action changes its arguments for the later intercepts.
 */
export function intercept<Args, Written>(
  target: Action<Args, Written>,
  run: (world: World, actor: Entity, args: Args, source: Entity) => Outcome | undefined,
): Hook {
  const call = (world: World, { actor }: { actor: Entity }, source: Entity, command: Args): Outcome | undefined =>
    run(world, actor, command, source);
  return hook(target, BEARER, call);
}

/** The role of hooks that need not name one: the only role there is in a trait, and none in a rule. */
export const BEARER = "*";

/** Chooses a monster's action, or passes. */
export type Behaviour = (world: World, actor: Entity) => Command | undefined;

export const Decide = Object.assign(token("query", "decide"), { roles: ["actor"] });

/**
 * In a trait: gives the bearer turns, and chooses its action. If this behaviour passes, the bearer's next trait is asked.
 * With several behaviours, each gets to act in the same turn, one after another.
 */
export function decides(...behaviours: Behaviour[]): Hook {
  return needing(
    needsOf(...behaviours),
    hook(Decide, BEARER, () => behaviours),
  );
}

export const Appear = Object.assign(token("query", "appear"), { roles: ["entity"] });

/** Makes things look like another kind to the player (`"potions.murky"`): anything in a rule, the bearer in a trait. */
export function appears(as: (world: WorldView, entity: Entity) => string | undefined): Hook {
  return hook(Appear, BEARER, (world: WorldView, { entity }: { entity: Entity }) => as(world, entity));
}

/** A name and colour that one thing has instead of its kind's. */
export interface Style {
  readonly name: string;
  readonly color?: Color;
}

/** In a rule: gives single things a style of their own in `appearanceOf`. `looks` is the kind that `appears` left. */
export function styles(as: (world: WorldView, entity: Entity, looks: Kind) => Style | undefined): Hook {
  const run = (world: WorldView, { entity, looks }: { entity: Entity; looks: Kind }): Style | undefined =>
    as(world, entity, looks);
  return hook(Appear, BEARER, run, 1);
}
