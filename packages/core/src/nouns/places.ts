import * as v from "valibot";
import { engine } from "../declare/engine";
import { integer, pointSchema } from "../declare/schemas";
import type { Whereabouts } from "../world";

/**
 * Where a flight of stairs or a portal leads, and the cell there if it matters. One that has no `to` leads out of the
 * game, and wins it.
 */
export const Leads = engine.component(
  "leads",
  v.strictObject({
    to: v.optional(v.strictObject({ depth: integer(), place: v.optional(v.string()) })),
    at: v.optional(pointSchema),
  }),
);

/** A text that stands for one level, as a key: `"3"`, or in a named place `"mines 3"`. */
export function levelKey({ depth, place }: Whereabouts): string {
  return place === undefined ? `${depth}` : `${place} ${depth}`;
}

/** Which level it is and nothing else, as plain data. */
export function whereabouts({ depth, place }: Whereabouts): Whereabouts {
  return place === undefined ? { depth } : { depth, place };
}
