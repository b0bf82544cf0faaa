import { SCREEN_WORDS, type Signal, type Theme, type View } from "@delvekit/play";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Art } from "./art/art";

/** What every part of the screen can reach. */
export interface ScreenContext {
  /** Never rejects: a failure is shown to the player. */
  send(signal: Signal): Promise<void>;
  readonly art: Art;
  /** Whether its images have all come, or failed. */
  readonly loaded: boolean;
  readonly style: Theme["style"];
  readonly tiles: boolean;
  /** The game's own words, which makes this the speaker of `SCREEN_WORDS`. */
  readonly words: View["words"];
}

export const Shared = createContext<ScreenContext | undefined>(undefined);

/** The context of the screen that a part is on. */
export function useScreen(): ScreenContext {
  return useContext(Shared) as ScreenContext;
}

/** Says one of the screen's own phrases, in the game's words. */
export function useWords(): (name: keyof typeof SCREEN_WORDS, slots?: object) => string {
  const screen = useScreen();
  return (name, slots) => SCREEN_WORDS[name](screen, slots);
}
