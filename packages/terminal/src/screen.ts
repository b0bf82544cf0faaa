import type { ReadStream, WriteStream } from "node:tty";
import type { Session, Signal, View } from "@delvekit/play";
import { Effects } from "./effects";
import type { FrontEnd, Outcome } from "./front-end";
import { readKeys } from "./keyboard";
import { compose, tooSmall } from "./layout/compose";
import type { Size } from "./layout/map";
import { Painter, paletteOf } from "./paint";
import { Tty } from "./tty";

const EFFECT_FRAME_MS = 20;
const SCROLL_ROWS = 8;

/** The front end of a live terminal: keys act at once, and only the cells that changed are redrawn. */
export class Screen implements FrontEnd {
  private readonly tty: Tty;
  private readonly painter = new Painter(paletteOf(process.env));
  private readonly effects = new Effects();
  private readonly undo: (() => void)[];
  private view: View | undefined;
  private page = 0;
  private pages = 1;
  private back = 0;
  private overflow = 0;
  private due: NodeJS.Immediate | undefined;
  private animation: NodeJS.Timeout | undefined;
  private released = false;
  /** A line feed is Ctrl-J to a game that has that key. Otherwise it is Enter, as when pasted or typed ahead. */
  private lineFeed = "Enter";

  constructor(
    private readonly session: Session,
    input: ReadStream,
    private readonly output: WriteStream,
    private readonly outcome: Outcome,
  ) {
    const lost = (): void => outcome.stop("SIGHUP");
    // The error listeners stay on: restoring a terminal that has gone fails too, and a tick later.
    input.on("error", lost).on("end", lost);
    output.on("error", lost).on("resize", this.redraw);
    this.tty = new Tty(input, output, this.redraw);
    this.undo = [
      readKeys(input, (signal) => this.hear(signal)),
      session.subscribe(() => this.schedule()),
      () => input.off("end", lost),
      () => output.off("resize", this.redraw),
    ];
    this.schedule();
  }

  readonly redraw = (): void => {
    this.painter.forget();
    this.schedule();
  };

  suspend(): boolean {
    return this.tty.suspend();
  }

  release(): void {
    this.released = true;
    clearImmediate(this.due);
    clearTimeout(this.animation);
    for (const undo of this.undo.splice(0)) undo();
    this.tty.release();
  }

  /** A pty that was never given a size reports 0 by 0. */
  private get window(): Size {
    return { width: this.output.columns || 80, height: this.output.rows || 24 };
  }

  /** However many changes come in one turn of the event loop, they make one frame. */
  private schedule(): void {
    if (this.released) return;
    this.due ??= setImmediate(() => {
      this.due = undefined;
      try {
        this.draw();
      } catch (error) {
        this.outcome.fail(error);
      }
    });
  }

  private draw(): void {
    const { window } = this;
    const view = this.session.view(window);
    if (view.dialog?.id !== this.view?.dialog?.id) this.page = 0;
    if (view.log.messages.at(-1)?.id !== this.view?.log.messages.at(-1)?.id) this.back = 0;
    this.view = view;
    if (view.commands.some(({ keys }) => keys.includes("Ctrl+j"))) this.lineFeed = "Ctrl+j";
    if (view.closed) {
      this.outcome.stop("closed");
      return;
    }
    if (view.ticking && tooSmall(view, window)) this.send({ type: "pause" });
    const marks = this.effects.marks(view, performance.now());
    const { rows, pages, overflow = 0 } = compose(view, window, { page: this.page, back: this.back, marks });
    this.pages = pages;
    this.overflow = overflow;
    this.tty.write(this.painter.paint(rows, window));
    clearTimeout(this.animation);
    if (marks.length > 0) this.animation = setTimeout(() => this.schedule(), EFFECT_FRAME_MS);
  }

  private hear(signal: Signal): void {
    if (this.released) return;
    if (signal.type === "key") this.press(signal.key === "Ctrl+j" ? { ...signal, key: this.lineFeed } : signal);
    else if (this.view?.ticking) this.send(signal);
  }

  private press(signal: Signal & { type: "key" }): void {
    const { key } = signal;
    const { view } = this;
    const hidden = view !== undefined && tooSmall(view, this.window);
    if (key === "Ctrl+c" && (hidden || !view?.takesInterrupt)) this.outcome.stop("interrupt");
    else if (key === "Ctrl+d" && view?.typing === "") this.outcome.stop("end of input");
    else if (key === "Ctrl+z") this.pauseAndSuspend();
    else if (!hidden && !this.turnPage(key) && !this.scrollLog(key)) this.send(signal);
  }

  private pauseAndSuspend(): void {
    if (this.view?.ticking) this.send({ type: "pause" });
    this.suspend();
  }

  /** Whether the key went to a dialog that is taller than the window. */
  private turnPage(key: string): boolean {
    if (this.pages === 1) return false;
    const last = this.pages - 1;
    if (key === "PageUp") this.page = Math.max(0, Math.min(this.page, last) - 1);
    else if (key === "PageDown" || (key === " " && this.page < last)) this.page = Math.min(last, this.page + 1);
    else return false;
    this.schedule();
    return true;
  }

  /** Whether the key went to a log that is taller than its place. A game's own use of the key comes first. */
  private scrollLog(key: string): boolean {
    if (this.overflow === 0 || (key !== "PageUp" && key !== "PageDown")) return false;
    if (this.view?.dialog?.aims || this.view?.commands.some(({ keys }) => keys.includes(key))) return false;
    const rows = (key === "PageUp" ? 1 : -1) * Math.min(SCROLL_ROWS, this.window.height >> 1);
    this.back = Math.max(0, Math.min(this.overflow, this.back + rows));
    this.schedule();
    return true;
  }

  private send(signal: Signal): void {
    this.session.send(signal).catch(this.outcome.fail);
  }
}
