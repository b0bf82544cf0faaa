import type { Readable, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { decodeLines } from "@delvekit/core";
import type { Session } from "@delvekit/play";
import type { FrontEnd, Outcome, Stop } from "./front-end";
import { frame } from "./layout/compose";

/** The most characters in a line of piped input. */
const LONGEST_LINE = 10_000;

/** How long lines may follow one another before signals and the disk get a turn. */
const BREATH_MS = 20;

/** A stream that has been given an encoding brings strings. */
async function* bytesOf(input: Readable): AsyncGenerator<Uint8Array> {
  for await (const chunk of input) yield Buffer.from(chunk);
}

/** The front end of a pipe: it reads lines, and prints a plain frame and a blank line after each. */
export class Piped implements FrontEnd {
  private readonly unsubscribe: () => void;
  private printed = "";
  private busy = true;
  private released = false;

  constructor(
    private readonly session: Session,
    private readonly input: Readable,
    private readonly output: Writable,
    private readonly outcome: Outcome,
  ) {
    // A failed write is reported to its callback, but without a listener it would also be thrown.
    output.on("error", () => undefined);
    this.unsubscribe = session.subscribe(() => this.follow());
    this.run().then(outcome.stop, outcome.fail);
  }

  suspend(): boolean {
    return false;
  }

  redraw(): void {}

  release(): void {
    this.released = true;
    this.unsubscribe();
    this.input.destroy();
  }

  private async run(): Promise<Stop> {
    let stop = await this.print(true);
    if (stop) return stop;
    let breathed = performance.now();
    for await (const text of decodeLines(bytesOf(this.input), LONGEST_LINE)) {
      if (performance.now() - breathed > BREATH_MS) breathed = await nextTurn().then(() => performance.now());
      if (this.released) return "closed";
      if (text.length > LONGEST_LINE) return "overlong line";
      this.busy = true;
      await this.session.send({ type: "line", text });
      stop = await this.print(true);
      if (stop) return stop;
    }
    return "end of input";
  }

  /** Prints what another front end of the same game has changed, unless real time would make that a flood. */
  private follow(): void {
    if (this.busy) return;
    this.busy = true;
    setImmediate(() => this.print(false).then((stop) => stop && this.outcome.stop(stop), this.outcome.fail));
  }

  private async print(answering: boolean): Promise<Stop | undefined> {
    this.busy = false;
    const view = this.session.view();
    if (view.closed || this.released) return "closed";
    const text = answering || !view.ticking ? frame(view) : this.printed;
    if (!answering && text === this.printed) return undefined;
    this.printed = text;
    // Waiting for each write keeps memory flat behind a slow reader.
    const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
      this.output.write(`${text}\n\n`, done),
    );
    if (error && error.code !== "EPIPE") throw error;
    return error ? "closed pipe" : undefined;
  }
}
