import { type Game, type Input, type Ruleset, restoreGame } from "@delvekit/core";
import {
  decodeRecording,
  type FileContents,
  type LoadedSave,
  loadSave,
  openReplay,
  type Recording,
  recordGame,
  type StoredRun,
} from "@delvekit/save";
import * as v from "valibot";
import type { LogState } from "../narrator/log";
import { type Facts, factsSchema, MOMENTS, type Run } from "./run";

/** The first release wrote only `notes`, `log` and `current`. */
const momentSchema = v.object({
  notes: v.record(v.string(), v.unknown()),
  log: v.array(v.string()),
  current: v.number(),
  colors: v.fallback(v.optional(v.array(v.nullable(v.pipe(v.string(), v.regex(/^#?[a-z\d]{3,7}$/i))))), undefined),
  waiting: v.optional(v.number()),
  fresh: v.optional(v.boolean()),
  run: v.fallback(v.optional(factsSchema), undefined),
});

const entrySchema = v.object({
  inputs: v.array(v.looseObject({ do: v.string() })),
  checkpoints: v.array(v.tuple([v.number(), v.string()])),
});

/** A run as it came from a file or a store. */
export interface Restored {
  readonly run: Run;
  readonly log: LogState | undefined;
  /** Whether it came with its facts. If not, its id is made from its state, so that every copy gets the same. */
  readonly named: boolean;
  /** How many steps its slot's snapshot covers, if the journal there leads up to this game and so can go on. */
  readonly snapshot: number | undefined;
  /** How many of its last moves could not be played again. */
  readonly lostSteps: number;
}

/** What comes from a file may be anything. A part that cannot be read must not cost the rest. */
export function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readMoment(data: unknown): v.InferOutput<typeof momentSchema> | undefined {
  const result = v.safeParse(momentSchema, data);
  return result.success ? result.output : undefined;
}

/** A journal's first entry is a recording's file, and each later one holds the steps since. */
export function recordingIn({ journal, text }: StoredRun): Recording | undefined {
  return orNothing(() => {
    const first = decodeRecording(journal[0] ?? JSON.parse(text.split("\n")[1] ?? "").extra.recording);
    const [inputs, checkpoints] = [[...first.inputs], [...first.checkpoints]];
    const known = new Map(inputs.map((input) => [JSON.stringify(input), input]));
    for (const entry of journal.slice(1)) {
      const { from, ...rest } = JSON.parse(entry);
      if (from !== inputs.length) return undefined;
      const steps = v.parse(entrySchema, rest);
      for (const input of steps.inputs) {
        // Equal inputs are one object, in a recording as in a recorder.
        const key = JSON.stringify(input);
        inputs.push((known.get(key) ?? known.set(key, input as Input).get(key)) as Input);
      }
      for (const checkpoint of steps.checkpoints) checkpoints.push(checkpoint);
    }
    return { ...first, inputs, checkpoints };
  });
}

/** The facts of a stored run, read without its game. */
export function factsIn({ moment, text }: StoredRun): Facts | undefined {
  return orNothing(
    () => readMoment(moment ? MOMENTS.decode(moment) : JSON.parse(text.split("\n")[1] ?? "").extra)?.run,
  );
}

/** Plays the steps that came after a snapshot. Those of an earlier version are played under its rules, from the start. */
function catchUp(ruleset: Ruleset, { game }: LoadedSave, recording: Recording, at: number): Game {
  if (recording.version !== ruleset.version) {
    const replay = openReplay(ruleset, recording);
    replay.seek(replay.length);
    return restoreGame(ruleset, replay.game.snapshot());
  }
  const copy = game.fork();
  for (const input of recording.inputs.slice(at)) copy.step(input);
  return copy;
}

/** Opens a save's text, or a slot with its journal. Throws a `DelvekitError` if the save itself cannot be loaded. */
export function restoreRun(ruleset: Ruleset, source: FileContents | StoredRun): Restored {
  const stored = typeof source === "object" && "journal" in source ? source : undefined;
  const loaded = loadSave(ruleset, stored?.text ?? (source as FileContents));
  const { at, recording: embedded } = Object(loaded.extra) as { at?: unknown; recording?: unknown };
  const inJournal = stored && stored.journal.length > 0 && typeof at === "number";
  const recording = inJournal ? recordingIn(stored) : orNothing(() => decodeRecording(embedded as string));
  const ahead = inJournal && recording ? recording.inputs.length - at : 0;
  const caughtUp =
    ahead > 0 && recording ? orNothing(() => catchUp(ruleset, loaded, recording, Number(at))) : undefined;
  const whole = recording !== undefined && (ahead === 0 || caughtUp !== undefined);
  const past = whole && recording.version === ruleset.version && recording.crash === null ? recording : undefined;

  const [latest, own] = [readMoment(orNothing(() => MOMENTS.decode(stored?.moment ?? ""))), readMoment(loaded.extra)];
  const moment = (whole && latest) || own;
  // An ending stands even if the steps that led to it are lost.
  const facts = latest?.run ?? own?.run;
  const game = recordGame(caughtUp ?? loaded.game, { past });
  return {
    run: { game, notes: moment?.notes ?? {}, facts: facts ?? { id: `auto-${game.hash()}`, given: [] } },
    log: moment,
    named: facts !== undefined,
    snapshot: inJournal && past ? at : undefined,
    lostSteps: caughtUp ? 0 : Math.max(0, ahead),
  };
}

/** Whether a game is the one that a recording leads to, or has only gone further the same way. */
export function follows({ game }: Run, earlier: Recording | undefined): boolean {
  if (!earlier || earlier.inputs.length > game.steps) return false;
  const { checkpoints, inputs } = game.recording();
  const same = (input: Input, step: number): boolean => JSON.stringify(input) === JSON.stringify(inputs[step]);
  return checkpoints[0]?.[1] === earlier.checkpoints[0]?.[1] && earlier.inputs.every(same);
}
