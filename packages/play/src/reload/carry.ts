import { Rejected, type Ruleset, reasonOf, restoreGame, startGame } from "@delvekit/core";
import {
  decodeRecording,
  encodeRecording,
  type OpenRecorder,
  type Recording,
  recordGame,
  saveGame,
} from "@delvekit/save";
import type { Host } from "../host/options";
import { orNothing, restoreRun } from "../run/restore";
import { newRunId, type Run, type Sight, wholeText } from "../run/run";

const WHY = "its rules were edited";

/** A game in progress as plain data, which can outlast its host and its thread. */
export interface GameProgress {
  readonly seed: string;
  /** Left out if there is nothing to carry on: no move has been made, or the game is over. */
  readonly game?: { readonly save: string; readonly recording: string };
}

/** What became of a game under edited rules. Give `seed` and `resume` to `createHost`. */
export interface Carried {
  /** It goes on from its `state`, or from as many of its `inputs` as could be played again, or begins `anew`. */
  readonly how: "state" | "inputs" | "anew";
  /** The same in words, with the reason. */
  readonly says: string;
  readonly seed: string | undefined;
  readonly resume?: { readonly save: string };
  /** The inputs that led to the state, under whatever rules. The game's own recording begins after them. */
  readonly earlier?: string;
}

/** A recording with the earlier one before it, if that leads to its start. */
function joined(earlier: Recording | undefined, later: Recording): Recording {
  if (!earlier || earlier.checkpoints.at(-1)?.[1] !== later.checkpoints[0]?.[1]) return later;
  return { ...later, start: earlier.start, inputs: [...earlier.inputs, ...later.inputs] };
}

/**
 * A host's game, or undefined if none has begun. After a rule has thrown, it is the game just before that step. `carried`
 * is what the host was started from, if it came by `carryOver`.
 */
export function progressOf(host: Host, carried?: Carried): GameProgress | undefined {
  const game = host.game as OpenRecorder | undefined;
  if (!game) return undefined;
  const { seed } = game.world;
  const sound = game.recording().crash === null ? game : game.rewind(game.steps - 1);
  if (sound.ending || (sound.steps === 0 && !("snapshot" in sound.start))) return { seed };
  const earlier = carried?.earlier === undefined ? undefined : decodeRecording(carried.earlier);
  const recording = encodeRecording(joined(earlier, sound.recording()));
  return { seed, game: { save: host.save() ?? saveGame(sound), recording } };
}

function saveOf({ game, notes, facts }: Run, log: Sight["log"] = { log: [], current: 0 }): { save: string } {
  const about = `Depth ${game.world.level.depth}, turn ${game.world.turn}`;
  return {
    save: wholeText({ game, notes, facts: { id: newRunId(), given: facts.given, unscored: WHY } }, { about, log }),
  };
}

/** Plays inputs until one is rejected, makes a rule throw, or would end the game. */
function replayed(ruleset: Ruleset, { start, inputs }: Recording): OpenRecorder {
  const game =
    "snapshot" in start
      ? recordGame(restoreGame(ruleset, start.snapshot))
      : recordGame(startGame(ruleset, start), { start });
  for (const input of inputs) {
    const events = orNothing(() => game.step(input));
    if (!events || game.ending) return game.rewind(game.steps - 1);
    if (events[0]?.type === Rejected.name) break;
  }
  return game;
}

/**
 * Carries a game over to edited rules: from its present state where that still loads, and otherwise by playing its inputs
 * again as far as they go. Such a game is never scored.
 */
export function carryOver(ruleset: Ruleset, progress: GameProgress | undefined): Carried {
  const seed = progress?.seed;
  if (!progress?.game) return { how: "anew", says: "Reloaded, and began anew.", seed };
  const recording = decodeRecording(progress.game.recording);
  let misfit: string;
  try {
    const { run, log } = restoreRun(ruleset, progress.game.save);
    // Its recording would not lead here under these rules.
    run.game.restart();
    const checkpoints = [[0, run.game.hash()] as const];
    const says = `Reloaded, and carried on from turn ${run.game.world.turn}.`;
    return {
      how: "state",
      says,
      seed,
      resume: saveOf(run, log),
      earlier: encodeRecording({ ...recording, checkpoints }),
    };
  } catch (error) {
    misfit = `the state no longer loads (${reasonOf(error).split("\n")[0]})`;
  }
  const game = recording.game === ruleset.id ? orNothing(() => replayed(ruleset, recording)) : undefined;
  if (!game) return { how: "anew", says: `Reloaded, and began anew: ${misfit}.`, seed };
  const says = `Reloaded, and replayed ${game.steps} of ${recording.inputs.length} inputs: ${misfit}.`;
  return { how: "inputs", says, seed, resume: saveOf({ game, notes: {}, facts: { id: "", given: [] } }) };
}
