import type { Store, StoredScore } from "@delvekit/save";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, reasonOf } from "../site";

/** A game's scoreboard. Each seed is a link to that dungeon. */
export function Scores({ store, game }: { store: Store; game: string }): VNode {
  const [scores, setScores] = useState<readonly StoredScore[]>([]);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useEffect(() => void store.listScores(game).then(setScores, (error) => setFault(reasonOf(error))), [game]);
  return (
    <section class="sheet" aria-labelledby="scores">
      <h2 id="scores">Best games</h2>
      {scores.length === 0 ? (
        <p>{fault ?? "None yet in this browser."}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th>Score</th>
              <th>Who</th>
              <th>End</th>
              <th>Seed</th>
            </tr>
          </thead>
          <tbody>
            {scores.map(({ id, score, name, outcome, cause, depth, seed }) => (
              <tr key={id}>
                <td>{score}</td>
                <td>{name}</td>
                <td>{`${outcome}${cause ? ` (${cause})` : ""} at depth ${depth}`}</td>
                <td>
                  <a href={addressOf("play", game, { seed })}>{seed}</a>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
