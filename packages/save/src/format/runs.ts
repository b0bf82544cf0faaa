/** A typed array of whole numbers of up to 32 bits. */
export type Integers = Uint8Array | Uint8ClampedArray | Uint16Array | Uint32Array | Int8Array | Int16Array | Int32Array;

// A number is written in base 32, lowest digit first. Its last digit comes from the first half of the alphabet.
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGITS = Int8Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));

/** Seven digits hold 35 bits, enough for any value with its flag. */
const MAX_SCALE = 32 ** 6;

function writeNumber(codes: number[], number: number): void {
  let rest = number;
  for (; rest >= 32; rest = Math.floor(rest / 32)) codes.push(ALPHABET.charCodeAt(32 + (rest % 32)));
  codes.push(ALPHABET.charCodeAt(rest));
}

/** Writes a lone value `v` as the number `2v`, and a run as `2v + 1` followed by its length less 2. */
export function packRuns(values: Integers, signed: boolean): string {
  const codes: number[] = [];
  const { length } = values;
  for (let start = 0, end = 1; start < length; start = end++) {
    const value = values[start] as number;
    while (end < length && values[end] === value) end++;
    const natural = !signed ? value : value < 0 ? -2 * value - 1 : 2 * value;
    writeNumber(codes, 2 * natural + (end - start > 1 ? 1 : 0));
    if (end - start > 1) writeNumber(codes, end - start - 2);
  }
  let text = "";
  // In pieces, since a call takes only so many arguments.
  for (let i = 0; i < codes.length; i += 8192) text += String.fromCharCode.apply(null, codes.slice(i, i + 8192));
  return text;
}

/** Fills an array of zeros from `packRuns`' text. False unless the text holds exactly that many values that fit. */
export function unpackRuns(text: string, values: Integers, signed: boolean): boolean {
  let [filled, number, scale, inRun] = [0, 0, 1, false];
  for (let i = 0; i < text.length; i++) {
    const digit = DIGITS[text.charCodeAt(i)] ?? -1;
    if (digit < 0 || scale > MAX_SCALE) return false;
    number += (digit & 31) * scale;
    scale *= 32;
    if (digit >= 32) continue;
    if (inRun) {
      const value = values[filled - 1] as number;
      const end = filled + number + 1;
      if (end > values.length) return false;
      if (value === 0) filled = end;
      while (filled < end) values[filled++] = value;
      inRun = false;
    } else {
      const natural = Math.floor(number / 2);
      const value = !signed ? natural : natural % 2 === 1 ? -(natural + 1) / 2 : natural / 2;
      values[filled] = value;
      if (values[filled++] !== value) return false;
      inRun = number !== natural * 2;
    }
    number = 0;
    scale = 1;
  }
  return filled === values.length && scale === 1 && !inRun;
}
