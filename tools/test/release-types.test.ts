import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findBreaks, writeClaims } from "../release-types.mjs";

const RELEASE = `
interface World { readonly turn: number; at(x: number | string): number; }
interface Options { readonly ways?: 4 | 8; readonly range: number; }
interface Box<T extends object> { item: T; }
type Side = "friend" | "foe";
declare class Dice { private seed; constructor(sides: number | string); roll(): number; }
declare function strike(world: World, damage: number | string, options?: Options): number;
declare const LIMIT: number;
export { type Box, Dice, LIMIT, type Options, type Side, type World, strike };`;

/** What changes in today's package, and the export that this breaks, if any. */
const CHANGES = [
  ["nothing changes", "", ""],
  ["a type that is handed out gains a member", "readonly turn", "more(): void; readonly turn"],
  ["options gain an optional field", "readonly range", "readonly more?: 1; readonly range"],
  ["an option gains a choice", "4 | 8", "4 | 6 | 8"],
  ["a union gains a choice", '"foe"', '"foe" | "neither"'],
  ["a function gains an optional parameter", "Options): number", "Options, more?: 1): number"],
  ["a class gains a method", "roll()", "more(): void; roll()"],
  ["a function is removed", ", strike }", " }", "strike"],
  ["a type is removed", "type Side, ", "", "Side"],
  ["a parameter is narrowed", "damage: number | string", "damage: number", "strike"],
  ["a parameter becomes required", "options?:", "options:", "strike"],
  ["a result may be missing", "Options): number", "Options): number | undefined", "strike"],
  ["a method's parameter is narrowed", "x: number | string", "x: number", "World"],
  ["a member is removed", "readonly turn: number;", "", "World"],
  ["an optional field is removed", "readonly ways?: 4 | 8;", "", "Options"],
  ["an option loses a choice", "4 | 8", "8", "Options"],
  ["options gain a required field", "readonly range", "readonly more: 1; readonly range", "Options"],
  ["a union loses a choice", ' | "foe"', "", "Side"],
  ["a type's parameter is narrowed", "T extends object", "T extends { id: 1 }", "Box"],
  ["a constructor is narrowed", "sides: number | string", "sides: number", "Dice"],
  ["a constant changes its type", "LIMIT: number", "LIMIT: string", "LIMIT"],
].map(([change, from, to, broken], i) => ({ change, from, to, broken, entry: `@today/${i}` }));

const folder = mkdtempSync(join(tmpdir(), "delvekit-claims-"));
afterAll(() => rmSync(folder, { recursive: true }));

let breaks = [];
beforeAll(() => {
  for (const part of ["release", "today"]) mkdirSync(join(folder, part));
  CHANGES.forEach(({ from, to }, i) => {
    writeFileSync(join(folder, `release/${i}.d.ts`), RELEASE);
    writeFileSync(join(folder, `today/${i}.d.ts`), RELEASE.replace(from, to));
  });
  const entries = Object.fromEntries(CHANGES.map(({ entry }, i) => [entry, `${i}.d.ts`]));
  const claims = writeClaims(join(folder, "release"), entries, new Set(["World"]), join(folder, "claims"));
  const paths = { "@today/*": [join(folder, "today/*.d.ts")] };
  breaks = findBreaks(claims, { strict: true, types: [], lib: ["lib.es5.d.ts"], paths });
});

test.each(CHANGES)("when $change, the export that is named as broken is $broken", ({ entry, broken }) => {
  const named = breaks.map(({ where }) => where).filter((where) => where.endsWith(` of ${entry}`));
  expect([...new Set(named)]).toEqual(broken ? [`${broken} of ${entry}`] : []);
  if (!broken) expect(breaks.filter(({ where }) => where.includes(`claims/${entry.slice(7)}.ts`))).toEqual([]);
});
