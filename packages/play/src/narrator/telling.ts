import type { Color, Entity, EventType, GameEvent, Rng, WorldView } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import type { Settings } from "../ui/ui";
import type { Effect } from "../view/view";
import type { Words } from "./phrases";

/** What a message can draw on. The world is as it was when the event happened. */
export interface Teller {
  readonly world: WorldView;
  readonly settings: Readonly<Settings>;
  readonly words?: Words | undefined;
  /** The `notes` of the `Ui`, for a tally that is saved with the game. */
  readonly notes: Record<string, unknown>;
  /** How each role looked to the player, or null where it was not perceived. */
  readonly seen: GameEvent["seen"];
  /** Chance for wording alone. It never touches the game's. */
  readonly rng: Rng;
  isYou(entity: Entity | null): boolean;
  /** What the player takes it for: "orc". "you" for the player, and "something" if it is not perceived. */
  name(entity: Entity | null): string;
  /** The same with an article: "the orc". */
  the(entity: Entity | null): string;
  /** Subject and verb, agreeing: "you hit", "the orc hits", "the orc misses". */
  does(entity: Entity | null, verb: string): string;
  /** Shows a flash or a shot. A shot takes the place of the event's default one. */
  effect(effect: Effect): void;
  /** Plays a cue in place of the event's default one. `at` is dropped if it is out of sight. */
  sound(name: string, at?: Point): void;
  /** Puts the event into `View.events`, with these facts in its data. */
  reveal(facts: Readonly<Record<string, unknown>>): void;
  /** Drops keys that were typed ahead, so that the player sees this before they act. */
  flush(): void;
}

/** Text for the log. Its first letter is raised; an empty one is left out. */
export type Told =
  | string
  | {
      readonly text: string;
      readonly color?: Color;
      /** In a log with `more`, one that joins the `"next"` and one that joins the `"previous"` share a line. */
      readonly joins?: "next" | "previous";
    }
  | undefined
  | false
  | null;

/** How one type of event is put into words. */
export interface Telling {
  readonly event: string;
  words(data: unknown, teller: Teller): Told | readonly Told[];
}

/** Words for an event. */
export function tell<T>(
  type: EventType<T>,
  words: string | ((data: T, teller: Teller) => Told | readonly Told[]),
): Telling {
  return { event: type.name, words: typeof words === "string" ? () => words : words };
}

/** Marks events as needing no words, which `checkGame` otherwise reports. Core's own need no mark. */
export function untold(...types: { readonly type: "event"; readonly name: string }[]): Telling[] {
  return types.map(({ name }) => ({ event: name, words: () => undefined }));
}
