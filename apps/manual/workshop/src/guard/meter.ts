import { TRAFFIC } from "../limits";

/** Counts a worker's messages, and says why one is too much. It reaches nothing that later code could replace. */
export function createMeter(): (data: unknown) => string | undefined {
  const now = performance.now.bind(performance);
  let [began, messages, size] = [0, 0, 0];
  return (data) => {
    if (typeof data !== "string") return "it sent the page something other than text";
    if (data.length > TRAFFIC.messageSize) return "it sent the page a message that is too large";
    if (now() - began > 1000) {
      began = now();
      messages = size = 0;
    }
    messages++;
    size += data.length;
    const floods = messages > TRAFFIC.messagesPerSecond || size > TRAFFIC.sizePerSecond;
    return floods ? "it sent the page too much in one second" : undefined;
  };
}
