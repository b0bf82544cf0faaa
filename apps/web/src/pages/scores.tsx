import { reasonOf } from "@delvekit/core";
import { fateOf, type ListedRun, listRuns, runOfScore } from "@delvekit/play";
import type { Store, StoredScore } from "@delvekit/save";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf } from "../site";

/** A game's scoreboard. Each seed is a link to that dungeon, and each run that is kept can be watched. */
export function Scores({ store, game }: { store: Store; game: string }): VNode {
  const [scores, setScores] = useState<readonly StoredScore[]>([]);
  const [runs, setRuns] = useState<readonly ListedRun[]>([]);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useEffect(() => void store.listScores(game).then(setScores, (error) => setFault(reasonOf(error))), [game]);
  // Without the history, the board is still worth showing.
  useEffect(() => void listRuns(store, game).then(setRuns, () => {}), [game]);
  const replayOf = (row: StoredScore): VNode | undefined => {
    const run = runOfScore(runs, row);
    return (
      run && (
        <a class="button" href={addressOf("watch", game, { slot: run.slot })}>
          Watch
        </a>
      )
    );
  };
  return (
    <section class="sheet" aria-labelledby="scores">
      <h2 id="scores">Best games</h2>
      {scores.length === 0 ? (
        <p>{fault ?? "None yet in this browser."}</p>
      ) : (
        <ol class="scores">
          {scores.map((row) => (
            <li key={row.id}>
              <b>{row.score}</b>
              <div>
                {row.name}
                <p>{`${fateOf(row)} at depth ${row.depth}`}</p>
                <a href={addressOf("play", game, { seed: row.seed })}>Seed {row.seed}</a>
              </div>
              {replayOf(row)}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
