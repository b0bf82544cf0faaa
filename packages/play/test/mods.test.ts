import { DelvekitError, defineRuleset, extendRuleset, Health, startGame, trait } from "@delvekit/core";
import { applyMod, contentOf, modSchemaOf } from "@delvekit/play/mods";
import { loadGame, saveGame } from "@delvekit/save";
import fc from "fast-check";
import { expect, test } from "vitest";
import { field } from "./support";

const game = field();
const hero = (contents) => applyMod(game, contents).ruleset.kinds.get("heroes.hero").row;

function refusal(contents) {
  try {
    applyMod(game, contents, "my.yaml");
  } catch (error) {
    expect(error).toBeInstanceOf(DelvekitError);
    return error.message;
  }
  return undefined;
}

const YAML = "# Tougher\ncontent:\n  heroes:\n    hero:\n      hp: 9   \n      name: Герой // 勇者\n";
const JSONC =
  '// Tougher\n{\n\t"$schema": "x", /* "y" */\n\t"content": {"heroes":{"hero":{"hp":9,"name":"Герой // 勇者",}}} // "\n}';

test.each([
  ["YAML", YAML],
  ["JSON", JSONC],
])("%s reads the same however it was saved", (_, text) => {
  const crlf = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n\r\n`;
  for (const saved of [
    text,
    crlf,
    Buffer.from(crlf),
    Buffer.from(crlf, "utf16le"),
    Buffer.from(crlf, "utf16le").swap16(),
  ]) {
    expect(hero(saved)).toEqual({ glyph: "@", hp: 9, name: "Герой // 勇者" });
  }
});

test("a save carries its mod", () => {
  const loaded = loadGame(game.ruleset, saveGame(startGame(applyMod(game, YAML).ruleset, { seed: 1 })));
  expect([loaded.world.need(1, Health).max, loaded.world.kindOf(1).name]).toEqual([9, "Герой // 勇者"]);
});

test("mistakes come together, each with file, line, path and a suggestion", () => {
  const text =
    "heroes: {}\noptions:\n  moto: x\ncontent:\n  heroes:\n    hero:\n      hp: lots\n      glyhp: x\n      colour: red\n  terain: {}\n";
  expect(refusal(text).split("\n").sort()).toEqual([
    'my.yaml:10:3: content.terain: no such table (did you mean "terrain"?)',
    'my.yaml:1:1: heroes: is not a section of a mod: put it under "content"',
    'my.yaml:3:3: options.moto: no such option (did you mean "motto"?)',
    'my.yaml:7:7: content.heroes.hero.hp: expected number, but got "lots"',
    'my.yaml:8:7: content.heroes.hero.glyhp: is not a known field (did you mean "glyph"?)',
    'my.yaml:9:7: content.heroes.hero.colour: is not a known field (did you mean "color"?)',
  ]);
});

test("anchors and merges work", () => {
  const { kinds } = applyMod(
    game,
    "content:\n  heroes:\n    a: &a { glyph: a, hp: 3 }\n    b: { <<: *a, glyph: b }",
  ).ruleset;
  expect(kinds.get("heroes.b").row).toEqual({ glyph: "b", hp: 3 });
});

const laughs = Array.from({ length: 12 }, (_, i) => `k${i}: &k${i} [${Array(9).fill(i ? `*k${i - 1}` : "x")}]`).join(
  "\n",
);

test.each([
  ["", "the file is empty"],
  ["[1]", "this is not a mod"],
  [new Uint8Array([0, 1, 2, 200, 0, 0]), "binary"],
  [" ".repeat(600_000), "at most 512 kB"],
  ["content: [1,\nb: }", /^my\.yaml:\d+:\d+: /],
  ["content: {}\ncontent: {}", 'my.yaml:2:1: "content" is given twice'],
  ["content: {}\n---\noptions: {}", "a second document"],
  ["content: !!js/function 'process.exit()'", "Unresolved tag"],
  ["[".repeat(100_000), "nested more than 32 deep"],
  [`${"- ".repeat(100_000)}x`, "nested more than 32 deep"],
  ["content: &a { b: *a }", "nested more than 32 deep"],
  [laughs, /alias|values/],
  ['content: { heroes: { hero: { name: "\\e[2J" } } }', "control characters"],
  [
    "content:\n  heroes:\n    Hero: { hp: 3 }",
    /^my.yaml:3:5: content.heroes.Hero: no such \w+ \(did you mean "hero"\?\); a new one needs glyph$/,
  ],
  ["content:\n  heroes:\n", "my.yaml:2:3: content.heroes: is empty: indent its entries"],
  ["content:\n  heroes:\n    hero:\n", "content.heroes.hero: is empty"],
  ["content:\n  heroes:\n    - hero: {}", "but got a list"],
  ["content:\n  heroes:\u00a0hero", "a colon and a plain space"],
  ["```yaml\ncontent: {}\n```\n", "my.yaml:1:1: the ``` lines"],
  ['```json\n{ "content": {} }\n```\n', "my.yaml:1:1: the ``` lines"],
  ['{ "content": {}\n  "options": {} }', "my.yaml:2:3: a comma is missing"],
  [
    '{ "content": { "heroes": { "hero": { "name": "Al,\n"hp": 3 } } } }',
    "my.yaml:1:46: this text has no closing quote",
  ],
])("bad file %# is refused with its cause", (contents, cause) => {
  expect(refusal(contents)).toMatch(cause);
});

test("JSON that is cut short anywhere says so", () => {
  const text = '{\n  "content": { "heroes": { "hero": { "name": "Al", "hp": 30, "traits": [] } } } // mine\n}';
  for (let end = 1; end < text.length; end++)
    expect(refusal(text.slice(0, end)), text.slice(0, end)).toContain("cut short");
});

test.each([..."*&@%!#|>-?:,[]{}'`~7"])("the glyph %s is told to go in quotes, and then works", (glyph) => {
  const mod = (written) => `content:\r\n  heroes:\r\n    hero:\r\n      glyph: ${written}\r\n      hp: 3\r\n`;
  expect(refusal(mod(glyph))).toMatch(/^my.yaml:4:\d+: .*write it in quotes, as glyph: "."$/);
  expect(hero(mod(`"${glyph}"`)).glyph).toBe(glyph);
});

test.each([
  ["'http://x'", "http://x"],
  ["http://x", "http://x"],
  ["'it''s /* a */ // b'", "it's /* a */ // b"],
  ['"http://x" /* it\'s */', "http://x"],
  ["Al # it's // so\n", "Al"],
  ["Al // it's so\n", "Al"],
])("flow YAML with the name %s is read", (written, name) => {
  expect(hero(`{ content: { heroes: { hero: { name: ${written}, hp: 3 } } } }`)).toMatchObject({ name, hp: 3 });
});

test("only the mistakes that are reported get a guess, so thousands are refused as fast as they are read", () => {
  const heroes = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`h${i}`, { glyph: "h", traits: ["quik"] }]));
  const ruleset = defineRuleset({ ...game.ruleset.definition, rules: [game.ruleset.definition.rules, trait("quick")] });
  let problems = [];
  try {
    extendRuleset(ruleset, { content: { heroes } });
  } catch (error) {
    problems = error.problems;
  }
  expect([problems.length, problems.filter(({ message }) => message.includes("did you mean")).length]).toEqual([
    60, 50,
  ]);
});

test("a damaged file is applied or refused, never anything else", () => {
  const damage = fc.tuple(
    fc.constantFrom(YAML, JSONC),
    fc.nat(80),
    fc.nat(5),
    fc.string({ unit: fc.constantFrom(..."{}[]:,&*!|>-? \n\t\"'#<a1") }),
  );
  fc.assert(
    fc.property(
      damage,
      ([text, at, cut, junk]) =>
        void expect(refusal(text.slice(0, at) + junk + text.slice(at + cut)) ?? "my.yaml:").toMatch(/^my\.yaml:/),
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test("a game's printed content is a mod that changes nothing, and its schema names the fields", () => {
  expect(contentOf(applyMod(game, JSON.stringify(contentOf(game.ruleset))).ruleset)).toEqual(contentOf(game.ruleset));
  const row = modSchemaOf(game.ruleset).properties.content.properties.heroes.additionalProperties;
  expect(row).toMatchObject({
    required: [],
    additionalProperties: false,
    properties: { hp: { type: "integer", minimum: 1 } },
  });
});
