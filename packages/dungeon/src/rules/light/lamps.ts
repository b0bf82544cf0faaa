import { engine, integer, type Kind, ruledFields, ruleField } from "@delvekit/core";
import type { Rgb } from "@delvekit/grid";
import * as v from "valibot";

/** A colour as `#rrggbb`. */
export type HexColor = `#${string}`;

export const hexSchema = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-f]{6}$/i, "expected a colour as #rrggbb"),
) as v.GenericSchema<string> as v.GenericSchema<HexColor>;

export function rgbOf(color: HexColor): Rgb {
  const packed = Number.parseInt(color.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

/** The light that something gives. */
export interface Glow {
  /** In cells. At 0 it lights only its own. */
  readonly radius: number;
  /** A warm white unless given. */
  readonly color?: HexColor | undefined;
  /** Makes an item a torch, which shines from the pack too, and is gone after this many turns. */
  readonly fuel?: number | undefined;
  /** Whether such a torch sets fire to what it is dropped on. True unless given. */
  readonly ignites?: boolean | undefined;
}

export const glowFields = { radius: integer(0, 64), color: v.optional(hexSchema) };

const glowSchema = v.strictObject({
  ...glowFields,
  fuel: v.optional(integer(1, 1e9)),
  ignites: v.optional(v.boolean()),
});

/** How many cells far a creature sees without light. At 1 it knows what is beside it. */
export const DarkSight = engine.stat("darkSight", 1);

/** The field of kinds, affixes and terrain that give light. What is equipped shines from its wearer. */
export const lightFields = {
  light: ruleField<Glow>(() => v.optional(glowSchema), {
    needs: { light: DarkSight },
    facts: ({ radius, fuel }) => [
      { id: "light", words: "Lights {radius} cells around[ for {fuel} turns]", values: { radius, fuel } },
    ],
  }),
};

export function glowOf(kind: Kind | undefined): Glow | undefined {
  return kind && ruledFields(kind, lightFields).light;
}
