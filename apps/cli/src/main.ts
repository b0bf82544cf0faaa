import { isMainThread } from "node:worker_threads";
import { dispatch } from "./dispatch";
import { report } from "./errors";

// A failed write is reported to its callback, but without a listener it would also be thrown.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

// The workers of `sim` run this same bundle.
if (!isMainThread) void import("./sim/worker");
else
  dispatch(process.argv.slice(2)).catch((error: unknown) => {
    process.exitCode = report(error);
  });
