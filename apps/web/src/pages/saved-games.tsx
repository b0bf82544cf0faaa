import games from "virtual:games";
import { reasonOf } from "@delvekit/core";
import { type ListedRun, listRuns } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../files";
import { addressOf, loadGame } from "../site";

/** Runs that are listed before "Show all". */
const RECENT = 3;

interface Actions {
  readonly exportIt: (run: ListedRun) => void;
  readonly remove: (run: ListedRun) => void;
}

function Run({ run, exportIt, remove }: { run: ListedRun } & Actions): VNode {
  const [asking, setAsking] = useState(false);
  const { game, slot, ending, seed } = run;
  const title = games.find(({ id }) => id === game)?.title ?? game;
  const when = new Date(ending?.time ?? run.savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const notes = [
    ending && `${ending.outcome}, score ${ending.score}`,
    when,
    seed && `seed ${seed}`,
    run.modded && "modded",
  ];
  const [page, verb] = ending ? ["watch", "Watch"] : ["play", "Continue"];
  // The second click of a double click is no answer to a question that the first has only just raised.
  const once = (work: () => void) => (event: MouseEvent) => event.detail > 1 || work();
  return (
    <li>
      <div>
        <h3>{title}</h3>
        <p>{run.about}</p>
        <small>{[...notes, run.named && slot].filter(Boolean).join(" · ")}</small>
      </div>
      <div class="actions">
        <a class="button main" href={addressOf(page, game, { slot })} aria-label={`${verb} ${title}`}>
          {verb}
        </a>
        <button type="button" onClick={() => exportIt(run)}>
          Export
        </button>
        <button type="button" aria-expanded={asking} onClick={once(() => setAsking(!asking))}>
          {asking ? "Keep it" : "Delete"}
        </button>
      </div>
      {asking && (
        <div class="actions">
          This cannot be undone.
          <button type="button" onClick={once(() => remove(run))}>
            Really delete?
          </button>
        </div>
      )}
    </li>
  );
}

interface ShelfProps extends Actions {
  readonly title: string;
  readonly runs: readonly ListedRun[];
  readonly children?: ComponentChildren;
}

function Shelf({ title, runs, children, ...actions }: ShelfProps): VNode | null {
  const [all, setAll] = useState(false);
  if (runs.length === 0) return null;
  return (
    <section class="saves" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {runs.slice(0, all ? undefined : RECENT).map((run) => (
          <Run key={`${run.game}/${run.slot}`} run={run} {...actions} />
        ))}
      </ul>
      {!all && runs.length > RECENT && (
        <button type="button" onClick={() => setAll(true)}>
          Show all {runs.length}
        </button>
      )}
      {children}
    </section>
  );
}

/** The games that can be gone on with, and those that have ended, newest first. */
export function SavedGames({ store }: { store: Store }): VNode {
  const [runs, setRuns] = useState<readonly ListedRun[]>([]);
  const [lasting, setLasting] = useState(true);
  const [fault, setFault] = useState("");
  const attempt = (work: Promise<unknown>): Promise<void> =>
    work
      .catch((error) => setFault(reasonOf(error)))
      .then(() => listRuns(store))
      .then(setRuns, (error) => setFault(reasonOf(error)));
  useEffect(() => {
    void attempt(Promise.resolve());
    Promise.resolve(navigator.storage?.persisted?.() ?? false).then(setLasting, () => setLasting(false));
  }, []);
  const exportSave = async ({ game, slot }: ListedRun): Promise<void> => {
    const [{ exportRun }, { ruleset }] = await Promise.all([import("../export-run"), loadGame(game)]);
    download(`${game}-${slot}.save`, await exportRun(store, ruleset, slot));
  };
  const actions: Actions = {
    exportIt: (run) => void attempt(exportSave(run)),
    remove: ({ game, slot, revision }) => void attempt(store.removeSave(game, slot, revision)),
  };
  return (
    <>
      <p class="error" role="alert">
        {fault && `You can still play, but there is trouble with saved games: ${fault}`}
      </p>
      <Shelf title="Continue" runs={runs.filter(({ ending }) => !ending)} {...actions} />
      <Shelf title="Recent runs" runs={runs.filter(({ ending }) => ending)} {...actions}>
        <small>The last 20 of each game are kept, and every run on a scoreboard.</small>
      </Shelf>
      {runs.length > 0 && !lasting && (
        <p class="fleeting">
          This browser has refused to keep this site's data for good, and may clear it: Safari does after seven days
          without a visit. Export any game that you care about.
        </p>
      )}
    </>
  );
}
