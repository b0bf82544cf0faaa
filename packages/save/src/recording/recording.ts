import type { FileContents } from "@delvekit/core";
import {
  checkData,
  DelvekitError,
  type Input,
  integer,
  type Mod,
  type Problem,
  type Snapshot,
  type Start,
} from "@delvekit/core";
import * as v from "valibot";
import { type Summary, seal, unseal } from "../format/envelope";
import { MAX_STEPS } from "../format/limits";

/** The state's hash after some number of steps. */
export type Checkpoint = readonly [step: number, hash: string];

/** A game as its start and its inputs. It plays under the ruleset version that made it. */
export interface Recording {
  readonly game: string;
  readonly version: number;
  /** How a new game was started, or the snapshot from which a loaded one went on. */
  readonly start: (Start & { readonly mod: Mod | null }) | { readonly snapshot: Snapshot };
  /** One for each step. Equal inputs are one shared object, so treat them as read-only. */
  readonly inputs: readonly Input[];
  /** In rising order, from step 0. */
  readonly checkpoints: readonly Checkpoint[];
  /** The message of what a rule threw during the last step, if one did. */
  readonly crash: string | null;
}

const TOO_LONG = `this recording is longer than the limit of ${MAX_STEPS} steps`;

/** A recording as text. Each distinct input is written once, and a run of one input takes a few bytes. */
export function encodeRecording(recording: Recording, summary?: Summary): string {
  const { game, version, start, checkpoints, crash } = recording;
  if (recording.inputs.length > MAX_STEPS) throw new DelvekitError(TOO_LONG);
  const indexes = new Map<Input, number>();
  const steps = new Uint32Array(recording.inputs.length);
  recording.inputs.forEach((input, step) => {
    if (!indexes.has(input)) indexes.set(input, indexes.size);
    steps[step] = indexes.get(input) as number;
  });
  return seal(
    { format: "delvekit-recording", game, version, summary: summary ?? { steps: steps.length } },
    { start, inputs: [...indexes.keys()], steps, checkpoints, crash },
  );
}

function bodySchema(): v.GenericSchema {
  const named = v.record(v.string(), v.unknown());
  const fresh = v.strictObject({
    seed: v.union([v.string(), v.number()]),
    options: v.optional(named),
    depth: v.optional(v.number()),
    mod: v.nullable(named),
  });
  const loaded = v.strictObject({ snapshot: named });
  return v.strictObject({
    start: v.lazy((start) => ("snapshot" in Object(start) ? loaded : fresh)),
    inputs: v.array(v.looseObject({ do: v.string() })),
    steps: v.instance(Uint32Array),
    checkpoints: v.array(v.strictTuple([integer(0), v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, "is not a hash"))])),
    crash: v.nullable(v.string()),
  });
}

/** Reads a recording of any game. Throws a `DelvekitError` with the reason if it is damaged, newer or too large. */
export function decodeRecording(contents: FileContents): Recording {
  const { header, body } = unseal(contents, "delvekit-recording");
  const damaged = (reason: string): DelvekitError => new DelvekitError(`this recording is damaged: ${reason}`);
  const problems: Problem[] = [];
  checkData(v.config(bodySchema(), { abortEarly: true }), body, [], problems);
  if (problems.length > 0) throw damaged(new DelvekitError(problems).message);
  const { start, inputs, steps, checkpoints, crash } = body as Recording & { steps: Uint32Array };
  if (steps.length > MAX_STEPS) throw new DelvekitError(TOO_LONG);
  if (steps.some((index) => index >= inputs.length)) throw damaged("a step names no input");
  const inOrder = checkpoints.every(([step], i) => step <= steps.length && step > (checkpoints[i - 1]?.[0] ?? -1));
  if (!inOrder || checkpoints[0]?.[0] !== 0) throw damaged("its checkpoints do not rise from its start to its end");
  const { game, version } = header;
  return { game, version, start, inputs: Array.from(steps, (index) => inputs[index] as Input), checkpoints, crash };
}
