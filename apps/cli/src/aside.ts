import { Console } from "node:console";

/** Sends whatever a game logs to standard error, for a command whose standard output is read by a program. */
export function logAside(): void {
  globalThis.console = new Console(process.stderr);
}
