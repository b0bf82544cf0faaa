import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { MOST_TEXT } from "../limits";
import type { Problem } from "../protocol";
import { TypeService } from "../types/service";
import { typeHelp } from "./help";
import { placeOf } from "./place";
import { THEME } from "./theme";

/** Milliseconds of rest before types are checked. The game has the processor first. */
const TYPES_MS = 700;

/** A problem as the list under the editor shows it. */
export interface Marked {
  readonly message: string;
  readonly kind: "error" | "type";
  readonly place?: { readonly line: number; readonly from: number; readonly to: number };
}

/** What the editor's owner hears. */
export interface EditorEvents {
  edited(text: string): void;
  /** The problems on show have changed. */
  marked(): void;
  /** An edit was turned down for its size. */
  tooLong(): void;
  /** The user asks to go to the game. */
  play(): void;
}

/** The text, with its problems at their lines. */
export class Editor {
  readonly view = new EditorView();
  private readonly types = new TypeService();
  private readonly extensions: Extension;
  private errors: Marked[] = [];
  private typeErrors: Marked[] = [];
  /** The text that the type errors belong to. */
  private checked = "";
  private due: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly events: EditorEvents) {
    const handled = (run: () => void) => (): boolean => {
      run();
      return true;
    };
    this.extensions = [
      Prec.high(keymap.of([{ key: "Mod-Enter", run: handled(events.play) }])),
      // Each edit is kept as it is made, but hands save by habit.
      keymap.of([indentWithTab, { key: "Mod-s", run: () => true }]),
      basicSetup,
      javascript({ typescript: true }),
      lintGutter(),
      typeHelp(this.types),
      THEME,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "The game's TypeScript. Escape and then Tab leaves it",
        tabindex: "0",
      }),
      EditorState.transactionFilter.of((change) => {
        if (!change.docChanged || change.newDoc.length <= Math.max(MOST_TEXT, change.startState.doc.length))
          return change;
        events.tooLong();
        return [];
      }),
      EditorView.updateListener.of(({ docChanged, focusChanged, view }) => {
        if (docChanged) events.edited(this.text);
        // The compiler is large, so it is fetched only for those who come to the text.
        if (docChanged || (focusChanged && view.hasFocus)) this.checkTypesSoon();
      }),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** What went wrong in running it, and then type errors on other lines. */
  get problems(): readonly Marked[] {
    const taken = new Set(this.errors.map(({ place }) => place?.line));
    return [...this.errors, ...this.typeErrors.filter(({ place }) => !taken.has(place?.line))];
  }

  /** Begins on another text, with no history. */
  open(text: string): void {
    [this.errors, this.typeErrors] = [[], []];
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Changes the whole text, as an edit that can be undone. */
  replace(insert: string): void {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    if (insert !== this.text) this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Marks what went wrong in running the present text. */
  mark(problems: readonly Problem[]): void {
    this.errors = problems.map((problem) => this.marked("error", problem.message, placeOf(this.view.state, problem)));
    this.draw();
  }

  goTo({ place }: Marked): void {
    const anchor = Math.min(place?.from ?? 0, this.view.state.doc.length);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  private marked(kind: Marked["kind"], message: string, span: { from: number; to: number } | undefined): Marked {
    const place = span && { from: span.from, to: span.to, line: this.view.state.doc.lineAt(span.from).number };
    return { kind, message, place };
  }

  private draw(): void {
    const diagnostics = this.problems.flatMap(({ kind, message, place }): Diagnostic[] =>
      place && place.to <= this.view.state.doc.length
        ? [{ from: place.from, to: place.to, message, severity: kind === "type" ? "warning" : "error" }]
        : [],
    );
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    this.events.marked();
  }

  private checkTypesSoon(): void {
    clearTimeout(this.due);
    if (this.checked !== this.text) this.typeErrors = [];
    this.due = setTimeout(async () => {
      const { text } = this;
      const faults = (await this.types.ask("faults", text, 0)) ?? [];
      if (text !== this.text) return;
      this.checked = text;
      this.typeErrors = faults.map((fault) => this.marked("type", fault.message, fault));
      this.draw();
    }, TYPES_MS);
  }
}
