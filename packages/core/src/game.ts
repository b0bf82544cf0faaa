import { hashData } from "./chance/hash";
import type { Seed } from "./chance/rng";
import type { Prompt } from "./declare/questions";
import { checkData, integer } from "./declare/schemas";
import type { GameEvent } from "./declare/tokens";
import { DelvekitError, type Problem } from "./errors";
import { Outfitting } from "./nouns/outfit";
import { copyPlain, freezeDeep } from "./plain";
import type { Ruleset } from "./ruleset";
import type { Compiled } from "./runtime/compile";
import { checkRefs } from "./runtime/compile-content";
import { answersTo, type Input, offeredCommands } from "./runtime/inputs";
import { type Awaiting, advance, awaiting, promptOf, Rejected, take } from "./runtime/loop";
import { noSuchOption } from "./runtime/mod";
import { Runtime } from "./runtime/runtime";
import { describe, rebuild, type Snapshot, takeSnapshot } from "./runtime/snapshot";
import type { Ending, WorldView } from "./world";

/** Hears each event as it happens, before any reaction, while the world is still as it was then. It must only read. */
export type Listener = (event: GameEvent, world: WorldView) => void;

/** One game in progress. */
export interface Game {
  readonly ruleset: Ruleset;
  /** The true state, hidden things included. */
  readonly world: WorldView;
  readonly awaiting: Awaiting;
  readonly prompt: Prompt | undefined;
  readonly ending: Ending | null;
  readonly score: number;
  /** The only way forward. A bad input changes nothing and gives one `Rejected` event; an exception is a bug in a rule. */
  step(input: Input, listener?: Listener): GameEvent[];
  /** Inputs that are worth trying now. Empty only when the game is over. */
  inputs(): Input[];
  /** Sixteen hex digits that stand for the whole state. */
  hash(): string;
  snapshot(): Snapshot;
  /** An independent game that goes on from this moment, with the same chance to come. */
  fork(): Game;
}

/** What fixes a game, together with its ruleset and inputs. */
export interface Start {
  readonly seed: Seed;
  /** Values by option name. The others keep their defaults. */
  readonly options?: Readonly<Record<string, unknown>>;
  /** The depth to begin at; 1 unless given. */
  readonly depth?: number;
}

export class RunningGame implements Game {
  constructor(readonly world: Runtime) {}

  get ruleset(): Ruleset {
    return this.world.ruleset;
  }

  get awaiting(): Awaiting {
    return awaiting(this.world);
  }

  get prompt(): Prompt | undefined {
    return promptOf(this.world);
  }

  get ending(): Ending | null {
    return this.world.ending;
  }

  get score(): number {
    return this.ruleset.definition.score?.(this.world) ?? 0;
  }

  step(input: Input, listener?: Listener): GameEvent[] {
    return this.run(listener, () => {
      const reason = take(this.world, input);
      if (reason !== undefined) this.world.emit(Rejected, { reason });
    });
  }

  /** Makes a change, runs the agenda until it waits again, and returns what happened. */
  run(listener: Listener | undefined, change: () => void): GameEvent[] {
    const world = this.sound();
    const events: GameEvent[] = [];
    world.events = events;
    world.listener = listener && ((event) => listener(event, world));
    // Stays set if a rule throws: the state is then half changed, and must be neither played on nor saved.
    world.stepping = true;
    change();
    advance(world);
    world.stepping = false;
    world.listener = undefined;
    return events;
  }

  private sound(): Runtime {
    if (this.world.stepping) throw new Error("this game is in the middle of a step, or a rule threw during one");
    return this.world;
  }

  inputs(): Input[] {
    switch (this.awaiting) {
      case "nothing":
        return [];
      case "continue":
        return [{ do: "continue" }];
      case "answer":
        return answersTo(this.world, this.prompt as Prompt);
      case "tick":
        return [{ do: "tick" }, ...offeredCommands(this.world).map((command) => ({ do: "tick", actions: [command] }))];
      case "action":
        return offeredCommands(this.world);
    }
  }

  hash(): string {
    return hashData(describe(this.sound()));
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.sound());
  }

  fork(): Game {
    return new RunningGame(rebuild(this.world.ruleset, this.snapshot()));
  }
}

/** Every option's value: the given ones, checked, and defaults for the rest. */
export function resolveOptions(
  ruleset: Compiled,
  given: Start["options"],
  problems: Problem[],
): Record<string, unknown> {
  const options: Record<string, unknown> = {};
  for (const name of Object.keys(given ?? {}))
    if (!ruleset.options.has(name)) problems.push(noSuchOption(name, ruleset.options));
  for (const { name, schema, default: fallback } of ruleset.options.values()) {
    const written = given && Object.hasOwn(given, name) && given[name] !== undefined ? given[name] : fallback;
    options[name] = copyPlain(checkData(schema, written, ["options", name], problems));
    checkRefs(ruleset, schema, options[name], ["options", name], problems);
  }
  return freezeDeep(options);
}

const depthSchema = integer(1, 1_000_000);

/** Starts a game and runs it up to its first input. Throws a `DelvekitError` if an option is wrong. */
export function startGame(ruleset: Ruleset, { seed, options, depth = 1 }: Start, listener?: Listener): Game {
  const problems: Problem[] = [];
  const compiled = ruleset as Compiled;
  if (typeof seed !== "string" && !Number.isFinite(seed))
    problems.push({ path: ["seed"], message: "expected text or a number" });
  checkData(depthSchema, depth, ["depth"], problems);
  const world = new Runtime(compiled, String(seed), resolveOptions(compiled, options, problems));
  if (problems.length > 0) throw new DelvekitError(problems);
  const game = new RunningGame(world);
  game.run(listener, () => {
    for (const slice of compiled.slices) if (!slice.perLevel) world.setSlice(slice, slice.initial(world));
    // Nobody is there yet to hear of the starting kit.
    const hear = world.listener;
    world.listener = undefined;
    world.player = ruleset.definition.player(world, depth);
    world.emit(Outfitting, {});
    world.listener = hear;
    world.enterLevel(ruleset.definition.levels.first?.(world, depth) ?? depth);
  });
  return game;
}
