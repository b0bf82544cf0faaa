// Where the user's code runs. The page relies on nothing here, since that code can change almost all of it: the guards
// are the frame's origin and policy, and the page's checks.
import { createMeter } from "../guard/meter";
import type { Order } from "../protocol";
import { Table } from "./table";
import { tell, tellFault } from "./tell";
import { playTrial } from "./trial";

// The user's line may lie far down a stack of the engine's.
Error.stackTraceLimit = 100;
// One thread is all that the watchdog can see.
Reflect.deleteProperty(globalThis, "Worker");

// The page would refuse a flood too, but by then its queue would hold a great many messages.
const [post, meter] = [postMessage.bind(globalThis), createMeter()];
let breach: string | undefined;
globalThis.postMessage = (data: unknown): void => {
  if (breach) return;
  breach = meter(data);
  post(breach ? `breach ${breach}` : data);
};

const table = new Table();
let loading = Promise.resolve();

async function obey(order: Order): Promise<void> {
  // A text that waits for ever is as stuck as one that loops.
  if (order.type === "ping") await loading.then(() => tell("pong", order.text));
  else if (order.type === "load") loading = table.load(order).then((loaded) => tell("loaded", JSON.stringify(loaded)));
  else if (order.type === "trial") await playTrial(order.source);
  else table.receive(order.type, order.text);
}

addEventListener("message", ({ data }) => obey(data).catch(tellFault));
addEventListener("error", (event) => {
  event.preventDefault();
  tellFault(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  tellFault(event.reason);
});
tell("pong", "");
