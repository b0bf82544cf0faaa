import { createRng, type Rng, type Seed } from "@delvekit/core";
import { type Given, type OptionFields, settle } from "./options";
import { rotSimplex } from "./rot";

const FIELDS = {
  scale: { type: "number", min: 0.001, max: 10_000, default: 16, about: "The width of the largest features" },
  octaves: { type: "integer", min: 1, max: 12, default: 4, about: "Layers, each twice as fine and half as strong" },
} as const satisfies OptionFields;

/** Smooth simplex noise: for any point of the plane, a number from 0 to 1 that is the same on every machine. */
export function createNoise(chance: Seed | Rng, options: Given<typeof FIELDS> = {}): (x: number, y: number) => number {
  const { scale, octaves } = settle("createNoise", FIELDS, options);
  const rng = typeof chance === "object" ? chance : createRng(chance, "noise");
  const simplex = rotSimplex(rng);
  // Simplex noise is 0 at the origin whatever its seed, so each layer starts elsewhere.
  const shifts = Array.from({ length: octaves }, () => rng.below(2 ** 16) / 2 ** 8);
  const total = 2 - 2 / (1 << octaves);
  return (x, y) => {
    let sum = 0;
    for (let octave = 0; octave < octaves; octave++) {
      const fineness = 1 << octave;
      const shift = shifts[octave] as number;
      sum += simplex.get((x * fineness) / scale + shift, (y * fineness) / scale - shift) / fineness;
    }
    return 0.5 + sum / total / 2;
  };
}
