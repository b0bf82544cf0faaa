import { attachPanel, type InspectorPanel } from "@delvekit/inspector/panel";
import { Editor } from "../editor/editor";
import { EXAMPLES, sourceOf } from "../examples";
import { MOST_TEXT } from "../limits";
import { LiveGame, type News } from "../live";
import { Trials } from "../trial/trials";
import * as drafts from "../work/drafts";
import { packText, unpackText } from "../work/link";

const FIRST = "recipes/smallest";

/** Milliseconds after a keystroke at which the text is applied. */
const REST_MS = 150;

/** Something to tell the user, above the work, until they close it. */
export interface Note {
  readonly text: string;
  readonly bad?: boolean;
  /** To be copied. */
  readonly link?: string;
}

/** The page's state, and all that can be done to it. */
export class Workshop {
  draft = drafts.draftNamed(FIRST) as drafts.Draft;
  news: News | undefined;
  note: Note | undefined;
  /** Why there is no game to play, while there is none. */
  halted: string | undefined;
  /** What a narrow window shows. */
  pane: "code" | "game" | "bot" = "code";
  showsTrials = false;
  readonly editor: Editor;
  readonly trials = new Trials(() => this.changed());
  /** Holds the game's screen and the inspector. */
  readonly table = document.createElement("div");
  private readonly panel: InspectorPanel = attachPanel(this.table, (text) => this.live.ask(text));
  private readonly live: LiveGame;
  private due: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {
    const seed = new URLSearchParams(location.search).get("seed") || "1";
    this.live = new LiveGame(this.panel.stage, seed, (news) => this.hear(news), this.panel);
    this.editor = new Editor({
      edited: (text) => this.edited(text),
      marked: changed,
      tooLong: () => this.tell({ text: `A text may have ${MOST_TEXT.toLocaleString("en")} characters.`, bad: true }),
      play: () => this.play(),
    });
    drafts.watchDrafts((name) => {
      const draft = name === this.draft.name && drafts.draftNamed(name);
      if (draft) this.takeFromOtherTab(draft);
    });
  }

  /** Opens what the address names: a link's code, or else an example, or else the last work. */
  async follow(): Promise<void> {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    const name = new URLSearchParams(location.search).get("open");
    const usual = drafts.draftNamed(drafts.lastOpened()) ?? this.draft;
    try {
      const draft = code !== null ? drafts.draftOfLink(await unpackText(code)) : name ? drafts.draftNamed(name) : usual;
      if (!draft) throw new Error(`There is no example "${name?.slice(0, 80)}".`);
      this.open(draft);
    } catch (error) {
      this.open(usual);
      this.tell({ text: (error as Error).message, bad: true });
    }
  }

  choose(name: string): void {
    const draft = drafts.draftNamed(name);
    if (!draft) return;
    history.pushState(null, "", `?open=${name}`);
    this.open(draft);
  }

  /** Lets a link's code run. */
  allow(): void {
    this.draft = { ...this.draft, held: false };
    this.keep();
    this.apply();
    this.show("game");
  }

  reset(): void {
    this.editor.replace(this.draft.original);
    this.tell({ text: "The text is as it came. Undo in the editor brings your edits back." });
  }

  /** Drops the work that came by a link. */
  discard(): void {
    drafts.dropDraft(this.draft.name);
    this.choose(FIRST);
  }

  apply(): void {
    clearTimeout(this.due);
    if (!this.draft.held) this.live.load(sourceOf(this.draft.text));
  }

  restart(seed?: string): void {
    this.live.restart(seed);
    this.play();
  }

  tryOut(): void {
    const { name, text, held } = this.draft;
    if (held) return;
    [this.showsTrials, this.pane] = [true, "bot"];
    this.trials.start(text, EXAMPLES.get(name));
  }

  closeTrials(): void {
    [this.showsTrials, this.pane] = [false, "code"];
    this.trials.stop();
  }

  show(pane: Workshop["pane"]): void {
    this.pane = pane;
    this.changed();
  }

  tell(note: Note | undefined): void {
    this.note = note;
    this.changed();
  }

  async share(): Promise<void> {
    const link = new URL(`${location.pathname}#code=${await packText(this.draft.text)}`, location.href).href;
    // Only a secure page has a clipboard.
    const copying = navigator.clipboard?.writeText(link).then(() => true);
    const copied = await copying?.catch(() => false);
    this.tell({ text: `${copied ? "Copied" : "Copy this"}. The whole text is in the link, and on no server.`, link });
  }

  async download(): Promise<void> {
    const { name, zip } = (await import("../work/starter")).starterOf(sourceOf(this.draft.text));
    const href = URL.createObjectURL(new Blob([zip], { type: "application/zip" }));
    Object.assign(document.createElement("a"), { href, download: `${name}.zip` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.tell({ text: `Unzip ${name}.zip. In its folder, run npm install, and then npm start or npm run web.` });
  }

  private play(): void {
    this.show("game");
    this.panel.stage.firstElementChild?.shadowRoot?.querySelector<HTMLElement>("[role=application]")?.focus();
  }

  private open(draft: drafts.Draft): void {
    [this.draft, this.news, this.note, this.showsTrials, this.pane] = [draft, undefined, undefined, false, "code"];
    if (!draft.held) drafts.noteOpened(draft.name);
    this.halted = undefined;
    this.live.clear();
    this.apply();
    this.editor.open(draft.text);
    this.trials.clear();
  }

  /** Two tabs on one text keep in step, so that neither writes over the other's work. */
  private takeFromOtherTab({ text }: drafts.Draft): void {
    this.draft = { ...this.draft, text };
    this.editor.replace(text);
  }

  private edited(text: string): void {
    if (text !== this.draft.text) {
      this.draft = { ...this.draft, text };
      this.keep();
    }
    clearTimeout(this.due);
    this.due = setTimeout(() => this.apply(), REST_MS);
    // Otherwise the game's answer redraws the page.
    if (this.draft.held) this.changed();
  }

  private keep(): void {
    const { name } = this.draft;
    if (!drafts.keepDraft(this.draft))
      this.tell({ text: "This browser will not keep your work. Share or download it before you leave.", bad: true });
    else if (location.hash) history.replaceState(null, "", `?open=${name}`);
    drafts.noteOpened(name);
  }

  private hear(news: News): void {
    const current = news.text === this.draft.text;
    this.news = news;
    if (news.state === "stopped") this.halted = news.says;
    else this.halted = this.live.isPlaying ? undefined : "The game shows here once its code loads.";
    // Lines of an earlier text would mislead.
    if (current) this.editor.mark(news.problems);
    else if (news.state === "thrown") this.news = { ...news, says: news.problems[0]?.message ?? "" };
    this.changed();
  }
}
