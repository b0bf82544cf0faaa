import type { Game, Input } from "@delvekit/core";
import { type OpenRecorder, recordGame } from "@delvekit/save";
import type { Settings, Text } from "../protocol";
import type { Edit } from "./edits";
import { commandText, type Trace, trace } from "./trace";

/** Play between two edits. Its recording begins just after the first. */
interface Stretch {
  readonly game: OpenRecorder;
  readonly edit?: Edit;
}

/** Traces kept for looking again. */
const MOST_TRACES = 64;

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether a game's recording leads to it. One in which a rule has thrown has no state to compare. */
function replaysTrue(game: OpenRecorder): boolean {
  const hash = orNothing(() => game.hash());
  return hash === undefined || orNothing(() => game.rewind(game.steps).hash()) === hash;
}

/**
 * The line of steps and edits that led to a host's game, and any that it has gone back from. Nothing is noted during
 * play: recordings hold it all, and a step is traced by playing it again.
 */
export class History {
  private stretches: Stretch[];
  private traces = new Map<string, Trace & { cause: Text }>();
  /** The recorder that stands at the present place: the host's own, or a copy that is kept in step with it. */
  private present: { readonly game: OpenRecorder; readonly at: number };
  /** The host's game as it was when last looked at. */
  private seen: { readonly game: OpenRecorder; readonly start: unknown; readonly steps: number };

  constructor(game: OpenRecorder) {
    // A save may have been made under other rules. Then the line begins here, since its past would play out otherwise.
    const own = replaysTrue(game) ? game : recordGame(game.fork());
    this.stretches = [{ game: own }];
    this.present = { game: own, at: own.steps };
    this.seen = { game, start: game.start, steps: game.steps };
  }

  get at(): number {
    return this.present.at;
  }

  get last(): number {
    return this.stretches.reduce((sum, { game }) => sum + game.steps + 1, -1);
  }

  /** Catches up with the host's game. False if that is another one. Play from an earlier moment drops all that came after. */
  follow(game: OpenRecorder): boolean {
    const { seen } = this;
    if (game !== seen.game || game.start !== seen.start) return false;
    if (game.steps === seen.steps) return true;
    const { game: own, at } = this.present;
    if (own !== game) for (const input of game.since(seen.steps).inputs) orNothing(() => own.step(input));
    this.branch();
    this.present = { game: own, at: at + game.steps - seen.steps };
    this.seen = { ...seen, steps: game.steps };
    return true;
  }

  /** Notes that the host now has this game, which stands at that place. */
  arrive(game: OpenRecorder, at: number): void {
    this.present = { game, at };
    this.seen = { game, start: game.start, steps: game.steps };
  }

  /** Adds an input after the present, and returns the game that it made. If a rule throws, nothing has changed. */
  played(input: Input): OpenRecorder {
    const game = this.gameAt(this.at);
    game.step(input);
    this.present = { game, at: this.at };
    this.branch();
    this.arrive(game, this.at + 1);
    return game;
  }

  /** Adds an edit after the present, with the game that it made. */
  edited(edit: Edit, game: OpenRecorder): void {
    this.branch();
    this.stretches.push({ game, edit });
    this.arrive(game, this.at + 1);
  }

  /** A new recorder that stands at a place. */
  gameAt(at: number): OpenRecorder {
    const { index, step } = this.locate(at);
    return (this.stretches[index] as Stretch).game.rewind(step);
  }

  /** What led to a place from the one before. */
  traceOf(at: number, detail: Settings["detail"]): (Trace & { cause: Text }) | undefined {
    const key = `${at} ${detail}`;
    const known = this.traces.get(key);
    if (known || at < 1) return known;
    const { index, step } = this.locate(at);
    const { game, edit } = this.stretches[index] as Stretch;
    const before = this.gameAt(at - 1);
    const input = step > 0 ? (game.since(step - 1).inputs[0] as Input) : undefined;
    const cause = input ? commandText(before.world, input) : [(edit as Edit).says];
    const change = (copy: Game): void => void (input ? copy.step(input) : edit?.apply(copy));
    const traced = { ...trace(before, change, detail), cause };
    if (this.traces.size >= MOST_TRACES) this.traces.delete(this.traces.keys().next().value as string);
    this.traces.set(key, traced);
    return traced;
  }

  private locate(at: number): { index: number; step: number } {
    let [index, step] = [0, at];
    for (const { game } of this.stretches.slice(0, -1)) {
      if (step <= game.steps) break;
      [index, step] = [index + 1, step - game.steps - 1];
    }
    return { index, step };
  }

  /** Makes the present the end of the line. */
  private branch(): void {
    const { game, at } = this.present;
    const { index } = this.locate(at);
    const stretch = this.stretches[index] as Stretch;
    if (stretch.game === game && index === this.stretches.length - 1) return;
    this.stretches = [...this.stretches.slice(0, index), { ...stretch, game }];
    this.traces = new Map();
  }
}
