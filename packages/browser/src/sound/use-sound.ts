import type { View } from "@delvekit/play";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Sounds } from "../options";

const KEY = "delvekit.muted";

/** The mute, which holds for all the games of a site. */
export interface Mute {
  readonly muted: boolean;
  toggle(): void;
}

/** Where storage is blocked, the choice lasts until the page is left. */
function stored(muted?: boolean): boolean {
  try {
    if (muted !== undefined) localStorage.setItem(KEY, String(muted));
    return localStorage.getItem(KEY) === "true";
  } catch {
    return !!muted;
  }
}

/** Plays each step's cues once. The synthesiser is fetched for the first of them. */
export function useSound(view: View, sounds: Sounds | false | undefined, report: (message: string) => void): Mute {
  const [muted, setMuted] = useState(() => stored());
  const heard = useRef(view.steps);
  useLayoutEffect(() => {
    const fresh = heard.current !== view.steps;
    heard.current = view.steps;
    // Until the player has touched the page, a browser would hold sounds back and then play them all at once.
    if (!fresh || muted || sounds === false || navigator.userActivation?.hasBeenActive === false) return;
    for (const cue of view.sounds ?? []) {
      import("./synth")
        .then(({ playCue }) => playCue(cue, view.map?.focus.x ?? 0, sounds))
        .catch((error: Error) => report(`the sound "${cue.name}" cannot be played: ${error.message}`));
    }
  }, [view.steps]);
  return { muted, toggle: () => setMuted(stored(!muted)) };
}
