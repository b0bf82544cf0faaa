import games from "virtual:games";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { openFile } from "../files";
import { addressOf, faultIn, type PageProps } from "../site";
import { Fault, FilePicker, Frame } from "./frame";
import { SavedGames } from "./saved-games";
import { Showcase } from "./showcase";
import { Update } from "./update";

const PICTURES = import.meta.glob<string>("../pictures/*.webp", { eager: true, import: "default" });

const PROMISES = [
  ["A seed is a promise", "The same seed and the same moves give the same game, in any browser and in a terminal."],
  ["Any moment keeps", "Close the tab and come back, carry a save to the command line, or scrub through a replay."],
  ["Rules are data", "Each game here is a configuration of one TypeScript engine. Load a mod, or build your own."],
];

const WAYS = [
  ["#/games", "Play", `${games.length} whole games`],
  ["manual/", "Learn", "a manual that runs"],
  ["manual/workshop/", "Workshop", "change a rule, live"],
];

type Entry = (typeof games)[number];

function GameCard({ game, query }: { game: Entry; query: Record<string, string> }): VNode {
  const setup = game.scored ? "Options and scores" : "Options";
  return (
    <li class="card">
      <img src={PICTURES[`../pictures/${game.id}.webp`]} alt="" />
      <div>
        <h3>{game.title}</h3>
        <p>{game.about}</p>
        <div class="actions">
          <a class="button main" href={addressOf("play", game.id, query)} aria-label={`Play ${game.title}`}>
            Play
          </a>
          <a class="button" href={addressOf("setup", game.id, query)} aria-label={`${setup} for ${game.title}`}>
            {setup}
          </a>
        </div>
      </div>
    </li>
  );
}

/** The games, and the seed that they start from. */
function Games({ title, go }: { title: string; go: PageProps["go"] }): VNode {
  const [seed, setSeed] = useState("");
  const [fault, setFault] = useState("");
  const open = (file: File): Promise<void> => openFile(file, go).catch((error) => setFault(faultIn(file, error)));
  const today = (): void => setSeed(new Date().toISOString().slice(0, 10));
  const query: Record<string, string> = seed.trim() ? { seed: seed.trim() } : {};
  const first = games[0] as Entry;
  const start = (event: Event): void => {
    event.preventDefault();
    go(addressOf("play", first.id, query));
  };
  return (
    <section class="library" aria-labelledby="library">
      <h2 id="library">{title}</h2>
      <p>Nothing to install. Pick a seed, go down, and send a friend the very same dungeon.</p>
      <form class="actions" onSubmit={start}>
        <label class="seed">
          Seed
          <input
            value={seed}
            placeholder="random"
            maxLength={200}
            autocapitalize="off"
            spellcheck={false}
            enterKeyHint="go"
            aria-describedby="seeding"
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <button type="button" onClick={today}>
          Today's seed (UTC)
        </button>
        <FilePicker label="Open a save or recording" pick={open} />
      </form>
      <small id="seeding">
        Every game below takes the seed, and Enter starts {first.title}. Today's changes at midnight UTC, for everyone
        at once.
      </small>
      <Fault text={fault} />
      <ul class="games" aria-label="Games">
        {games.map((game) => (
          <GameCard key={game.id} game={game} query={query} />
        ))}
      </ul>
    </section>
  );
}

/** The player's page: the runs to go on with, and the games. */
export function Library({ store, go }: PageProps): VNode {
  return (
    <Frame>
      <Update />
      <h1 class="title">Play</h1>
      <SavedGames store={store} />
      <Games title="A new game" go={go} />
    </Frame>
  );
}

/** What Delvekit is, a game beside its source, the runs to go on with, and the games. */
export function Home({ store, go }: PageProps): VNode {
  return (
    <Frame>
      <Update />
      <div class="hero">
        <h1>
          Write the rules. <em>Get the roguelike.</em>
        </h1>
        <p>
          Delvekit is a roguelike engine for TypeScript. Your monsters, items and levels are a few typed rows. It brings
          the interface, saves, replays and bots, in a terminal and in a browser.
        </p>
        <div class="ways">
          {WAYS.map(([href, title, text], index) => (
            <a key={href} class={index === 0 ? "button main" : "button"} href={href}>
              <b>{title}</b> <span>{text}</span>
            </a>
          ))}
        </div>
      </div>
      <SavedGames store={store} />
      <Showcase />
      <Games title="Made with it" go={go} />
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
