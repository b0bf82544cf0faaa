import { basename } from "node:path";
import type { Ruleset } from "@delvekit/core";
import type { RunOptions } from "@delvekit/sim";
import type { Pool, Variant } from "@delvekit/sim/node";
import { UsageError } from "../errors";
import { type Assignments, gameOptions, layoutOptions } from "../flags";
import { loadDefinition } from "../games";
import { applyMods, readMods } from "../mods";
import { blameFlags } from "./pool";

/** The flags that decide which games are played. Those that begin with `vs` are laid over the others. */
export interface PlanFlags {
  readonly seed?: string;
  readonly maxSteps?: number;
  readonly by?: string;
  readonly sweep?: string;
  readonly layout?: string;
  readonly bot?: string;
  readonly set?: Assignments;
  readonly mod?: string[];
  readonly vsBot?: string;
  readonly vsSet?: Assignments;
  readonly vsMod?: string[];
}

/** Reads `--by` or `--sweep`: an option, perhaps with `=a,b,c`. */
function readSplit(ruleset: Ruleset, { sweep, by = sweep, set, vsSet }: PlanFlags): RunOptions {
  if (by === undefined) return {};
  const [, name = by, list] = /^([^=]+)=(.*)$/s.exec(by) ?? [];
  if (set?.has(name) || vsSet?.has(name)) throw new UsageError(`"${name}" is both set and split by`);
  const values = list?.split(",").map((text) => gameOptions(ruleset, new Map([[name, text.trim()]]))[name]);
  if (values?.some((value) => typeof value === "object"))
    throw new UsageError(`to split by "${name}", its values must be words, numbers, true or false`);
  return { by: name, values: values as RunOptions["values"], sweep: sweep !== undefined };
}

function describeChanges(mods: readonly string[] = [], set: Assignments = new Map(), bot?: string): string {
  const assignments = [...set].map(([name, text]) => `${name}=${text}`);
  return [...mods.map((path) => basename(path)), ...assignments, ...(bot ? [`${bot} bot`] : [])].join(", ");
}

/** The variant that a command line asks for, and then the one to compare it with, if any. */
export async function planVariants(pool: Pool, word: string, flags: PlanFlags): Promise<[Variant, Variant?]> {
  const { seed, maxSteps, bot, set, vsBot, vsSet } = flags;
  const mods = await readMods(flags.mod);
  const game = await applyMods(await loadDefinition(word), mods);
  const options = { ...(await layoutOptions(game, flags.layout)), ...gameOptions(game.ruleset, set) };
  const own = describeChanges(flags.mod);
  const label = own ? `${game.title} with ${own}` : game.title;
  const common = { seed, maxSteps, bot, options, label, ...readSplit(game.ruleset, flags) };
  const first = await pool.plan(common, mods).catch(blameFlags);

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
  return [first, await pool.plan(given, [...mods, ...more]).catch(blameFlags)];
}
