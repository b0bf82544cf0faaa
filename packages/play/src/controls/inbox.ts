import { Detour } from "../ui/detours";
import type { Signal } from "../view/view";
import type { Controls } from "./bindings";
import { isPrintable, splitLine } from "./keys";
import { padKey, type Stroke } from "./places";

/** A signal once lines are taken apart: `text` is a whole line for a field, and `tick` is time passing. */
export type Press =
  Exclude<Signal, { type: "line" }> | { readonly type: "text"; readonly text: string } | { readonly type: "tick" };

/**
 * What the waiting code can use. `key`: one key or word. `text`: live keys one by one, or a line whole.
 * `line`: the same, but typed keys make a line first. `tick`: keys, with a tick at the end of each line.
 */
export type Want = "key" | "text" | "line" | "tick";

const END_OF_TICK = "";
const MAX_TYPED = 200;

/** The signals that have come in and not been dealt with yet. */
export class Inbox {
  /** The line being typed. */
  typing = "";
  /** Whether the latest press came from piped input. */
  piped = false;
  /** Whether it came as a line, piped or typed. No slip of one finger does. */
  spelled = false;
  /** While it is set, whatever waits is unwound by it. */
  detour: Detour | undefined;
  /** Two stacks make the queue, since `shift` on a long paste would cost its square. `due` has the oldest last. */
  private arrived: (Signal | { type: "tick" })[] = [];
  private due: (Signal | { type: "tick" })[] = [];
  /** What is left of the latest line, last key first. */
  private rest: string[] = [];
  private sleepers: (() => void)[] = [];
  private waiters: (() => void)[] = [];
  /** What is thrown at whatever waits, once the host is closing. */
  private closing: { readonly thrown: unknown } | undefined;

  constructor(
    private readonly controls: () => Controls,
    private readonly events: { idle(): void; line(): void },
  ) {}

  /** Resolves once everything so far has been dealt with. */
  push(signal: Signal | { type: "tick" }): Promise<void> {
    if (this.closing) return Promise.resolve();
    this.arrived.push(signal);
    this.wake();
    return this.settled();
  }

  /** Makes a signal the next again. */
  putBack(signal: Signal): void {
    this.due.push(signal);
  }

  settled(): Promise<void> {
    return new Promise((resolve) => this.waiters.push(resolve));
  }

  /** Makes whatever waits, now or later, leave. */
  close(): void {
    this.fail(new Detour("leave"));
  }

  /** Hands a fault from background work to whatever waits. */
  fail(thrown: unknown): void {
    this.closing ??= { thrown };
    this.wake();
  }

  /** Has whatever waits look again. */
  wake(): void {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }

  release(): void {
    for (const resolve of this.waiters.splice(0)) resolve();
  }

  /** Drops live keys that were typed ahead. A script's lines are meant as written, and stay. */
  flush(): void {
    if (this.piped) return;
    this.arrived = this.arrived.filter(({ type }) => type !== "key");
    this.due = this.due.filter(({ type }) => type !== "key");
  }

  get backlog(): boolean {
    const presses = ({ type }: { type: string }): boolean => type !== "point";
    return this.arrived.some(presses) || this.due.some(presses);
  }

  leaveIfClosing(): void {
    if (this.closing) throw this.closing.thrown;
    if (this.detour) throw this.detour;
  }

  /** The next press. Of several callers, `hasTurn` must hold for only one at a time. */
  async next(want: Want, hasTurn: () => boolean): Promise<Press> {
    for (;;) {
      this.leaveIfClosing();
      if (!hasTurn()) {
        await this.sleep();
        continue;
      }
      const signal = this.rest.length > 0 ? undefined : this.shift();
      const press = signal ? this.read(signal, want) : this.rest.length > 0 ? this.readRest(want) : await this.wait();
      if (press) return press;
    }
  }

  private shift(): Signal | { type: "tick" } | undefined {
    if (this.due.length === 0) this.due = this.arrived.splice(0).reverse();
    return this.due.pop();
  }

  private sleep(): Promise<void> {
    return new Promise((resolve) => this.sleepers.push(resolve));
  }

  private async wait(): Promise<undefined> {
    const woken = this.sleep();
    this.release();
    this.events.idle();
    await woken;
  }

  private read(signal: Signal | { type: "tick" }, want: Want): Press | undefined {
    if (signal.type === "tick" || signal.type === "point") return signal;
    this.piped = signal.type === "line";
    this.spelled = false;
    if (signal.type === "line") {
      this.events.line();
      return this.readLine(signal.text, want);
    }
    // A line that was half typed when the pointer answered would spoil the next.
    if (signal.type !== "key" && signal.type !== "pause") this.typing = "";
    if (signal.type !== "key" || !this.controls().typed || want === "text") return signal;
    const typed = this.typing;
    if (typed === "" && want !== "line" && padKey(signal) && !this.spells(signal.key)) return signal;
    const key = this.letterOf(signal);
    if (isPrintable(key)) this.typing = typed.length < MAX_TYPED ? typed + key : typed;
    else if (key === "Backspace" || key === "Ctrl+h") this.typing = [...typed].slice(0, -1).join("");
    else {
      this.typing = "";
      if (key === "Enter") return this.readLine(typed, want);
      if (key !== "Escape" || typed === "") return signal;
    }
    return undefined;
  }

  /** Whether any command's word has a character. */
  private spells(character: string): boolean {
    return this.controls()
      .bindings.flat()
      .some(({ keys }) => keys.some((word) => word.includes(character)));
  }

  /** What a stroke adds to a typed command: `n` for the `т` in its place, and `1` for the `&` of a French keyboard. */
  private letterOf({ key, place = "" }: Stroke): string {
    return /^[a-z\d]$/i.test(place) && !/^[a-z\d?]$/i.test(key) && !this.spells(key) ? place : key;
  }

  private readLine(text: string, want: Want): Press | undefined {
    this.spelled = true;
    const { grammar = "characters" } = this.controls();
    const keys = splitLine(text, grammar);
    const whole = want === "text" || want === "line";
    if (whole && (keys.length === 0 || (grammar !== "characters" && keys[0] !== "Escape")))
      return { type: "text", text };
    if (want === "tick") keys.push(END_OF_TICK);
    this.rest = keys.length > 0 ? keys.reverse() : ["Enter"];
    return undefined;
  }

  private readRest(want: Want): Press | undefined {
    const words = (this.controls().grammar ?? "characters") !== "characters";
    const isText = (key: string | undefined): boolean => !!key && (words ? key !== "Escape" : isPrintable(key));
    if ((want === "text" || want === "line") && isText(this.rest.at(-1))) {
      const pieces: string[] = [];
      while (isText(this.rest.at(-1))) pieces.push(this.rest.pop() as string);
      if (this.rest.at(-1) === "Enter") this.rest.pop();
      return { type: "text", text: pieces.join(words ? " " : "") };
    }
    const key = this.rest.pop() as string;
    if (key !== END_OF_TICK) return { type: "key", key };
    // A dialog that the line's keys opened has stopped time, so that line is no tick.
    return want === "tick" ? { type: "tick" } : undefined;
  }
}
