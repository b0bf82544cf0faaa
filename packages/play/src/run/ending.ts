import type { SaveSlot } from "@delvekit/save";
import type { GameDefinition } from "../game/definition";
import { listSlots, surplusOf } from "./history";
import type { Keeper } from "./keeper";
import type { Records } from "./records";
import { disqualify, type Facts } from "./run";
import { addOnce } from "./scoreboard";

function hasRival(slots: readonly SaveSlot[], { id, origin = id }: Facts): boolean {
  return slots.some(
    ({ slot, header }) => slot !== id && header?.summary.scored && (header.summary.origin ?? slot) === origin,
  );
}

/**
 * Stores an ending, and then its score. The ending goes first and says that the score is owed, so that a sudden end
 * between the two neither revives the run nor loses the score. It can be called again until all is done.
 */
export async function settle({ presentation }: GameDefinition, records: Records, keeper: Keeper): Promise<void> {
  const { facts, game } = keeper.run;
  const { store } = records;
  const { id } = game.ruleset;
  await keeper.keep(true);
  // A run that the store has never had cannot be ended elsewhere, and its scoreboard may lie in another store.
  if (keeper.stale || (keeper.known && !keeper.knownEnded)) return;
  const keep = (presentation.scores || undefined)?.keep;
  if (facts.ending?.owed) {
    await records.guard("The score could not be kept", async () => {
      if (keeper.known && store.runStore && hasRival(await listSlots(store, id), facts))
        disqualify(facts, "another copy of this game has been scored");
      const { ending } = facts;
      const row = ending?.row;
      if (!ending || !row) return;
      if (!(await records.withScoreboard((board) => addOnce(board, id, row, keep))))
        ending.note = `it is not among the best ${keep ?? 10}`;
      ending.owed = false;
    });
    await keeper.keep();
  }
  // A store without a history would offer the ended run as a save.
  if (!store.runStore && !facts.ending?.owed && !keeper.failure) keeper.retired = await keeper.release();
}

/** Settles the scores that others were cut off from, and keeps a game's history within its bounds. */
export async function tidy(id: string, records: Records, settleSlot: (slot: string) => Promise<void>): Promise<void> {
  const { store } = records;
  if (!store.runStore) return;
  const slots = await listSlots(store, id);
  for (const { slot, header } of slots) if (header?.summary.owed) await settleSlot(slot).catch(() => {});
  if (surplusOf(slots, []).length === 0) return;
  const board = await records.withScoreboard((scores) => scores.listScores(id));
  for (const { slot, revision } of surplusOf(slots, board)) await store.removeSave(id, slot, revision);
}
