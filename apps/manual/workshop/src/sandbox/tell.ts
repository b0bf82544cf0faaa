import type { Channel } from "../protocol";
import { problemsOf } from "./load";

/** Sends a text to the page. */
export function tell(channel: Channel, text: string): void {
  postMessage(`${channel} ${text}`);
}

/** Tells the page what the user's code has thrown. */
export function tellFault(error: unknown): void {
  tell("fault", JSON.stringify(problemsOf(error)));
}

/** Lets other messages be heard. */
export function pause(ms = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
