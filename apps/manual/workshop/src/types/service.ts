import type { Questions } from "./questions";

/** TypeScript's language service, in a worker that starts at the first question. It reads the text and never runs it. */
export class TypeService {
  private worker: Worker | undefined;
  private failed = false;
  /** The worker answers in order. */
  private readonly waiting: ((answer: unknown) => void)[] = [];

  /** Undefined if there is no answer. The workshop works without. */
  ask<Name extends keyof Questions>(
    name: Name,
    text: string,
    ...args: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]> | undefined> {
    if (this.failed) return Promise.resolve(undefined);
    this.worker ??= this.start();
    this.worker.postMessage({ name, text, args });
    return new Promise((resolve) => this.waiting.push(resolve as (answer: unknown) => void));
  }

  private start(): Worker {
    const worker = new Worker(new URL("./compiler.ts", import.meta.url));
    worker.onmessage = ({ data }): void => this.waiting.shift()?.(data);
    worker.onerror = (): void => {
      this.failed = true;
      for (const resolve of this.waiting.splice(0)) resolve(undefined);
    };
    return worker;
  }
}
