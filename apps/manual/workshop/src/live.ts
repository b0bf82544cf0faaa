import { type Attachment, attachPage } from "@delvekit/browser";
import { joinSession } from "@delvekit/play";
import { loaded, problems, read } from "./guard/read";
import { Sandbox } from "./guard/sandbox";
import { reply } from "./guard/view";
import { PATIENCE } from "./limits";
import type { Loaded, Problem, Source } from "./protocol";

/** What has become of a text. */
export interface News {
  readonly text: string;
  /** `refused`: the last rules still hold. `thrown`: they are this text's, and threw. `stopped`: nothing runs now. */
  readonly state: "running" | "refused" | "thrown" | "stopped";
  readonly says: string;
  readonly problems: readonly Problem[];
}

/** The inspector's half in the page. */
interface Inspector {
  greet(): void;
  receive(text: string): boolean;
}

/** A game that runs in a sandbox and shows in an element. It takes edits, and outlasts a sandbox that has to be ended. */
export class LiveGame {
  private sandbox: Sandbox | undefined;
  private readonly session = joinSession((text) => this.sandbox?.send({ type: "screen", text }));
  private shown: Attachment | undefined;
  /** The latest source, the one that awaits an answer, the last that the worker took up, and the one that it plays by. */
  private wanted: Source | undefined;
  private loading: Source | undefined;
  private begun: Source | undefined;
  private playing: Source | undefined;
  private kept: string | undefined;

  constructor(
    private readonly stage: HTMLElement,
    private seed: string,
    private readonly hear: (news: News) => void,
    private readonly inspector?: Inspector,
  ) {}

  /** Whether any rules have been taken, and their worker is still there. */
  get isPlaying(): boolean {
    return this.playing !== undefined;
  }

  /** Applies a source to the game in progress, or begins a game with it. */
  load(source: Source): void {
    this.wanted = source;
    if (this.loading) return;
    this.loading = source;
    this.sandbox ??= this.open();
    this.sandbox.send({ type: "load", source, seed: this.seed, kept: this.kept });
  }

  /** Begins a new game under the latest rules that loaded, with the same seed unless given. */
  restart(seed = this.seed): void {
    const { wanted } = this;
    const source = this.playing ?? wanted;
    this.end();
    [this.seed, this.kept] = [seed, undefined];
    if (source) this.load(source);
    if (wanted) this.load(wanted);
  }

  /** Ends the worker, drops its game and clears the screen. */
  clear(): void {
    this.end();
    this.shown?.detach();
    this.shown = this.wanted = this.kept = undefined;
  }

  /** Takes a message from the inspector's panel. */
  ask(text: string): void {
    this.sandbox?.send({ type: "panel", text });
  }

  private end(): void {
    this.sandbox?.close();
    this.sandbox = this.loading = this.begun = this.playing = undefined;
  }

  private open(): Sandbox {
    return new Sandbox(PATIENCE.play, {
      channels: {
        begun: () => (this.begun = this.loading ?? this.begun),
        loaded: (text) => this.loading && this.answered(this.loading, read(loaded, text)),
        kept: (text) => (this.kept = text),
      },
      latest: {
        screen: (text) => this.show(text),
        panel: (text) => this.inspector?.receive(text),
        fault: (text) => this.tell(this.playing, "thrown", "", read(problems, text)),
      },
      stopped: (reason) => this.stopped(reason),
    });
  }

  private tell(source: Source | undefined, state: News["state"], says: string, problems: readonly Problem[]): void {
    if (source) this.hear({ text: source.text, state, says, problems });
  }

  private show(text: string): void {
    this.session.receive(JSON.stringify(read(reply, text)));
    if (this.shown) return;
    this.shown = attachPage(this.stage, this.session, { again: () => this.restart() });
    // In a frame of the manual, real time waits for the reader.
    if (this.session.view().ticking && !document.hasFocus()) void this.session.send({ type: "pause" });
  }

  private answered(source: Source, { says, problems }: Loaded): void {
    const { wanted } = this;
    this.loading = undefined;
    if (says !== undefined) {
      this.playing = source;
      this.session.greet();
      this.inspector?.greet();
    }
    this.tell(
      source,
      says === undefined ? "refused" : problems.length > 0 ? "thrown" : "running",
      says ?? "",
      problems,
    );
    if (wanted && wanted !== source) this.load(wanted);
  }

  private stopped(reason: string): void {
    const { loading, wanted, begun = loading } = this;
    this.end();
    this.tell(begun, "stopped", reason, []);
    // An edit that came while the code was stuck has not had its turn.
    if (loading && wanted && wanted !== begun) this.load(wanted);
  }
}
