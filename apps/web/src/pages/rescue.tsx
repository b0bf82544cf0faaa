import type { Host } from "@delvekit/play";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../files";

/** The hosts with runs that the store has refused. They stay after their page is left, since they hold the only copy. */
const troubled = new Set<Host>();
let changed = (): void => {};

/** Offers a download whenever a host has a run that could not be stored. */
export function watchForTrouble(host: Host): void {
  const look = (): void => {
    if (host.unsaved.length > 0 === troubled.has(host)) return;
    if (!troubled.delete(host)) troubled.add(host);
    changed();
  };
  host.subscribe(look);
  look();
}

/** Whether a reload would lose a run. */
export function holdsOnlyCopy(): boolean {
  return troubled.size > 0;
}

/** A card over any page, for as long as a run is in this tab alone. */
export function Rescue(): VNode | null {
  const [, redraw] = useState({});
  useEffect(() => {
    changed = () => redraw({});
    changed();
  }, []);
  const rescue = (): void => {
    for (const host of troubled) {
      for (const run of host.unsaved) download(`${host.game?.ruleset.id}-rescued.save`, run.text());
      // A game that has been left will not get any further.
      if (host.view({ width: 0, height: 0 }).closed) troubled.delete(host);
    }
    changed();
  };
  if (troubled.size === 0) return null;
  return (
    <aside class="rescue" aria-label="Unsaved game">
      This browser is not storing your game.
      <button type="button" class="main" onClick={rescue}>
        Download the save
      </button>
    </aside>
  );
}
