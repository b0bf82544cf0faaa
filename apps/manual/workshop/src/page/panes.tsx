import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GAMES } from "../limits";
import type { News } from "../live";
import { Results } from "../trial/results";
import { Notes, Toolbar } from "./toolbar";
import type { Workshop } from "./workshop";

type Props = { shop: Workshop };

/** An element that something else draws in. */
function Slot({ element, inert, ...rest }: { element: HTMLElement; class: string; inert?: boolean }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(element), [element]);
  return <div ref={holder} inert={inert} {...rest} />;
}

function wordsFor({ state, says }: News): string {
  if (state === "running") return says || "Running. Change a number or a glyph, and the game takes it at once.";
  if (state === "refused") return "Not applied. The game keeps the last rules that loaded.";
  if (state === "thrown") return `The code threw. Mend it, and the game goes on from just before. ${says}`;
  return `${says} Your text is kept.`;
}

function Code({ shop }: Props): VNode {
  const { editor, news, draft } = shop;
  return (
    <section class="code" aria-label="Code">
      <Slot class="editor" element={editor.view.dom} />
      <div class="verdict">
        <p class={`news ${news?.state ?? ""}`} role="status">
          {news ? wordsFor(news) : draft.held ? "Not running." : "Starting…"}
        </p>
        {editor.problems.length > 0 && (
          <ul class="problems" aria-label="Problems">
            {editor.problems.map((problem, i) => (
              <li key={i}>
                <button type="button" class={problem.kind} onClick={() => editor.goTo(problem)}>
                  {problem.place && <b>Line {problem.place.line}</b>} <span>{problem.message}</span>
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

function Game({ shop }: Props): VNode {
  const { draft, news, halted } = shop;
  const newSeed = (): string => Math.random().toString(36).slice(2, 8);
  return (
    <section class="play" aria-labelledby="game">
      <h2 id="game">Game</h2>
      <Slot class="table" element={shop.table} inert={draft.held || halted !== undefined} />
      {(draft.held || halted !== undefined) && (
        <div class="cover">
          <p>{halted ?? "The game shows here once you let it run."}</p>
          {news?.state === "stopped" && (
            <button type="button" class="main" onClick={() => shop.apply()}>
              Go on from just before
            </button>
          )}
        </div>
      )}
      <div class="restarts">
        <button type="button" disabled={draft.held} onClick={() => shop.restart()}>
          Restart
        </button>
        <button type="button" disabled={draft.held} onClick={() => shop.restart(newSeed())}>
          New seed
        </button>
        <span>Things on the map keep their numbers until a restart.</span>
      </div>
    </section>
  );
}

function Bot({ shop }: Props): VNode {
  const { trials } = shop;
  const { now, before, running, trouble } = trials;
  const played = (now?.results.length ?? 0) + (before?.results.length ?? 0);
  const all = before ? 2 * GAMES : GAMES;
  const done = `${played === all ? "Played" : "Stopped after"} ${now?.results.length} games`;
  return (
    <section class="bot" aria-labelledby="bot">
      <div class="heading">
        <h2 id="bot">{now?.bot ? `Bot “${now.bot}”` : "Bot"}</h2>
        {running && <progress aria-label="Games played" value={played} max={all} />}
        <p role="status">{running ? "" : `${done}${now?.text === shop.draft.text ? "" : " of an earlier text"}.`}</p>
        <button type="button" onClick={() => (running ? trials.stop() : shop.closeTrials())}>
          {running ? "Stop" : "Hide"}
        </button>
      </div>
      {trouble && (
        <p class="bad" role="alert">
          {trouble}
        </p>
      )}
      <Results of={trials} replay={(seed) => shop.restart(seed)} />
    </section>
  );
}

function Tabs({ shop }: Props): VNode {
  const faulty = shop.editor.problems.some(({ kind }) => kind === "error");
  const panes = { code: faulty ? "Code ⚠" : "Code", game: "Game", ...(shop.showsTrials && { bot: "Bot" }) };
  return (
    <nav class="tabs" aria-label="Panes">
      {Object.entries(panes).map(([pane, label]) => (
        <button
          type="button"
          key={pane}
          aria-pressed={shop.pane === pane}
          onClick={() => shop.show(pane as Workshop["pane"])}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

/** The whole page. */
export function Page({ shop }: Props): VNode {
  return (
    <>
      <Toolbar shop={shop} />
      <main class={`shows-${shop.pane}`}>
        <Notes shop={shop} />
        <Code shop={shop} />
        {shop.showsTrials && <Bot shop={shop} />}
        <Game shop={shop} />
      </main>
      <Tabs shop={shop} />
    </>
  );
}
