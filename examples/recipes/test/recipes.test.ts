import { readdirSync, readFileSync } from "node:fs";
import { checkGame, formatCheck } from "@delvekit/sim";
import { describe, expect, test } from "vitest";

const folder = new URL("..", import.meta.url);
const recipes = readdirSync(folder).filter((file) => file.endsWith(".ts"));

/** Lines as the formatter leaves them. A recipe is about 60; one that needs more shows what the engine lacks. */
const mostLines = (file: string) => (file === "smallest.ts" ? 40 : 66);

test("the recipes are found", () => expect(recipes).toContain("smallest.ts"));

describe.each(recipes)("%s", (file) => {
  const source = readFileSync(new URL(file, folder), "utf8");
  const code = source.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`/g, '""');

  test("is short", () => expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(mostLines(file)));

  test("has no cast, and imports only public entry points", () => {
    expect(code.replace(/^import[^;]*;/gm, "").match(/\bas (?!const\b)\w+|[\w)\]]!(?!=)/g)).toBeNull();
    expect(source).not.toMatch(/@ts-|biome-ignore/);
    expect(source).not.toMatch(/from "(\.\.|@delvekit\/[^"]*\/(src|dist)\/)/);
  });

  test("is on the kit, and passes checkGame", async () => {
    const { default: game } = await import(new URL(file, folder).href);
    expect(Object.keys(game.bots)).toContain("kit");
    const result = await checkGame(game, { inputs: 1200, keys: 150 });
    expect(result.ok, formatCheck(result)).toBe(true);
  });
});
