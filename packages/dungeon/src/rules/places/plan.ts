import type { EffectAmount, Kind, KindRow, LevelMap, Table, Whereabouts, World } from "@delvekit/core";
import { engine } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import type { Generator, Pass } from "../../maps/dungeon";
import type { HexColor } from "../light/lamps";

/**
 * What a map puts in a cell: a kind (`"monsters.orc"`, or `"orc"` if no other table has one), a table to draw from
 * (`"monsters"`), `"start"`, the stairs `"up"` or `"down"`, or the name of a place, for its entrance.
 */
export type Mark = string;

/** A map that has been read already, as by `readLayouts`. */
export interface MarkedMap {
  readonly map: LevelMap;
  readonly things: readonly { readonly thing: Mark; readonly at: Point }[];
}

/** Things to strew about a level. */
export interface Scatter {
  /** A table or its name, whose rows are drawn by their odds; one kind; or kinds and their weights: `{ rat: 3, bat: 1 }`. */
  readonly from: Table<KindRow> | string | Readonly<Record<string, number>>;
  /** How many draws: a number or dice, or a list of them, one for each level of the range. 1 unless given. */
  readonly count?: EffectAmount;
  /** How many come together for each draw, in place of the row's own `pack`. */
  readonly pack?: EffectAmount;
  /** Draws as if the level lay this much deeper. */
  readonly deeper?: number;
  /** Which rows of a table may be drawn. */
  only?(kind: Kind): boolean;
  /** The terrain that they are put on. */
  readonly on?: string;
  /** The least distance from where the player arrives, in cells. 6 for monsters and otherwise 1, unless given. */
  readonly away?: number;
  /** Puts them beside the stairs down, or where those would be: for a guard or a boss. */
  readonly atExit?: boolean;
}

/** What some levels are like. */
export interface LevelPlan {
  /** One depth, or the first and the last. From 1 without end unless given. */
  readonly depth?: number | readonly [number, number];
  /** The named place that they belong to; the main run of depths unless given. */
  readonly place?: string;
  /** For the top of a named place: the level that has its entrance, by depth or with another place. */
  readonly from?: number | Whereabouts;
  /** The kind of that entrance, from a table of stairs, and the terrain that it stands on. */
  readonly entrance?: { readonly kind?: string; readonly on?: string };
  /** What the player calls it. */
  readonly name?: string;

  readonly generator?: Generator;
  /** 80 x 25 unless given. */
  readonly width?: number;
  readonly height?: number;
  /** Lakes, doors, vaults and so on. The `things` that they place are `Mark`s. Stairs are placed before them. */
  readonly passes?: readonly Pass[];
  /** The terrain for tiles and covers: `{ wall: "moss", water: "lava" }`. Terrain of the same name needs no entry. */
  readonly terrain?: Readonly<Record<string, string>>;

  /** In place of a generator: lines of text, or a map that has been read from a layout or an editor. */
  readonly map?:
    | readonly string[]
    | MarkedMap
    | { readonly map: LevelMap; readonly things: readonly { readonly kind: Mark; readonly at: Point }[] };
  /**
   * What the characters of those lines stand for, beyond `#`, `.`, `+`, `@`, `<`, `>` and the glyphs of terrain: a
   * terrain, a `Mark` on floor, or both.
   */
  readonly legend?: Readonly<Record<string, string | { readonly terrain: string; readonly thing: Mark }>>;

  /** The light that every cell has, in a game that lists `light()`. */
  readonly ambient?: HexColor;
  /** What is strewn about. For short, counts by the names of tables and kinds: `{ monsters: "2d4", torch: 1 }`. */
  readonly scatter?: readonly Scatter[] | Readonly<Record<string, EffectAmount>>;
  /** Whether there are stairs down. Those of the last main depth win the game; the end of a named place has none. */
  readonly exit?: boolean;
  /** Anything else, once the level is furnished. */
  finish?(world: World): void;
}

/** A plan with its game's defaults filled in. */
export interface Plan extends LevelPlan {
  readonly scatter: readonly Scatter[];
}

/** The plan that a level of this ruleset is built by. */
export const Planned = engine.policy<(level: Whereabouts) => LevelPlan | undefined>("planned", () => undefined);

export function rangeOf({ depth = [1, Infinity] }: LevelPlan): readonly [number, number] {
  return typeof depth === "number" ? [depth, depth] : depth;
}

/** The first plan that takes in a level. */
export function planFor<T extends LevelPlan>(plans: readonly T[], { depth, place }: Whereabouts): T | undefined {
  return plans.find((plan) => plan.place === place && depth >= rangeOf(plan)[0] && depth <= rangeOf(plan)[1]);
}

/** The least depth of a place; Infinity if it has no plan. */
export function topOf(plans: readonly LevelPlan[], place: string | undefined): number {
  return Math.min(...plans.filter((plan) => plan.place === place).map((plan) => rangeOf(plan)[0]));
}

export function parentOf({ from }: LevelPlan): Whereabouts | undefined {
  return typeof from === "number" ? { depth: from } : from && { ...from };
}
