import type { Problem } from "../errors";
import type { RulesetDefinition } from "../ruleset";

const KEY = /^[^.]+\.[^.]+$/;

function isBetween(key: string, least: number, most: number): boolean {
  return /^[1-9]\d*$/.test(key) && Number(key) >= least && Number(key) <= most;
}

/** A migration or an overlay that could never apply would lose saves or recordings in silence. */
export function checkVersions(
  { version, migrations = {}, earlier = {} }: RulesetDefinition,
  problems: Problem[],
): void {
  for (const [to, { renamed = {}, removed = [] }] of Object.entries(migrations)) {
    const fault = (message: string, ...path: Problem["path"]): void =>
      void problems.push({ path: ["migrations", to, ...path], message });
    const checkKey = (key: string, ...path: Problem["path"]): void => {
      if (!KEY.test(key)) fault(`expected a key such as "monsters.orc", but got "${key}"`, ...path);
    };
    if (!isBetween(to, 2, version))
      fault(`must be the version that it leads to: at least 2, and at most the ruleset's, which is ${version}`);
    for (const [key, id] of Object.entries(renamed)) {
      checkKey(key, "renamed");
      if (id.includes(".")) checkKey(id, "renamed", key);
    }
    for (const [i, key] of removed.entries()) checkKey(key, "removed", i);
  }
  for (const [key, overlay] of Object.entries(earlier)) {
    const path = ["earlier", key];
    if (!isBetween(key, 1, version - 1))
      problems.push({ path, message: `must be a version before the ruleset's, which is ${version}` });
    if (typeof overlay !== "function")
      problems.push({ path, message: "expected a function from the next version's definition to this one's" });
  }
}
