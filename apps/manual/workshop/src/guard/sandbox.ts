import type { Channel, Order } from "../protocol";
import workerAddress from "../sandbox/worker.ts?worker&url";
import { createMeter } from "./meter";
import { paced } from "./pace";

const BEAT_MS = 250;

let workerScript: Promise<string> | undefined;

/** The frame can fetch nothing, so the page fetches the worker's script for it. */
function fetchScript(): Promise<string> {
  workerScript ??= fetch(workerAddress).then((response) => {
    if (!response.ok) throw new Error(`status ${response.status}`);
    return response.text();
  });
  workerScript.catch(() => (workerScript = undefined));
  return workerScript;
}

/** Each takes the untrusted text of its channel, and throws an error that says why if it is not acceptable. */
type Channels = Partial<Record<Channel, (text: string) => unknown>>;

/** What the owner of a sandbox hears. */
export interface Listener {
  readonly channels: Channels;
  /** Channels on which each text replaces the one before, and may cost much to draw. Some are dropped. */
  readonly latest?: Channels;
  /** The sandbox has been closed, for a reason that is fit to show. */
  stopped(reason: string): void;
}

/** A worker for code that is not trusted, in a frame with an origin of its own and no network, under a watchdog. */
export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();
  private watchdog: ReturnType<typeof setInterval> | undefined;
  /** A word that the worker can repeat only by taking a turn of its event loop. */
  private challenge: string | undefined;
  private open = true;
  private readonly meter = createMeter();
  private readonly channels = new Map<string, (text: string) => void>();

  constructor(
    private readonly patienceSeconds: number,
    private readonly listener: Listener,
  ) {
    const { frame, channel } = this;
    const pong = (text: string): void => {
      if (text === this.challenge) this.challenge = undefined;
    };
    const breach = (why: string): void => this.refuse(why.slice(0, 100));
    for (const [name, take] of Object.entries({ ...listener.channels, pong, breach }))
      this.channels.set(name, this.guarded(take));
    for (const [name, take] of Object.entries(listener.latest ?? {}))
      this.channels.set(name, paced(this.guarded(take)));
    frame.sandbox.add("allow-scripts");
    Object.assign(frame, { hidden: true, title: "Sandbox", src: "sandbox.html" });
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
    document.body.append(frame);
    channel.port1.onmessage = ({ data }): void => this.hear(data);
    Promise.all([fetchScript(), loaded]).then(
      // An opaque origin has no name to send to.
      ([script]) => frame.contentWindow?.postMessage(script, "*", [channel.port2]),
      (error: Error) => this.stop(`The engine could not be fetched: ${error.message}.`),
    );
  }

  send(order: Order): void {
    this.channel.port1.postMessage(order);
  }

  /** Ends the worker, whatever it is doing. */
  close(): void {
    this.open = false;
    clearInterval(this.watchdog);
    this.channel.port1.close();
    this.frame.remove();
  }

  private stop(reason: string): void {
    if (!this.open) return;
    this.close();
    this.listener.stopped(reason);
  }

  private refuse(why: string): void {
    this.stop(`The code was stopped: ${why}.`);
  }

  private guarded(take: (text: string) => unknown): (text: string) => void {
    return (text) => {
      try {
        if (this.open) take(text);
      } catch (error) {
        this.refuse((error as Error).message);
      }
    };
  }

  private hear(data: unknown): void {
    const breach = this.meter(data);
    if (breach) this.refuse(breach);
    else this.take(data as string);
  }

  private take(message: string): void {
    // The worker's first word comes before any code of the user's has run.
    if (this.open) this.watchdog ??= this.watch();
    const [name = ""] = message.split(" ", 1);
    const take = this.channels.get(name);
    if (take) take(message.slice(name.length + 1));
    else this.refuse("it sent the page a message of no known kind");
  }

  /** Counts beats instead of reading a clock, so that a sleeping computer or a busy page is not blamed on the code. */
  private watch(): ReturnType<typeof setInterval> {
    let missed = 0;
    return setInterval(() => {
      if (this.challenge === undefined) {
        missed = 0;
        this.challenge = crypto.getRandomValues(new Uint32Array(2)).join();
        this.send({ type: "ping", text: this.challenge });
      } else if (++missed * BEAT_MS >= this.patienceSeconds * 1000)
        this.refuse(`it gave no answer for ${this.patienceSeconds} seconds, as in an endless loop`);
    }, BEAT_MS);
  }
}
