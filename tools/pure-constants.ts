import { readFileSync } from "node:fs";
import type { Options } from "tsup";
import ts from "typescript";

/** Whether a bundler would have to keep an expression for what running it might do. */
function mayAct(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return false;
  const acts = [
    ts.isCallExpression,
    ts.isNewExpression,
    ts.isSpreadAssignment,
    ts.isSpreadElement,
    ts.isPropertyAccessExpression,
  ];
  return acts.some((test) => test(node)) || (ts.forEachChild(node, mayAct) ?? false);
}

/** Marks each top-level constant of a module as one that may be dropped if nothing uses it. */
function markPure(path: string, source: string): string {
  const { statements } = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const values = statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations])
    .flatMap(({ name, initializer }) =>
      initializer && ts.isIdentifier(name) && mayAct(initializer) ? initializer : [],
    );
  return values.reduceRight(
    (text, value) =>
      `${text.slice(0, value.getStart())}/* @__PURE__ */ (() => (${value.getText()}))()${text.slice(value.end)}`,
    source,
  );
}

/**
 * Tokens, schemas, rules and phrases are declared by top-level calls. Without this, a game that imports one token would
 * bundle every other declaration in its file, and all that those refer to.
 */
export const pureConstants: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "pure-constants",
  setup(build) {
    build.onLoad({ filter: /[\\/]src[\\/].*\.tsx?$/ }, ({ path }) => ({
      contents: markPure(path, readFileSync(path, "utf8")),
      loader: path.endsWith("x") ? "tsx" : "ts",
    }));
  },
};
