import { expect, test } from "vitest";
import { modulesIn, modulesOf } from "./exported";
import { entries, modules, packages } from "./modules";

test("a module is known by the type that it gives", () => {
  const source = `interface Shop extends Rule {} function a(): Rule {} function b<T>(): Shop {} function c(): number {}
    const d: Behaviour = f; const e = rule("e", []); const f = (): Pass => g; const g = 1;`;
  expect(modulesIn([source])).toEqual(["a", "b", "d", "e", "f"]);
});

// `rule` makes modules, and is none.
const known = new Set(["rule", ...entries.flatMap(([name, { covers = [] }]) => [name, ...covers])]);

test.each(packages)("every module that $name exports is in tools/test/combinations/catalogue", (each) => {
  expect(modulesOf(each).filter((found) => !known.has(found))).toEqual([]);
});

test("no two entries share a name, and each names only modules that exist", () => {
  expect(entries.map(([name]) => name)).toEqual(Object.keys(modules));
  const named = entries.flatMap(([, { needs = [], uses = [], excludes = [] }]) => [...needs, ...uses, ...excludes]);
  expect(named.filter((name) => !(name in modules))).toEqual([]);
});
