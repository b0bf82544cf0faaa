import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { root } from "../../packages.mjs";
import { filesUnder } from "../../releases.mjs";

const MODULE_TYPES = ["Rule", "Behaviour", "Clock", "Pass", "SightShape"];

/** Names of the functions and constants in some source that give a module, by the types that they state. */
export function modulesIn(sources) {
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

/** The names of the modules that a package exports. */
export function modulesOf({ name, exported }) {
  const folder = join(root, "packages", name, "src");
  const sources = filesUnder(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  return modulesIn(sources).filter((found) => found in exported);
}
