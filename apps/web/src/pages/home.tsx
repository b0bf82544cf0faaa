import games from "virtual:games";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openFile } from "../files";
import { addressOf, type PageProps, reasonOf } from "../site";
import { FilePicker, Frame } from "./frame";
import { SavedGames } from "./saved-games";

const PICTURES = import.meta.glob<string>("../pictures/*.webp", { eager: true, import: "default" });

const PROMISES = [
  ["A seed is a promise", "The same seed and the same moves give the same game, in any browser and in a terminal."],
  ["Any moment keeps", "Close the tab and come back, carry a save to the command line, or scrub through a replay."],
  ["Rules are data", "Each game here is a configuration of one TypeScript engine. Load a mod, or build your own."],
];

function GameCard({ game, seed }: { game: (typeof games)[number]; seed: string }): VNode {
  const query: Record<string, string> = seed ? { seed } : {};
  return (
    <li class="card">
      <img src={PICTURES[`../pictures/${game.id}.webp`]} alt="" />
      <div>
        <h2>{game.title}</h2>
        <p>{game.about}</p>
        <div class="actions">
          <a class="button main" href={addressOf("play", game.id, query)} aria-label={`Play ${game.title}`}>
            Play
          </a>
          <a
            class="button"
            href={addressOf("setup", game.id, query)}
            aria-label={`Options and scores for ${game.title}`}
          >
            Options and scores
          </a>
        </div>
      </div>
    </li>
  );
}

/** The games, the seed that they start from, and the saves to go on with. */
export function Home({ store, go }: PageProps): VNode {
  const [seed, setSeed] = useState("");
  const [fault, setFault] = useState("");
  const open = (file: File): Promise<void> =>
    openFile(file, go).catch((error) => setFault(`${file.name}: ${reasonOf(error)}`));
  const today = (): void => setSeed(new Date().toISOString().slice(0, 10));
  return (
    <Frame>
      <div class="hero">
        <h1>
          Five roguelikes, <em>one engine</em>
        </h1>
        <p>Nothing to install. Pick a seed, go down, and send a friend the very same dungeon.</p>
        <div class="actions">
          <label class="seed">
            Seed
            <input
              value={seed}
              placeholder="random"
              maxLength={200}
              autocapitalize="off"
              spellcheck={false}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
          <button type="button" onClick={today}>
            Today's seed
          </button>
          <FilePicker label="Open a save or recording" pick={open} />
        </div>
        <p class="error" role="alert">
          {fault}
        </p>
      </div>
      <SavedGames store={store} />
      <ul class="games" aria-label="Games">
        {games.map((game) => (
          <GameCard key={game.id} game={game} seed={seed.trim()} />
        ))}
      </ul>
      <div class="promises">
        {PROMISES.map(([title, text]) => (
          <div key={title}>
            <h2>{title}</h2>
            <p>{text}</p>
          </div>
        ))}
      </div>
    </Frame>
  );
}
