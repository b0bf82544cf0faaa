import games from "virtual:games";
import type { SaveSlot, Store } from "@delvekit/save";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../files";
import { addressOf, reasonOf } from "../site";

/** Saves that are listed before "Show all". */
const RECENT = 3;

function SavedGame({ save, exportIt, remove }: { save: SaveSlot; exportIt: () => void; remove: () => void }): VNode {
  const [sure, setSure] = useState(false);
  const title = games.find(({ id }) => id === save.game)?.title ?? save.game;
  const when = new Date(save.savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const named = save.slot.startsWith("auto-") ? "" : ` · ${save.slot}`;
  return (
    <li>
      <div>
        <h3>{title}</h3>
        <p>{save.header ? save.header.summary.about : "This save is damaged."}</p>
        <small>{when + named}</small>
      </div>
      <div class="actions">
        <a
          class="button main"
          href={addressOf("play", save.game, { slot: save.slot })}
          aria-label={`Continue ${title}`}
        >
          Continue
        </a>
        <button type="button" onClick={exportIt}>
          Export
        </button>
        <button type="button" onClick={sure ? remove : () => setSure(true)} onBlur={() => setSure(false)}>
          {sure ? "Really delete?" : "Delete"}
        </button>
      </div>
    </li>
  );
}

/** The games that can be gone on with, newest first. */
export function SavedGames({ store }: { store: Store }): VNode | null {
  const [saves, setSaves] = useState<readonly SaveSlot[]>([]);
  const [all, setAll] = useState(false);
  const [fault, setFault] = useState("");
  const attempt = (work: Promise<unknown>): Promise<void> =>
    work.then(() => store.listSaves()).then(setSaves, (error) => setFault(reasonOf(error)));
  useEffect(() => void attempt(Promise.resolve()), []);
  const exportSave = async ({ game, slot }: SaveSlot): Promise<void> => {
    const stored = await store.readSave(game, slot);
    if (stored) download(`${game}-${slot}.save`, stored.text);
  };
  if (saves.length === 0 && !fault) return null;
  return (
    <section class="saves" aria-labelledby="continue">
      <h2 id="continue">Continue</h2>
      <p class="error" role="alert">
        {fault && `You can still play, but there is trouble with saved games: ${fault}`}
      </p>
      <ul>
        {saves.slice(0, all ? undefined : RECENT).map((save) => (
          <SavedGame
            key={`${save.game}/${save.slot}`}
            save={save}
            exportIt={() => attempt(exportSave(save))}
            remove={() => attempt(store.removeSave(save.game, save.slot, save.revision))}
          />
        ))}
      </ul>
      {!all && saves.length > RECENT && (
        <button type="button" onClick={() => setAll(true)}>
          Show all {saves.length}
        </button>
      )}
    </section>
  );
}
