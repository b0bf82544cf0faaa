import type { Behaviour, Clock, Entity, Fields, Part, Rng, Table, Task, World } from "@delvekit/core";
import type { Pass, TileTexts } from "@delvekit/dungeon";

/** Chance for drawing a module's options, with the ways that the game is to have. */
type Draws = Rng & { readonly ways: 4 | 8 };

/** One module as the combination test uses it. Every field may be left out. */
export interface Module {
  /** Modules that it cannot work without. A ruleset that lacks one must be refused by `defineRuleset`. */
  readonly needs?: readonly string[];
  /** Modules that only this entry's own content or hooks call for. */
  readonly uses?: readonly string[];
  /** Modules that no game would list with it. */
  readonly excludes?: readonly string[];
  /** Further exports that this entry puts to work. */
  readonly covers?: readonly string[];
  rules?(rng: Draws): Part;
  /** Each kind of thing in these, but for projectiles, lies or stands on every level. */
  readonly content?: readonly Table[];
  /** One kind of monster follows it. */
  behaviour?(rng: Draws): Behaviour;
  /** Fields, and their values, for the row of every monster that the test makes. */
  readonly monsters?: { readonly fields?: Fields; readonly row: object };
  /** Further terrain, and the tiles and covers of the generator that it stands for. */
  readonly terrain?: {
    readonly fields?: Fields;
    readonly rows: object;
    readonly tiles?: Partial<TileTexts>;
    readonly covers?: Readonly<Record<string, string>>;
  };
  /** The clock runs them each turn. */
  readonly phases?: readonly Task[];
  pass?(rng: Rng): Pass;
  /** Finishes the player. */
  player?(world: World, hero: Entity): void;
  /** Finishes a level. */
  level?(world: World): void;
  /** Whether levels are kept. */
  readonly keep?: boolean;
  /** Makes this a clock, of which each game has one. `playerActs` is the phase that takes any action in real time. */
  clock?(phases: { monsters: Task; playerActs: Task; rest: Task[] }): Clock;
}

/** A package's modules, each under the name of its export. */
export type Catalogue = Readonly<Record<string, Module>>;
