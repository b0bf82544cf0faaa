import type { AnyAction } from "./declare/actions";
import type { Kind, Table } from "./declare/content";
import type { Hook, Performer } from "./declare/hooks";
import type { Needs } from "./declare/needs";
import type { Entity } from "./declare/schemas";
import type { Option, Stat, Task, Token } from "./declare/tokens";
import type { Trait } from "./declare/traits";
import type { Problem } from "./errors";
import type { Snapshot } from "./runtime/snapshot";
import type { Whereabouts, World, WorldView } from "./world";

/** Anything that a rule can list: tokens, traits, hooks, other rules, and lists of them. */
export type Part = Token | Hook | Performer | Rule | readonly Part[];

/** One mechanic: its tokens, traits and hooks, in the order in which they apply. */
export interface Rule {
  readonly type: "rule";
  readonly name: string;
  readonly parts: readonly Part[];
  /** What it cannot work without. `defineRuleset` refuses a ruleset that lacks any of it. */
  readonly needs?: Needs;
  /** Names of rules whose hooks must run before its own. If one is listed later, this rule moves to just after it. */
  readonly after?: readonly string[];
}

/** Declares a rule. The token of a hook need not be listed again, and a part that is listed twice counts once. */
export function rule(name: string, parts: readonly Part[], place?: Pick<Rule, "needs" | "after">): Rule {
  return { type: "rule", name, parts, ...place };
}

/** What fills the agenda each turn. */
export interface Clock {
  readonly phases: readonly Task[];
  readonly parts: readonly Part[];
  /** The length of a tick in milliseconds, for a game in real time. Only front ends read it. */
  readonly tickMs?: number;
}

/** How a game's levels come about. */
export interface Levels {
  /**
   * Sets the map, and places the player and everything else. `world.rng` is the level's own stream meanwhile,
   * and `world.level.place` says which place it is in.
   */
  build(world: World, depth: number): void;
  /** Whether a level is still there on returning. Otherwise each arrival builds a new one. */
  readonly keep?: boolean;
  /** The depth at which play begins, where that is not the one that `startGame` was `asked` for. */
  first?(world: WorldView, asked: number): number;
  /** The levels that `checkGame` proves to be within reach. A save that is in a place not among them is refused. */
  readonly all?: readonly Whereabouts[];
  /** What the player calls a level, if it has a name. */
  nameOf?(level: Whereabouts): string | undefined;
  /** Rules and tables that come with these levels. */
  readonly parts?: Part;
  /** What is wrong with the content that they name. `defineRuleset` reports it with its own findings. */
  check?(content: Pick<Ruleset, "kinds" | "tables" | "modules">): readonly Problem[];
}

/** What a save of the version before needs in order to load in this one. */
export interface Migration {
  /** Content by its old key, with its new id, or its new key if it has moved: `{ "monsters.orc": "uruk" }`. */
  readonly renamed?: Readonly<Record<string, string>>;
  /** Keys of content that is gone. */
  readonly removed?: readonly string[];
  /** A pure step for any other change. It runs before the renames. */
  readonly upgrade?: (snapshot: Snapshot) => Snapshot;
}

/** A game's rules, as its author lists them. */
export interface RulesetDefinition {
  /** Lower-case letters, digits and hyphens. Saves and scores are filed under it. */
  readonly id: string;
  /** Raise it whenever a seed and its inputs would give another game, or the state changes shape. */
  readonly version: number;
  readonly clock: Clock;
  readonly content: readonly Table[];
  readonly rules: readonly Part[];
  readonly levels: Levels;
  /** Spawns the player, off the map, for a game that starts at `depth`. */
  player(world: World, depth: number): Entity;
  /** The score so far; 0 when left out. */
  score?(world: WorldView): number;
  /** By the version that each leads to. A version without an entry needs no change to older saves. */
  readonly migrations?: Readonly<Record<number, Migration>>;
  /**
   * The versions whose recordings still play. Each overlay turns the definition of the next version that is kept, which
   * for the latest is today's, into its own. `revise` does the usual changes.
   */
  readonly earlier?: Readonly<Record<number, (next: RulesetDefinition) => RulesetDefinition>>;
}

/** Data laid over a ruleset: new defaults for options, and changed or added rows by table and id. */
export interface Mod {
  readonly options?: Readonly<Record<string, unknown>>;
  readonly content?: Readonly<Record<string, Readonly<Record<string, Readonly<Record<string, unknown>>>>>>;
}

/** A checked game definition. It holds no state, so any number of games can share it. */
export interface Ruleset {
  readonly id: string;
  readonly version: number;
  readonly definition: RulesetDefinition;
  /** What `extendRuleset` laid over the definition. */
  readonly mod: Mod | null;
  /** The names of the rules that it lists. */
  readonly modules: ReadonlySet<string>;
  readonly options: ReadonlyMap<string, Option>;
  /** The actions that have a meaning here. */
  readonly actions: ReadonlyMap<string, AnyAction>;
  readonly traits: ReadonlyMap<string, Trait>;
  readonly stats: ReadonlyMap<string, Stat>;
  readonly tables: ReadonlyMap<string, Table>;
  /** Every row of every table, by key: `"monsters.orc"`. */
  readonly kinds: ReadonlyMap<string, Kind>;
}

/** Every row of a table, with any mod applied, for use where there is no game yet. */
export function rowsOf<Row>(ruleset: Ruleset, table: Table<Row>): Kind<Row>[] {
  return [...ruleset.kinds.values()].filter((kind) => kind.table === table.name) as Kind<Row>[];
}
