import { decodeLines, decodeText } from "@delvekit/core";
import fc from "fast-check";
import { expect, test } from "vitest";

const TEXT = "a é 勇者\nb\n";
const little = (text) => Buffer.from(text, "utf16le");

test.each([TEXT, `\ufeff${TEXT.replaceAll("\n", "\r\n")}`])("%j reads alike in UTF-8 and UTF-16", (text) => {
  for (const bytes of [Buffer.from(text), little(text), little(text).swap16()]) expect(decodeText(bytes)).toBe(TEXT);
});

test("no other encoding is guessed", () => {
  expect(() => decodeText(Buffer.from("a\né", "latin1"))).toThrow("line 2 is not UTF-8 text");
});

test("a stream gives the same lines however it is cut up, and goes on after one that is too long", async () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "é", "勇", "\r", "\n"), maxLength: 30, size: "max" });
  const encoders = fc.constantFrom(Buffer.from, little, (text) => little(text).swap16());
  const property = fc.asyncProperty(texts, encoders, fc.integer({ min: 1, max: 9 }), async (text, encode, size) => {
    const bytes = encode(`\ufeff${text}`);
    async function* chunks() {
      for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
    }
    const lines = [];
    for await (const line of decodeLines(chunks(), 3)) lines.push(line);
    const whole = text.split(/\r\n?|\n/).map((line) => line.slice(0, 4));
    expect(lines).toEqual(whole.at(-1) === "" ? whole.slice(0, -1) : whole);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
