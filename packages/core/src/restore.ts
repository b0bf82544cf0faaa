import { checkData, type Schema } from "./declare/schemas";
import type { Component, Slice } from "./declare/tokens";
import { DelvekitError, type Problem } from "./errors";
import { type Game, RunningGame, resolveOptions } from "./game";
import { copyPlain } from "./plain";
import type { Ruleset } from "./ruleset";
import { type Compiled, defineRuleset, extendRuleset } from "./runtime/compile";
import { checkRefs } from "./runtime/compile-content";
import { rebuild, type Snapshot } from "./runtime/snapshot";

/** Goes on from a snapshot, under the mod that it carries. Throws a `DelvekitError` if it does not fit the ruleset. */
export function restoreGame(ruleset: Ruleset, snapshot: Snapshot): Game {
  const plain = ruleset.mod ? defineRuleset(ruleset.definition) : ruleset;
  const compiled = (snapshot.mod ? extendRuleset(plain, snapshot.mod) : plain) as Compiled;
  const problems: Problem[] = [];
  const fit = (type: string, name: string, data: unknown, path: Problem["path"]): void => {
    const schema: Schema | undefined = (compiled.tokens.get(`${type} ${name}`) as Component | Slice | undefined)
      ?.schema;
    if (!schema) problems.push({ path, message: `no ${type} "${name}"` });
    else if (checkData(schema, data, path, problems) !== undefined) checkRefs(compiled, schema, data, path, problems);
  };
  snapshot.entities.forEach(({ kind, parts }, i) => {
    if (!compiled.kinds.has(kind)) problems.push({ path: ["entities", i, "kind"], message: `no kind "${kind}"` });
    for (const name in parts) fit("component", name, parts[name], ["entities", i, "parts", name]);
  });
  for (const name in snapshot.slices) fit("slice", name, snapshot.slices[name], ["slices", name]);
  const options = resolveOptions(compiled, snapshot.options, problems);
  if (problems.length > 0) throw new DelvekitError(problems);
  return new RunningGame(rebuild(compiled, { ...copyPlain(snapshot), options }));
}
