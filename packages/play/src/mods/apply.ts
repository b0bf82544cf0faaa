import {
  DelvekitError,
  didYouMean,
  extendRuleset,
  formatProblem,
  type Mod,
  type Problem,
  type Ruleset,
  startGame,
} from "@delvekit/core";
import { decodeText, type FileContents } from "@delvekit/save";
import type { GameDefinition } from "../game/definition";
import { readDataFile } from "./document";

/** The largest mod file, in bytes. */
export const MAX_MOD_BYTES = 512 * 1024;

/** More mistakes than this are one mistake repeated. */
const MAX_REPORTED = 50;
const SECTIONS = ["options", "content"];

function extend(ruleset: Ruleset, data: object, problems: Problem[]): Ruleset | undefined {
  for (const key of Object.keys(data)) {
    if (SECTIONS.includes(key) || key === "$schema") continue;
    const hint = ruleset.tables.has(key)
      ? ': put it under "content"'
      : ruleset.options.has(key)
        ? ': put it under "options"'
        : didYouMean(key, SECTIONS);
    problems.push({ path: [key], message: `is not a section of a mod${hint}` });
  }
  const { options, content } = data as Mod;
  try {
    return extendRuleset(ruleset, { options: options ?? undefined, content: content ?? undefined });
  } catch (error) {
    if (!(error instanceof DelvekitError)) throw error;
    for (const { path, message } of error.problems) {
      problems.push({ path: SECTIONS.includes(path[0] as string) ? path : ["content", ...path], message });
    }
    return undefined;
  }
}

/**
 * A game with a mod file laid over it. The file is JSON or YAML with the sections `options` and `content`, and runs no
 * code. Throws a `DelvekitError` that lists every mistake with its file, line and path.
 */
export function applyMod(game: GameDefinition, contents: FileContents, fileName = "mod"): GameDefinition {
  const refuse = (reason: string, cause?: unknown): DelvekitError =>
    new DelvekitError(`${fileName}: ${reason}`, { cause });
  if ((typeof contents === "string" ? contents.length : contents.byteLength) > MAX_MOD_BYTES) {
    throw refuse(`a mod may be at most ${MAX_MOD_BYTES / 1024} kB`);
  }
  let text: string;
  try {
    text = decodeText(contents);
  } catch (error) {
    throw refuse((error as Error).message, error);
  }
  const { data, locate, misspelling } = readDataFile(text, fileName);
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw refuse(
      `${data === null ? "the file is empty" : "this is not a mod"}: expected the sections "options" and "content"`,
    );
  }
  const problems: Problem[] = [];
  const ruleset = extend(game.ruleset, data, problems);
  if (!ruleset || problems.length > 0) {
    const lines = problems
      .slice(0, MAX_REPORTED)
      .map(({ path, message }) => `${locate(path)}: ${formatProblem({ path, message: misspelling(path) ?? message })}`)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    if (problems.length > MAX_REPORTED) lines.push(`and ${problems.length - MAX_REPORTED} more`);
    throw new DelvekitError(lines.join("\n"));
  }
  // Rows can each be sound and still leave no game, as when every weight of a table is 0.
  try {
    startGame(ruleset, { seed: "mod" });
  } catch (error) {
    throw refuse(`${ruleset.id} cannot start with this mod: ${(error as Error).message}`, error);
  }
  return { ...game, ruleset };
}
