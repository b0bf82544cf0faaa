import { basename } from "node:path";
import type { Ruleset } from "@delvekit/core";
import type { GameDefinition } from "@delvekit/play";
import { planRun, type RunOptions, type RunPlan } from "@delvekit/sim";
import { asUsage, UsageError } from "../errors";
import { type Assignments, gameOptions, layoutOptions } from "../flags";
import { loadDefinition } from "../games";
import { applyMods, type ModFile, readMods } from "../mods";

/** The flags that decide which games are played. Those that begin with `vs` are laid over the others. */
export interface PlanFlags {
  readonly seed?: string;
  readonly maxSteps?: number;
  readonly by?: string;
  readonly layout?: string;
  readonly bot?: string;
  readonly set?: Assignments;
  readonly mod?: string[];
  readonly vsBot?: string;
  readonly vsSet?: Assignments;
  readonly vsMod?: string[];
}

/** One way of playing the seeds, as data that a worker can be sent. */
export interface Variant {
  readonly mods: readonly ModFile[];
  readonly run: RunPlan;
}

/** A variant with its game loaded. */
export interface Planned extends Variant {
  readonly game: GameDefinition;
}

/** Reads `--by option` or `--by option=a,b,c`. */
function readSplit(ruleset: Ruleset, { by, set, vsSet }: PlanFlags): Pick<RunOptions, "by" | "values"> {
  if (by === undefined) return {};
  const [, name = by, list] = /^([^=]+)=(.*)$/s.exec(by) ?? [];
  if (set?.has(name) || vsSet?.has(name)) throw new UsageError(`"${name}" is both set and split by`);
  const values = list?.split(",").map((text) => gameOptions(ruleset, new Map([[name, text.trim()]]))[name]);
  if (values?.some((value) => typeof value === "object"))
    throw new UsageError(`to split by "${name}", its values must be words, numbers, true or false`);
  return { by: name, values: values as RunOptions["values"] };
}

function describeChanges(mods: readonly string[] = [], set: Assignments = new Map(), bot?: string): string {
  const assignments = [...set].map(([name, text]) => `${name}=${text}`);
  return [...mods.map((path) => basename(path)), ...assignments, ...(bot ? [`${bot} bot`] : [])].join(", ");
}

/** The variant that a command line asks for, and then the one to compare it with, if any. */
export async function planVariants(word: string, flags: PlanFlags): Promise<[Planned] | [Planned, Planned]> {
  const { seed, maxSteps, bot, set, vsBot, vsSet } = flags;
  const mods = await readMods(flags.mod);
  const game = await applyMods(await loadDefinition(word), mods);
  const options = { ...(await layoutOptions(game, flags.layout)), ...gameOptions(game.ruleset, set) };
  const own = describeChanges(flags.mod);
  const label = own ? `${game.title} with ${own}` : game.title;
  const common = { seed, maxSteps, bot, options, label, ...readSplit(game.ruleset, flags) };
  const first = { game, mods, run: asUsage(() => planRun(game, common)) };

  const changes = describeChanges(flags.vsMod, vsSet, vsBot);
  if (!changes) return [first];
  const more = await readMods(flags.vsMod);
  const other = await applyMods(game, more);
  const given = {
    ...common,
    bot: vsBot ?? bot,
    options: { ...options, ...gameOptions(other.ruleset, vsSet) },
    // A mod may add a value to split by, and the two must play the same ones.
    values: first.run.split?.values,
    label: changes,
  };
  return [first, { game: other, mods: [...mods, ...more], run: asUsage(() => planRun(other, given)) }];
}
