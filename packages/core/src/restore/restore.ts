import { DelvekitError, type Problem, reasonOf } from "../errors";
import { type Game, RunningGame, resolveOptions } from "../game";
import { Outfitting } from "../nouns/outfit";
import { copyPlain } from "../plain";
import type { Ruleset } from "../ruleset";
import type { Compiled } from "../runtime/compile";
import { rebuild, type Snapshot } from "../runtime/snapshot";
import { AwaitAction, AwaitTick } from "../runtime/turn";
import { checkSnapshot } from "./check";
import { rulesetAt } from "./earlier";
import { migrate } from "./migrate";

/** A kept level that is older than one of its slices gets that slice's initial value, made on its own map. */
function fillKeptSlices(ruleset: Compiled, snapshot: Snapshot): void {
  for (const { level, slices } of snapshot.kept) {
    const missing = ruleset.slices.filter(({ name, perLevel }) => perLevel && !Object.hasOwn(slices, name));
    if (missing.length === 0) continue;
    const there = rebuild(ruleset, { ...snapshot, level, places: [], slices: { ...snapshot.slices, ...slices } });
    for (const slice of missing) slices[slice.name] = slice.initial(there);
  }
}

function awaitsInput({ agenda }: Snapshot): boolean {
  const top = agenda.at(-1);
  return top?.type === "question" || top?.name === AwaitAction.name || top?.name === AwaitTick.name;
}

function restore(ruleset: Ruleset, given: Snapshot): Game {
  const { game, version } = Object(given) as Snapshot;
  if (typeof game !== "string" || !Number.isInteger(version) || version < 1)
    throw new DelvekitError("this is not a snapshot of a game");
  if (game !== ruleset.id) throw new DelvekitError(`this snapshot belongs to ${game}, not to ${ruleset.id}`);
  if (version > ruleset.version)
    throw new DelvekitError(
      `this snapshot is from version ${version} of ${game}, and this is version ${ruleset.version}`,
    );
  const snapshot = copyPlain(version < ruleset.version ? migrate(ruleset as Compiled, copyPlain(given)) : given);
  const compiled = rulesetAt(ruleset, ruleset.version, snapshot.mod) as Compiled;
  checkSnapshot(compiled, snapshot);
  const problems: Problem[] = [];
  snapshot.options = resolveOptions(compiled, snapshot.options, problems);
  if (problems.length > 0) throw new DelvekitError(problems);
  fillKeptSlices(compiled, snapshot);
  const restored = new RunningGame(rebuild(compiled, snapshot));
  restored.world.emit(Outfitting, {});
  if (!snapshot.ending && !awaitsInput(snapshot)) {
    if (version === ruleset.version) throw new DelvekitError([{ path: ["agenda"], message: "awaits no input" }]);
    // A migration has dropped the pending question, so the turn goes on without it.
    restored.run(undefined, () => {});
  }
  // Even a question without a schema must be able to give its limits.
  void restored.prompt;
  return restored;
}

/** Messages quote the snapshot, which may hold any number of names of any length. */
function briefly(problems: readonly Problem[]): DelvekitError {
  const clip = (text: string): string => (text.length > 200 ? `${text.slice(0, 200)}…` : text);
  return new DelvekitError(
    problems.slice(0, 10).map(({ path, message }) => ({
      path: path.map((key) => (typeof key === "string" ? clip(key) : key)),
      message: clip(message),
    })),
  );
}

/**
 * Goes on from a snapshot, under the mod that it carries, migrating an older one. The snapshot is left as it was.
 * Throws a `DelvekitError`, and nothing else, if it is malformed or does not fit the ruleset.
 */
export function restoreGame(ruleset: Ruleset, snapshot: Snapshot): Game {
  try {
    return restore(ruleset, snapshot);
  } catch (cause) {
    if (cause instanceof DelvekitError) throw cause.problems.length > 0 ? briefly(cause.problems) : cause;
    // Migrations, initial values and questions are the game's own code, running on data that may be anything.
    throw new DelvekitError(`this snapshot does not fit ${ruleset.id}: ${reasonOf(cause)}`, { cause });
  }
}
