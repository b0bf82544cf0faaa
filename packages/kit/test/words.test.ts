import { readdirSync, readFileSync } from "node:fs";
import * as combat from "@delvekit/combat";
import * as core from "@delvekit/core";
import * as dungeon from "@delvekit/dungeon";
import * as items from "@delvekit/items";
import * as parts from "@delvekit/kit";
import { englishWords, type KitPart } from "@delvekit/kit";
import { expect, test } from "vitest";

const all = Object.entries(parts).flatMap(([name, part]) => (/^basics$|Part$/.test(name) ? [part as KitPart] : []));

/** The map and the end of the game show these. */
const SHOWN = ["moved", "bumped", "interrupted", "ended", "refused"];

test("every event of the engine has words, or is marked as needing none", () => {
  const told = new Set([...SHOWN, ...all.flatMap(({ messages = [] }) => messages.flat().map(({ event }) => event))]);
  const events = [core, combat, dungeon, items]
    .flatMap(Object.values)
    .filter((it) => it?.type === "event" && !it.silent);
  expect(events.length).toBeGreaterThan(35);
  expect(events.map(({ name }) => name).filter((name) => !told.has(name))).toEqual([]);
});

test("every refusal of the engine has words", () => {
  const sources = ["core", "combat", "dungeon", "items"].flatMap((name) => {
    const folder = new URL(`../../${name}/src/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
    return files.map((file) => readFileSync(new URL(file, folder), "utf8"));
  });
  // Reasons are given to `refuse`, returned by an effect's `refuses`, or listed in the comment of the rule.
  const places = /\brefuse\([^,)[]*|\brefuses(?::|\().*(?:\n {4,}.*)*|\b(?:refused as|refusal is|be refused:)[^.]*/g;
  const reasons = sources
    .flatMap((source) => source.match(places) ?? [])
    .flatMap((place) => place.match(/(?<!== )"[a-z]\w+"/g) ?? []);
  const words = englishWords();
  expect(new Set(reasons).size).toBeGreaterThan(25);
  expect([...new Set(reasons)].filter((why) => words[`refused.${JSON.parse(why)}`] === undefined)).toEqual([]);
});
