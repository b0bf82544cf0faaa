import { type GameResult, planRun, playGame } from "@delvekit/sim";
import { GAMES } from "../limits";
import type { Source } from "../protocol";
import { loadGame } from "./load";
import { pause, tell } from "./tell";

/** Milliseconds of play between two reports. */
const BATCH_MS = 100;

/** Has the game's first bot play the seeds that `delvekit sim` would, and tells the page of each result. */
export async function playTrial(source: Source): Promise<void> {
  const definition = await loadGame(source);
  const plan = planRun(definition);
  tell("plan", JSON.stringify({ bot: plan.bot }));
  for (let index = 0; index < GAMES; ) {
    const batch: GameResult[] = [];
    for (const until = performance.now() + BATCH_MS; index < GAMES && performance.now() < until; )
      batch.push(playGame(definition, plan, index++));
    tell("results", JSON.stringify(batch));
    await pause();
  }
}
