// Node 20 does not hand a loader on to worker threads, so when the CLI runs from its source, each sets up its own.
import { register } from "tsx/esm/api";

register();
await import("./src/sim/worker.ts");
