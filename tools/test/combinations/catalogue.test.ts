import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "../../packages.mjs";
import { filesUnder } from "../../releases.mjs";
import { entries, modules, packages } from "./modules";

const MODULE_TYPES = ["Rule", "Behaviour", "Clock", "Pass", "SightShape"];

/** Names of the functions and constants in some source that give a module, by the types that they state. */
function modulesIn(sources) {
  const statements = sources.flatMap((text) => ts.createSourceFile("", text, ts.ScriptTarget.Latest, true).statements);
  const types = new Set(MODULE_TYPES);
  for (const { name, heritageClauses } of statements.filter(ts.isInterfaceDeclaration))
    if (heritageClauses?.[0].types.some((parent) => types.has(parent.getText()))) types.add(name.text);
  const gives = ({ type, initializer }) =>
    (type ?? initializer?.type)
      ?.getText()
      .split(/\s*[&<]\s*/)
      .some((part) => types.has(part)) || initializer?.expression?.getText() === "rule";
  return statements
    .flatMap((node) => (ts.isFunctionDeclaration(node) ? node : (node.declarationList?.declarations ?? [])))
    .filter(gives)
    .map(({ name }) => name.getText());
}

test("a module is known by the type that it gives", () => {
  const source = `interface Shop extends Rule {} function a(): Rule {} function b<T>(): Shop {} function c(): number {}
    const d: Behaviour = f; const e = rule("e", []); const f = (): Pass => g; const g = 1;`;
  expect(modulesIn([source])).toEqual(["a", "b", "d", "e", "f"]);
});

// `rule` makes modules, and is none.
const known = new Set(["rule", ...entries.flatMap(([name, { covers = [] }]) => [name, ...covers])]);

test.each(packages)("every module that $name exports is in tools/test/combinations/catalogue", ({ name, exported }) => {
  const folder = join(root, "packages", name, "src");
  const sources = filesUnder(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  expect(modulesIn(sources).filter((found) => found in exported && !known.has(found))).toEqual([]);
});

test("no two entries share a name, and each names only modules that exist", () => {
  expect(entries.map(([name]) => name)).toEqual(Object.keys(modules));
  const named = entries.flatMap(([, { needs = [], uses = [], excludes = [] }]) => [...needs, ...uses, ...excludes]);
  expect(named.filter((name) => !(name in modules))).toEqual([]);
});
