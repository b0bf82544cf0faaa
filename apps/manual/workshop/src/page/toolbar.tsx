import type { VNode } from "preact";
import { EXAMPLES } from "../examples";
import { GAMES } from "../limits";
import { isLinked, keptNames } from "../work/drafts";
import type { Workshop } from "./workshop";

const GROUPS = { tutorial: "Tutorial", recipes: "Recipes", link: "From links" };

function Picker({ shop }: { shop: Workshop }): VNode {
  const kept = keptNames();
  const names = [...new Set([...EXAMPLES.keys(), ...kept, shop.draft.name])];
  const groups = Object.entries(GROUPS).map(([folder, label]) => ({
    label,
    members: names.filter((name) => name.startsWith(`${folder}/`)),
  }));
  return (
    <select aria-label="Example" value={shop.draft.name} onChange={(event) => shop.choose(event.currentTarget.value)}>
      {groups.map(
        ({ label, members }) =>
          members.length > 0 && (
            <optgroup key={label} label={label}>
              {members.map((name) => (
                <option key={name} value={name}>
                  {isLinked(name) ? name.replace("/", " ") : name.slice(name.indexOf("/") + 1)}
                  {kept.includes(name) && !isLinked(name) ? " (edited)" : ""}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </select>
  );
}

/** The choice of a text, and what can be done with it. */
export function Toolbar({ shop }: { shop: Workshop }): VNode {
  const { name, text, original, held } = shop.draft;
  const failed = (error: Error): void => shop.tell({ text: error.message, bad: true });
  return (
    <header class="toolbar">
      <nav aria-label="Site">
        <a class="home" href="../../">
          Delvekit
        </a>
        <h1>Workshop</h1>
        <a href="../">Manual</a>
      </nav>
      <div class="choice">
        <Picker shop={shop} />
        {isLinked(name) && text === original ? (
          <button type="button" onClick={() => shop.discard()}>
            Discard
          </button>
        ) : (
          <button type="button" disabled={text === original} onClick={() => shop.reset()}>
            Reset
          </button>
        )}
      </div>
      <div class="actions">
        <button type="button" class="main" disabled={held} onClick={() => shop.tryOut()}>
          Bot plays {GAMES} games
        </button>
        <button type="button" onClick={() => shop.share().catch(failed)}>
          Share
        </button>
        <button type="button" onClick={() => shop.download().catch(failed)}>
          Download
        </button>
      </div>
    </header>
  );
}

/** What the user must know before going on: a link that waits, and the latest note. */
export function Notes({ shop }: { shop: Workshop }): VNode {
  const { note, draft } = shop;
  return (
    <div class="notes" role="status">
      {draft.held && (
        <div class="note held">
          <p>
            This code came in a link, and has not run. It would run in a sandbox, away from your saves and the network.
          </p>
          <button type="button" class="main" onClick={() => shop.allow()}>
            Run it
          </button>
        </div>
      )}
      {note && (
        <div class={note.bad ? "note bad" : "note"}>
          <p>{note.text}</p>
          {note.link && (
            <input aria-label="Link" readOnly value={note.link} onFocus={(event) => event.currentTarget.select()} />
          )}
          <button type="button" onClick={() => shop.tell(undefined)}>
            Close
          </button>
        </div>
      )}
    </div>
  );
}
