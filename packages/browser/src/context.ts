import type { Signal, Theme } from "@delvekit/play";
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
}

export const Shared = createContext<ScreenContext | undefined>(undefined);

/** The context of the screen that a part is on. */
export function useScreen(): ScreenContext {
  return useContext(Shared) as ScreenContext;
}
