import { DelvekitError } from "../errors";

const NUMBER = String.raw`\d+`;
const ROLL = String.raw`\d*[dD](?:\d+|%)`;
const TERM = String.raw`(?:(?:${ROLL}|${NUMBER})(?:\s*\*\s*${NUMBER})?|${NUMBER}\s*\*\s*${ROLL})`;

/** Dice as people write them: a sum of rolls and numbers, each of which may be multiplied by a number. */
export const DICE = new RegExp(String.raw`^\s*(?:[+-]\s*)?${TERM}(?:\s*[+-]\s*${TERM})*\s*$`);

/** Far above real use. Within them a roll is quick, and its sum exact. */
const MAX_LENGTH = 200;
const [MAX_DICE, MAX_SIDES, MAX_SUM] = [10_000, 1e9, 1e15];

/** `times` the sum of `count` dice. */
interface Roll {
  readonly count: number;
  readonly sides: number;
  readonly times: number;
}

interface Dice {
  readonly rolls: readonly Roll[];
  readonly bonus: number;
}

/** The dice that some text stands for, or else why it stands for none. */
export function readDice(text: string): Dice | string {
  if (text.length > MAX_LENGTH) return `dice may be at most ${MAX_LENGTH} characters long`;
  if (!DICE.test(text)) return `"${text}" is not dice: write them like 2d6 or 1d8+1`;
  const rolls: Roll[] = [];
  let [bonus, dice, size] = [0, 0, 0];
  for (const [, sign, term] of text.replace(/\s/g, "").matchAll(/([+-]?)([^+-]+)/g)) {
    let [count, sides, times] = [1, -1, sign === "-" ? -1 : 1];
    for (const factor of (term as string).split("*")) {
      const [before, after] = factor.split(/d/i);
      if (after === undefined) times *= Number(before);
      else [count, sides] = [Number(before || 1), after === "%" ? 100 : Number(after)];
    }
    if (sides > MAX_SIDES) return `"${text}" is too large: a die may have at most ${MAX_SIDES} sides`;
    if (sides < 0) bonus += times;
    else dice += count;
    // A die without sides counts for nothing, and takes no draw.
    if (sides > 0) rolls.push({ count, sides, times });
    size += Math.abs(times * count * sides);
  }
  if (dice > MAX_DICE) return `"${text}" is too large: at most ${MAX_DICE} dice are rolled at once`;
  return size > MAX_SUM ? `"${text}" is too large: its sum may be at most ${MAX_SUM}` : { rolls, bonus };
}

/** A game rolls the same few dice again and again. */
const known = new Map<string, Dice>();
const MAX_KNOWN = 1000;

export function parseDice(text: string): Dice {
  let dice: Dice | string | undefined = known.get(text);
  if (dice) return dice;
  dice = readDice(String(text));
  if (typeof dice === "string") throw new DelvekitError(dice);
  if (known.size >= MAX_KNOWN) known.clear();
  known.set(text, dice);
  return dice;
}

/** What dice can give. */
export interface DiceRange {
  readonly least: number;
  readonly most: number;
  readonly mean: number;
}

/** The least, most and mean of dice such as `"2d6+1"`, without rolling. Throws a `DelvekitError` if they are not dice. */
export function diceRange(dice: string): DiceRange {
  const { rolls, bonus } = parseDice(dice);
  let [least, most] = [bonus, bonus];
  for (const { count, sides, times } of rolls) {
    least += times * count * (times < 0 ? sides : 1);
    most += times * count * (times < 0 ? 1 : sides);
  }
  return { least, most, mean: (least + most) / 2 };
}
