/** A name's type and its comment. */
export interface About {
  readonly signature: string;
  readonly comment: string;
}

/** A name that could stand at some place. */
export interface Suggestion {
  readonly name: string;
  /** As CodeMirror names its icons. */
  readonly kind: string;
  /** From 0 for the likeliest. */
  readonly rank: number;
  /** Where to import it from, if the text does not yet. */
  readonly module?: string;
}

/** What the compiler can be asked about a text, and a place in it. */
export interface Questions {
  faults(at: number): { from: number; to: number; message: string }[];
  suggestions(at: number): Suggestion[];
  detail(at: number, name: string, module: string | undefined): About | undefined;
  about(at: number): About | undefined;
}
