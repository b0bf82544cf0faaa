import { DelvekitError, formatProblem } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { transform } from "sucrase";
import type { Problem, Source } from "../protocol";
import { importOf } from "./modules";

/** What stacks and the browser's debugger call the user's text. */
const FILE = "game.ts";
const IN_FILE = /\bgame\.ts:(\d+):\d+\)?$/m;

const MOST_PROBLEMS = 20;
const MOST_MESSAGE = 1000;

type Module = (exports: { default?: GameDefinition }, require: (name: string) => object) => Promise<void>;

/** A mistake in the text itself, which no stack leads to. */
class Unreadable extends Error {
  constructor(
    message: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** The line of a syntax error that only the browser found. It tells that to listeners, and puts it in no stack. */
function lineReported(error: unknown): number | undefined {
  let line: number | undefined;
  const hear = (event: ErrorEvent): void => {
    line = event.lineno;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("error", hear, { once: true, capture: true });
  reportError(error);
  return line;
}

function compile(text: string): Module {
  try {
    // Sucrase leaves each line where it was.
    const { code } = transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true });
    // biome-ignore lint/security/noGlobalEval: running the user's text is this worker's job
    return globalThis.eval(`(async function (exports, require) {${code}\n})\n//# sourceURL=${FILE}`);
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    // What Sucrase expected is often of a reading that it tried last, and the user never meant.
    throw new Unreadable(message.replace(/(, expected .*)? \(\d+:\d+\)$/, ""), loc?.line ?? lineReported(error));
  }
}

/** Runs a text as a module, and gives the game that it exports. */
export async function loadGame({ text, files }: Source): Promise<GameDefinition> {
  const exports: { default?: GameDefinition } = {};
  await compile(text)(exports, (name) => importOf(name, files));
  if (exports.default?.ruleset && exports.default.presentation) return exports.default;
  const lines = text.trimEnd().split("\n");
  const line = lines.findIndex((each) => each.startsWith("export default")) + 1 || lines.length;
  throw new Unreadable("The default export must be a game, as in: export default kit(ruleset)", line);
}

/** The innermost line of the user's text in the stack of an error, or of its cause. */
function lineOf(error: unknown): number | undefined {
  if (error instanceof Unreadable) return error.line;
  if (!(error instanceof Error)) return undefined;
  return lineOf(error.cause) ?? (Number(IN_FILE.exec(error.stack ?? "")?.[1]) || undefined);
}

/** Whatever was thrown, as problems to show. */
export function problemsOf(error: unknown): Problem[] {
  const line = lineOf(error);
  // Sucrase reaches imports through objects, which the user never wrote.
  const said = (error instanceof Error ? error.message : String(error)).replace(
    /\b_\w+\.(?=\w)|\.call(?= is not)/g,
    "",
  );
  const listed = error instanceof DelvekitError ? error.problems.slice(0, MOST_PROBLEMS) : [];
  const problems = listed.map((problem) => ({ message: formatProblem(problem), path: problem.path }));
  return (problems.length > 0 ? problems : [{ message: said }]).map((problem) => ({
    ...problem,
    message: problem.message.slice(0, MOST_MESSAGE),
    line,
  }));
}
