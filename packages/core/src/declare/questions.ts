import type { Direction, Point, Ways } from "@delvekit/grid";
import type { World, WorldView } from "../world";
import type { Entity, Schema } from "./schemas";
import { type Token, token } from "./tokens";

/** What may be answered, for each kind of question. */
export interface Limits {
  /** `disabled` choices are shown, and refused. */
  choice: { readonly choices: readonly string[]; readonly disabled?: readonly string[] };
  direction: { readonly ways: Ways };
  item: { readonly items: readonly Entity[] };
  /** A cell on the map, at most `range` steps from `origin`. */
  cell: { readonly origin: Point; readonly range: number; readonly ways: Ways };
  /** Printable text of at most `maxLength` characters; it may be empty. */
  text: { readonly maxLength: number };
  number: { readonly min: number; readonly max: number };
}

/** The type of the answer to each kind of question. */
export interface Answers {
  choice: string;
  direction: Direction;
  item: Entity;
  cell: Point;
  text: string;
  number: number;
}

/** A kind of question, with its limits. */
export type Asking = { [Kind in keyof Limits]: { readonly kind: Kind } & Limits[Kind] }[keyof Limits];

/** The question that a game is waiting on. */
export type Prompt = Asking & {
  /** An answer must quote this, so that one meant for an earlier prompt is refused. */
  readonly id: number;
  /** The name of the question token. */
  readonly question: string;
  /** What was passed to `world.ask`. */
  readonly about: unknown;
  readonly cancellable: boolean;
};

/** How a question is asked and what its answer does. `About` is plain data that waits with it. */
export interface QuestionDefinition<Kind extends keyof Limits, About> {
  readonly kind: Kind;
  /** Checks `about` in saves, and lets migrations follow the content that it names. */
  readonly schema?: Schema<About>;
  limits(world: WorldView, about: About): Limits[Kind];
  answered(world: World, answer: Answers[Kind], about: About): void;
  /** Without this, the question cannot be cancelled. Cancelling ends the player's activity. */
  cancelled?(world: World, about: About): void;
}

/** Something that the player can be asked in the middle of a turn. */
export interface Question<About = void> extends Token<"question">, QuestionDefinition<keyof Limits, About> {}

/** Declares a question. `world.ask` puts it on the agenda, which then waits for the answer. */
export function question<Kind extends keyof Limits, About = void>(
  name: string,
  definition: QuestionDefinition<Kind, About>,
): Question<About> {
  return Object.assign(token("question", name), definition);
}
