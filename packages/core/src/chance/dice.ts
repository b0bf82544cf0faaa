import { DelvekitError } from "../errors";

/** Dice as people write them: `2d6`, `1d8+1`, `3d4-2`. */
export const DICE = /^(\d{1,4})d(\d{1,9})([+-]\d{1,9})?$/;

export function parseDice(dice: string): { count: number; sides: number; bonus: number } {
  const parts = DICE.exec(dice);
  if (!parts) throw new DelvekitError(`"${dice}" is not dice: write them like 2d6 or 1d8+1`);
  return { count: Number(parts[1]), sides: Number(parts[2]), bonus: Number(parts[3] ?? 0) };
}
