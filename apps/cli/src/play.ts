import { DelvekitError, hashData } from "@delvekit/core";
import { attachFrontEnds, type FrontEnds } from "@delvekit/gui";
import {
  createHost,
  createReloadingHost,
  type GameDefinition,
  type Host,
  type HostOptions,
  type Resume,
} from "@delvekit/play";
import { takeLeave } from "@delvekit/play/node";
import type { Store } from "@delvekit/save";
import { attend, isLive } from "@delvekit/terminal";
import { findRun, folder, openStore } from "./data";
import { report, UsageError } from "./errors";
import { readUserFile } from "./files";
import { isModulePath } from "./games";
import { shellWord, warn } from "./output";
import { PAGE } from "./page";
import { catchSignals, concludeBy } from "./signals";

/** A command line to play, once it has been read and checked. */
interface Request extends Pick<HostOptions, "seed" | "options" | "settings"> {
  readonly game: GameDefinition;
  /** The id or path by which the user named the game. */
  readonly word: string;
  /** A save file to go on from, or a slot of the store: `true` for the newest. */
  readonly load?: string;
  readonly slot?: string | true;
  /** Calls back with a way to load each edit of the game, and returns the way to stop. */
  readonly watch?: (edited: (load: () => Promise<GameDefinition>) => void) => () => void;
  /** Files to write on leaving. */
  readonly save?: string;
  readonly record?: string;
  readonly ui: "console" | "gui" | "both";
  /** Whether the user asked for the browser, as opposed to getting it by the game's default. */
  readonly browserWanted: boolean;
}

/** A terminal that is too small is refused before the game starts, and so before a save is used up. */
function checkWindow({ game, ui }: Request): void {
  const { minimum } = game.presentation;
  const { columns, rows } = process.stdout;
  if (!minimum || ui === "gui" || !isLive() || !columns || !rows) return;
  if (columns >= minimum.width && rows >= minimum.height) return;
  const needs = `${game.title} needs a terminal of at least ${minimum.width} x ${minimum.height}`;
  throw new DelvekitError(`${needs}, and this one is ${columns} x ${rows}`);
}

/** The save that a request goes on from, if any, with a name for it in messages. */
async function findSource({ game, load, slot }: Request, store: Store): Promise<[Resume?, string?]> {
  const run = slot === undefined ? undefined : await findRun(store, game.ruleset.id, slot === true ? undefined : slot);
  if (run && !run.file) return [{ slot: run.slot }, run.slot];
  const named = run?.file ?? load;
  if (named === undefined) return [];
  const { path, consume } = folder.source(game, named);
  return [{ save: await readUserFile(path), consume }, path];
}

/** Writes the files that were asked for or must be rescued, and says where everything is. */
async function signOff(host: Host, request: Request, written: readonly string[], crashed: boolean): Promise<void> {
  const { game, word, seed, save, record } = request;
  const left = await takeLeave(host, folder, { save, record: record ?? (crashed || undefined) });
  const { warning, unsaved } = host;
  if (warning && !left.faults.some((fault) => fault.startsWith(warning))) warn(`delvekit: ${warning}`);
  for (const fault of left.faults) process.exitCode = report(new DelvekitError(fault));
  if (!host.game && crashed) warn(`${game.title} crashed before play began, with the seed ${seed}.`);
  for (const path of host.game ? [] : [save, record]) if (path) warn(`No game began, so ${path} was not written.`);
  if (host.farewell) warn(host.farewell);
  const files = new Set([...written, ...(left.save !== undefined && left.save === save ? [save] : [])]);
  for (const path of files) warn(`Saved to ${path}`);
  if (left.save && left.save !== save) warn(`Go on with: delvekit ${shellWord(word)} --load ${shellWord(left.save)}`);
  else if (host.slot && files.size + unsaved.length === 0 && !crashed)
    warn(`Saved. Go on with: delvekit ${shellWord(word)} --continue`);
  if (!crashed || !left.recording) return;
  warn(`${game.title} crashed. A recording that leads up to it is in ${left.recording}`);
  warn(
    `Play it again with: delvekit replay ${shellWord(left.recording)}${isModulePath(word) ? ` --game ${shellWord(word)}` : ""}`,
  );
}

function watchedHost(game: GameDefinition, options: HostOptions, watch: NonNullable<Request["watch"]>): Host {
  const host = createReloadingHost(game, options);
  const stop = watch((load) => void host.reload(load));
  host.closed.then(stop, stop);
  return host;
}

/** Plays a game until the player leaves. */
export async function play(request: Request, store: Store): Promise<void> {
  checkWindow(request);
  const { game, seed, options, settings, ui, browserWanted } = request;
  const [resume, source] = await findSource(request, store);
  const signalled = catchSignals();
  const files = folder.files(game);
  const live = isLive() || browserWanted;
  let fronts: FrontEnds | undefined;
  const hosting: HostOptions = {
    ...{ seed, options, settings, resume, store, openStore, files },
    ...(live ? { keep: "while playing" } : { timer: null }),
    suspend: () => fronts?.suspend() ?? false,
    redraw: () => fronts?.redraw(),
  };
  const host = request.watch ? watchedHost(game, hosting, request.watch) : createHost(game, hosting);
  try {
    await host.ready;
    // A save that is refused closes the host before its first screen, and then no front end is started.
    if (host.view({ width: 1, height: 1 }).closed) await host.closed;
    const { mod } = game.ruleset;
    if (source && mod && host.game && hashData(host.game.ruleset.mod) !== hashData(mod))
      warn(`delvekit: warning: ${source} goes on under the rules that it was saved with, not under --mod`);
    fronts = attachFrontEnds(host, { ui, optional: !browserWanted, page: PAGE });
    concludeBy(await attend(host, fronts, signalled).finally(() => fronts?.close()));
  } catch (error) {
    const refused = error instanceof DelvekitError && (!host.game || host.save() !== undefined);
    if (refused && source && !host.game) throw new DelvekitError(`${source}: ${error.message}`);
    // Options that are each sound may still not go together, which shows only as the game starts.
    if (refused && !host.game) throw error.problems[0]?.path[0] === "options" ? new UsageError(error.message) : error;
    const unwritable = (error as NodeJS.ErrnoException | undefined)?.syscall === "write";
    if (!refused && !unwritable) {
      process.exitCode = report(error);
      return signOff(host, request, files.written, true);
    }
    await signOff(host, request, files.written, false);
    throw refused ? error : new DelvekitError(`cannot write the output: ${(error as Error).message}`);
  }
  await signOff(host, request, files.written, false);
}
