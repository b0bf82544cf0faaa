import type { Direction, Point } from "@delvekit/grid";
import * as v from "valibot";
import { type Mention, ruleField } from "../declare/fields";
import { directionSchema, type Entity, entitySchema, integer, pointSchema } from "../declare/schemas";
import { effectsField } from "./effect";
import type { Fact } from "./facts";

/** What something is aimed at, and the area that it covers there: at most one of `burst`, `cone`, `beam` and `chain`. */
export interface Target {
  /** A `"direction"` strikes the first thing in its way, and an `"item"` is one that the user carries. */
  readonly at: "self" | "creature" | "cell" | "direction" | "item";
  /** In steps; 8 unless given. */
  readonly range?: number;
  /** Whether the user needs a clear line to the cell. True unless given. */
  readonly clear?: boolean;
  /** The radius of a blast. */
  readonly burst?: number;
  /** The width of a wedge that starts at the user, in degrees. */
  readonly cone?: number;
  /** It passes through everything in a line, to its full range. */
  readonly beam?: boolean;
  /** How many more creatures it leaps to, each a foe of the user within 4 cells of the last. */
  readonly chain?: number;
  /** Which creatures in the area it touches: `"others"` for a burst round the user, and otherwise `"all"`. */
  readonly affects?: "all" | "others" | "foes" | "allies";
}

export const DEFAULT_RANGE = 8;

const AREAS = ["burst", "cone", "beam", "chain"] as const;

const targetSchema = v.pipe(
  v.strictObject({
    at: v.picklist(["self", "creature", "cell", "direction", "item"]),
    range: v.optional(integer(1, 64)),
    clear: v.optional(v.boolean()),
    burst: v.optional(integer(1, 32)),
    cone: v.optional(integer(1, 360)),
    beam: v.optional(v.boolean()),
    chain: v.optional(integer(1, 32)),
    affects: v.optional(v.picklist(["all", "others", "foes", "allies"])),
  }),
  v.check((target) => AREAS.filter((area) => target[area]).length < 2, `may have only one of ${AREAS.join(", ")}`),
  v.check(
    ({ at, cone, beam, chain }) => !((cone || beam || chain) && (at === "self" || at === "item")),
    'a cone, beam or chain must be aimed: make `at` "creature", "cell" or "direction"',
  ),
);

function targetFacts({ at, range = DEFAULT_RANGE, burst, cone, beam, chain }: Target): Fact[] {
  if (at === "item") return [{ id: "target.item", words: "On a carried item" }];
  if (at === "self") return burst ? [{ id: "target.round", words: "Within {burst} cells", values: { burst } }] : [];
  const values = { range, burst, chain };
  if (cone) return [{ id: "target.cone", words: "A cone of range {range}", values }];
  if (beam) return [{ id: "target.beam", words: "A beam of range {range}", values }];
  return [{ id: "target.range", words: "Range {range}[, burst {burst}][, leaps to {chain} more]", values }];
}

/** The fields of a row that can be used: an ability, a potion, a trap. Without a `target` it acts on its user. */
export const usableFields = {
  target: ruleField<Target>(() => v.optional(targetSchema), { facts: targetFacts }),
  does: effectsField("does", "{does}"),
};

/** A row that has `usableFields`. */
export interface Usable {
  readonly target?: Target | undefined;
  readonly does?: readonly Mention[] | undefined;
}

/** The arguments of an action that aims something. A creature is aimed at by its cell. */
export const aimFields = {
  cell: v.optional(pointSchema),
  direction: v.optional(directionSchema),
  onto: v.optional(entitySchema),
};

/** Where something is aimed: the values of `aimFields`. */
export interface Aim {
  readonly cell?: Point | undefined;
  readonly direction?: Direction | undefined;
  readonly onto?: Entity | undefined;
}
