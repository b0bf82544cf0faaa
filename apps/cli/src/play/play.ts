import { DelvekitError, hashData } from "@delvekit/core";
import { attachFrontEnds, type FrontEnds } from "@delvekit/gui";
import { createHost, type Host } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import { isLive, type Stop } from "@delvekit/terminal";
import { openStore, withStore } from "../data";
import { report, UsageError } from "../errors";
import { ClosedPipe, warn } from "../output";
import { PAGE } from "../page";
import { catchSignals, concludeBy } from "../signals";
import { explainCrash, takeLeave } from "./leaving";
import type { Request } from "./request";
import { findResume, saveFiles } from "./save-files";

/** A terminal that is too small is refused before the game starts, and so before a save is used up. */
function checkWindow({ game, ui }: Request): void {
  const { minimum } = game.presentation;
  const { columns, rows } = process.stdout;
  if (!minimum || ui === "gui" || !isLive() || !columns || !rows) return;
  if (columns >= minimum.width && rows >= minimum.height) return;
  const needs = `${game.title} needs a terminal of at least ${minimum.width} x ${minimum.height}`;
  throw new DelvekitError(`${needs}, and this one is ${columns} x ${rows}`);
}

/** Shows a host until the player leaves or the process is told to end, and closes it. */
async function attend(host: Host, fronts: FrontEnds, signalled: Promise<Stop>): Promise<Stop> {
  let stop: Stop = "closed";
  try {
    const closed = host.closed.then((): Stop => "closed");
    stop = await Promise.race([closed, signalled, fronts.stopped]);
    // Ctrl-C asks no question, so it must not cost a game that saves only on request.
    if (stop === "interrupt" || stop === "SIGINT") await host.flush();
  } finally {
    fronts.detach();
    await host.close(stop === "SIGHUP" || stop === "SIGTERM" ? "hangup" : "leave").finally(() => fronts.close());
  }
  return stop;
}

async function playWith(request: Request, store: Store): Promise<void> {
  const { game, seed, options, settings, ui } = request;
  const source = await findResume(request, store);
  const signalled = catchSignals();
  let fronts: FrontEnds | undefined;
  const written: string[] = [];
  const host = createHost(game, {
    seed,
    options,
    settings,
    resume: source?.resume,
    store,
    openStore,
    files: saveFiles(game, written),
    timer: isLive() || request.browserWanted ? undefined : null,
    suspend: () => fronts?.suspend() ?? false,
    redraw: () => fronts?.redraw(),
  });
  try {
    await host.ready;
    // A save that is refused closes the host before its first screen, and then no front end is started.
    if (host.view({ width: 1, height: 1 }).closed) await host.closed;
    const { mod } = game.ruleset;
    if (source && mod && host.game && hashData(host.game.ruleset.mod) !== hashData(mod)) {
      warn(`delvekit: warning: ${source.name} goes on under the rules that it was saved with, not under --mod`);
    }
    fronts = attachFrontEnds(host, { ui, optional: !request.browserWanted, page: PAGE });
    const stop = await attend(host, fronts, signalled);
    await takeLeave(host, request, written);
    concludeBy(stop);
  } catch (error) {
    const ruleThrew = host.game !== undefined && host.save() === undefined;
    if (error instanceof ClosedPipe) throw error;
    if (error instanceof DelvekitError && !ruleThrew) {
      if (source && !host.game) throw new DelvekitError(`${source.name}: ${error.message}`);
      // Options that are each sound may still not go together, which shows only as the game starts.
      throw error.problems[0]?.path[0] === "options" ? new UsageError(error.message) : error;
    }
    process.exitCode = report(error);
    await explainCrash(host, request);
  }
}

/** Plays a game until the player leaves. */
export function play(request: Request): Promise<void> {
  checkWindow(request);
  return withStore((store) => playWith(request, store));
}
