import type { GameResult } from "@delvekit/sim";
import * as v from "valibot";
import { sourceOf } from "../examples";
import { list, problems, read, text, whole } from "../guard/read";
import { Sandbox } from "../guard/sandbox";
import { GAMES, PATIENCE } from "../limits";

const count = v.pipe(whole, v.minValue(0));
const plan = v.object({ bot: text(200) });
const batch = list(
  v.object({
    outcome: text(200),
    cause: v.nullable(text(1000)),
    depth: whole,
    turns: count,
    score: whole,
    steps: count,
    error: v.optional(text(300)),
  }),
  GAMES,
);
const results = v.pipe(batch, v.minLength(1));

/** The bot's games of one version. */
export interface Trial {
  readonly text: string;
  readonly label: string;
  readonly results: GameResult[];
  bot?: string;
}

const isDone = (trial: Trial | undefined): boolean => trial?.results.length === GAMES;

/** Has the bot play versions of a game, each in a sandbox of its own so that the player's game goes on. */
export class Trials {
  now: Trial | undefined;
  before: Trial | undefined;
  /** Why the last run did not finish. */
  trouble: string | undefined;
  private readonly sandboxes = new Set<Sandbox>();

  constructor(private readonly changed: () => void) {}

  get running(): boolean {
    return this.sandboxes.size > 0;
  }

  /** Plays a text. It is set beside the last other version that was played out, or else beside `original`. */
  start(text: string, original: string | undefined): void {
    const other = [this.now, this.before].find((trial) => isDone(trial) && trial?.text !== text);
    const first = original === undefined || original === text ? undefined : { text: original, results: [] };
    const before = other ?? first;
    this.before = before && { ...before, label: before.text === original ? "Original" : "Last version" };
    this.now = { text, label: "This version", results: [] };
    this.stop();
    for (const trial of [this.now, this.before]) if (trial && !isDone(trial)) this.play(trial);
    this.changed();
  }

  stop(trouble?: string): void {
    for (const sandbox of this.sandboxes) sandbox.close();
    this.sandboxes.clear();
    this.trouble = trouble;
    this.changed();
  }

  clear(): void {
    this.now = this.before = undefined;
    this.stop();
  }

  private play(trial: Trial): void {
    const take = (json: string): void => {
      for (const result of read(results, json).slice(0, GAMES - trial.results.length)) {
        const index = trial.results.length;
        trial.results.push({ ...result, index, seed: `1-${index}` });
      }
      if (isDone(trial) && this.sandboxes.delete(sandbox)) sandbox.close();
      this.changed();
    };
    const sandbox: Sandbox = new Sandbox(PATIENCE.trial, {
      channels: {
        plan: (json) => (trial.bot ??= read(plan, json).bot),
        results: take,
        fault: (json) => this.stop(`The bot cannot play: ${read(problems, json)[0]?.message}`),
      },
      stopped: (reason) => this.stop(`${reason} The bot had finished ${trial.results.length} games.`),
    });
    this.sandboxes.add(sandbox);
    sandbox.send({ type: "trial", source: sourceOf(trial.text) });
  }
}
