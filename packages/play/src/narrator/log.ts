import type { Color } from "@delvekit/core";
import type { LogStyle, LogView, Message } from "../view/view";

/** Messages kept for scrolling back. */
const HISTORY = 200;

/** A screenful. Messages may quote what was typed, and go into every view and save. */
const MAX_LENGTH = 2000;

/** Messages that a save keeps beside the current ones, so that a resumed game shows where it was. */
const SAVED = 20;

/** A log as a save holds it. */
export interface LogState {
  readonly log: readonly string[];
  readonly colors?: readonly (string | null)[];
  /** How many of the last have not been shown yet, and how many before those are current. */
  readonly waiting?: number;
  readonly current: number;
  /** Whether the current ones are unread. */
  readonly fresh?: boolean;
}

/** The messages so far, and which of them the player has in front of them. */
export class Log {
  private messages: Message[] = [];
  private last = 0;
  /** The ids of the first current message, and of the last that has been shown. */
  private first = 1;
  private shown = 0;
  /** The current messages are from an earlier command, and give way to the next one. */
  private stale = false;
  private repeated: { readonly id: number; readonly text: string; count: number } | undefined;
  /** Whether messages wait their turn behind a "more" prompt. */
  readonly gated: boolean;

  constructor(readonly style: LogStyle = { side: "bottom", rows: 5, history: true }) {
    this.gated = style.more ?? false;
  }

  add(whole: string, color?: Color): void {
    const text = whole.length > MAX_LENGTH ? `${whole.slice(0, MAX_LENGTH - 3)}...` : whole;
    if (this.stale) this.clear();
    this.messages.push(color ? { id: ++this.last, text, color } : { id: ++this.last, text });
    if (this.gated) return;
    this.shown = this.last;
    if (this.messages.length > 2 * HISTORY) this.messages = this.messages.slice(-HISTORY);
  }

  /** Adds a message, or rewords the latest by `again` if it is the same. */
  fold(text: string, color: Color | undefined, again: (count: number) => string): void {
    const { repeated, latest } = this;
    if (this.gated || !latest || repeated?.id !== latest.id || repeated.text !== text) {
      this.add(text, color);
      this.repeated = { id: this.last, text, count: 1 };
      return;
    }
    if (this.stale) this.clear();
    this.messages[this.messages.length - 1] = { ...latest, text: again(++repeated.count).slice(0, MAX_LENGTH) };
    this.first = Math.min(this.first, latest.id);
  }

  /** Adds a sentence to the latest message. False if the player has been shown that already. */
  extend(text: string, color: Color | undefined): boolean {
    const { latest } = this;
    if (!latest || !this.waiting) return false;
    const both = `${latest.text.replace(/[^.!?]$/, "$&.")}  ${text}`.slice(0, MAX_LENGTH);
    this.messages[this.messages.length - 1] = { ...latest, text: both, ...(color && { color }) };
    return true;
  }

  /** Nothing is current any more. */
  clear(): void {
    this.first = this.shown + 1;
    this.stale = false;
    if (this.messages.length > 2 * HISTORY && this.shown === this.last) this.messages = this.messages.slice(-HISTORY);
  }

  /** The current messages stay until there is a new one. */
  keep(): void {
    this.stale = true;
  }

  /** Whether a message is on screen that the player has not pressed a key since. */
  get unread(): boolean {
    return !this.stale && this.first <= this.shown;
  }

  get waiting(): boolean {
    return this.shown < this.last;
  }

  /** Replaces the current message with the next that waits. */
  advance(): void {
    this.first = ++this.shown;
  }

  /** Shows all that wait at once. */
  showAll(): void {
    this.shown = this.last;
  }

  get latest(): Message | undefined {
    return this.messages.at(-1);
  }

  view(): LogView {
    const end = this.messages.length - (this.last - this.shown);
    const messages = this.messages.slice(Math.max(0, end - HISTORY), end);
    return { ...this.style, messages, current: Math.min(messages.length, this.shown - this.first + 1) };
  }

  state(): LogState {
    const waiting = this.last - this.shown;
    const current = Math.min(HISTORY, this.shown - this.first + 1);
    const kept = this.messages.slice(-waiting - Math.max(SAVED, current));
    const colors = kept.some(({ color }) => color) ? { colors: kept.map(({ color }) => color ?? null) } : {};
    return { log: kept.map(({ text }) => text), ...colors, waiting, current, fresh: !this.stale };
  }

  /** Takes up the messages of a save, which may say anything. */
  restore({ log, colors, waiting = 0, current, fresh }: LogState): void {
    const within = (count: number, most: number): number => Math.max(0, Math.min(most, Math.floor(count) || 0));
    const skipped = Math.max(0, log.length - 2 * HISTORY);
    this.reset();
    for (let i = skipped; i < log.length; i++) this.add(log[i] as string, (colors?.[i] ?? undefined) as Color);
    const unshown = this.gated ? within(waiting, log.length - skipped) : 0;
    this.shown = this.last - unshown;
    this.first = this.shown + 1 - within(current, log.length - skipped - unshown);
    this.stale = !fresh;
  }

  /** Forgets everything, but goes on counting, so that front ends still see new messages as new. */
  reset(): void {
    this.messages = [];
    this.shown = this.last;
    this.clear();
  }
}
