import type { Store, StoredRun } from "@delvekit/save";
import type { GameDefinition } from "../game/definition";
import type { Resume } from "../host/options";
import { needRun } from "./export";
import { AUTOSAVE, readRun } from "./history";
import { factsIn, follows, orNothing, type Restored, recordingIn, restoreRun } from "./restore";
import { ABANDONED, disqualify, part, type Run, startArguments } from "./run";

/** A run that has been read, and compared with what the store knows of it. Nothing has been written yet. */
export interface Found extends Restored {
  /** The slot that it goes on in. `snapshot` is set only if that holds this very moment. */
  readonly place?: StoredRun;
  /** Deletes the save that it came from. */
  readonly consume?: () => Promise<void>;
}

export function isExclusive({ presentation }: GameDefinition, { game }: Run): boolean {
  return presentation.saving?.deleteOnRestore?.(game.world) ?? false;
}

/** A copy takes its run's slot only if it has all that the slot has. Otherwise it goes on as a run of its own. */
function placeCopy(definition: GameDefinition, copy: Restored, stored: StoredRun | undefined): Found {
  const { run } = copy;
  const { facts } = run;
  if (!stored) return copy;
  const ending = factsIn(stored)?.ending;
  if (ending ? ending.by === facts.ending?.by : follows(run, recordingIn(stored))) {
    facts.ending = ending ?? facts.ending;
    return { ...copy, place: stored };
  }
  part(facts);
  if (ending && ending.outcome !== ABANDONED) disqualify(facts, "it is a copy of a game that has already ended");
  else if (isExclusive(definition, run)) disqualify(facts, "it is an older copy of a game that has gone on");
  return copy;
}

/** Reads a run's own slot, and then what a page noted as it went, if that is further on. */
function inOwnSlot(definition: GameDefinition, stored: StoredRun, unwritten: string | undefined): Found {
  const own = restoreRun(definition.ruleset, stored);
  const { facts } = own.run;
  if (!own.named) facts.id = stored.slot;
  else if (facts.id !== stored.slot) part(facts, stored.slot);
  const late = unwritten === undefined ? undefined : orNothing(() => restoreRun(definition.ruleset, unwritten));
  if (late?.run.facts.id !== facts.id) return { ...own, place: stored };
  // An ending stands, and only the reading of its messages can have gone further.
  if (facts.ending)
    return { ...own, place: stored, ...(late.run.facts.ending?.by === facts.ending.by && { log: late.log }) };
  if (follows(late.run, recordingIn(stored))) return { ...late, place: stored };
  const outrun = isExclusive(definition, own.run) || follows(own.run, late.run.game.recording());
  return outrun ? { ...own, place: stored } : placeCopy(definition, late, stored);
}

async function locate(definition: GameDefinition, store: Store, resume: Resume): Promise<Found> {
  const { ruleset } = definition;
  // A store that fails must not keep anyone from a save that they hold.
  const lookUp = (slot: string): Promise<StoredRun | undefined> =>
    readRun(store, ruleset.id, slot).catch(() => undefined);
  const asCopy = async (source: Parameters<typeof restoreRun>[1], consume?: () => Promise<void>): Promise<Found> => {
    const copy = { ...restoreRun(ruleset, source), snapshot: undefined };
    const found = placeCopy(definition, copy, await lookUp(copy.run.facts.id));
    return isExclusive(definition, found.run) ? { ...found, consume: consume ?? (async () => {}) } : found;
  };
  if ("save" in resume) return asCopy(resume.save, resume.consume);
  const { slot, unwritten } = resume;
  const stored = unwritten === undefined ? await needRun(store, ruleset.id, slot) : await lookUp(slot);
  if (!stored) return asCopy(unwritten as string);
  if (AUTOSAVE.test(slot)) return inOwnSlot(definition, stored, unwritten);
  return asCopy(stored, async () => void (await store.removeSave(ruleset.id, slot, stored.revision)));
}

/** Finds the run that a host is asked to go on with. Rejects with a `DelvekitError` if it cannot be loaded. */
export async function findRun(definition: GameDefinition, store: Store, resume: Resume): Promise<Found> {
  const found = await locate(definition, store, resume);
  const { game, facts } = found.run;
  if (!found.named && definition.layout) facts.given = startArguments(game);
  // A save without facts was scored when it ended.
  if (game.ending) facts.ending ??= { outcome: game.ending.outcome, time: 0, by: "" };
  return found;
}
