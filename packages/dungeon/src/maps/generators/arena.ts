import { digRoom, inside, LARGEST } from "../digging";
import type { Generator } from "../dungeon";
import { settle } from "../options";

/** One open room inside a wall. It has no options. */
export function arena(options: Record<string, never> = {}): Generator {
  settle("arena", {}, options);
  return {
    id: "arena",
    smallest: { width: 3, height: 3 },
    largest: LARGEST,
    finished: true,
    carve: (draft) => digRoom(draft, inside(draft)),
  };
}
