import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../packages.mjs";
import { pages } from "../samples.mjs";
import { modulesOf } from "./combinations/exported";
import { packages } from "./combinations/modules";

const read = (file) => readFileSync(join(root, file), "utf8");

// The pages on the engine: a game's own are no place to look for a rule.
const manual = pages()
  .filter((page) => !/games?[-/]|contributing|performance/.test(page))
  .map(read)
  .join("\n");
const linked = new Set(manual.match(/examples\/(recipes|tutorial)\/[\w-]+\.ts/g));

/** The code that is both shown and run, without its comments. */
const examples = [...manual.match(/^```ts\n[\s\S]*?^```$/gm), ...[...linked].map(read)]
  .join("\n")
  .replace(/\/\/ .*/g, "");

const HOOKABLE = ["action", "event", "value", "check"];

const isCalled = (name) => new RegExp(`\\b${name}\\(`).test(examples);
const isNamed = (name) => new RegExp(`\\b${name}\\b`).test(manual);

describe.each(packages)("$name", (each) => {
  test("every rule module has an example", () => {
    expect(modulesOf(each).filter((name) => !isCalled(name))).toEqual([]);
  });

  test("every action, event, value, check and set of fields is named in the manual", () => {
    const hookable = Object.entries(each.exported)
      .filter(([name, it]) => HOOKABLE.includes(it.type) || (typeof it === "object" && name.endsWith("Fields")))
      .map(([name]) => name);
    expect(hookable.filter((name) => !isNamed(name))).toEqual([]);
  });
});

test.each(["stairs(", "sight(", "Descend(", "stairFields", "LevelLeft", "readLayouts(", "world.actors("])(
  "what a first game needs has an example: %s",
  (code) => expect(examples).toContain(code),
);

test.each(["recipes", "tutorial"])("each file of examples/%s is on its page", (folder) => {
  const files = readdirSync(join(root, "examples", folder)).filter((file) => file.endsWith(".ts"));
  const page = read(`docs/${folder}.md`);
  expect(files.filter((file) => !page.includes(`(../examples/${folder}/${file})`))).toEqual([]);
});
