import type { FileContents } from "@delvekit/core";
import { checkSnapshot, DelvekitError, type Game, type Ruleset, restoreGame, type Snapshot } from "@delvekit/core";
import { checkOrigin, type Header, type Summary, seal, unseal } from "./format/envelope";

/** What a save holds beside the game. */
export interface SaveOptions {
  /** For menus. The depth and turn when left out. */
  readonly summary?: Summary;
  /** Plain data of the app's own, such as the message log. It is never migrated. */
  readonly extra?: unknown;
}

/** All that a save holds. */
export interface LoadedSave {
  readonly game: Game;
  readonly header: Header;
  /** What was given to `saveGame`. It comes from a file, so check it before use. */
  readonly extra: unknown;
}

/**
 * A game at this moment, a pending prompt included, as text that loads in every later release. If a rule has left
 * something that would not load, it throws a `DelvekitError` with the place instead, so no good save is overwritten.
 */
export function saveGame(game: Game, { summary, extra }: SaveOptions = {}): string {
  const snapshot = game.snapshot();
  try {
    checkSnapshot(game.ruleset, snapshot);
  } catch (cause) {
    throw new DelvekitError(`this game cannot be saved, since it would not load: ${(cause as Error).message}`, {
      cause,
    });
  }
  return seal(
    {
      format: "delvekit-save",
      game: snapshot.game,
      version: snapshot.version,
      summary: summary ?? { depth: snapshot.level.depth, turn: snapshot.turn },
    },
    { snapshot, extra },
  );
}

/** As `loadGame`, with the save's header and extra data. */
export function loadSave(ruleset: Ruleset, contents: FileContents): LoadedSave {
  const { header, body } = unseal(contents, "delvekit-save");
  checkOrigin(header, ruleset.id, ruleset.version);
  const { snapshot, extra } = Object(body) as { snapshot?: Snapshot; extra?: unknown };
  if (snapshot?.version !== header.version)
    throw new DelvekitError("this save is damaged: its body does not match its header");
  return { game: restoreGame(ruleset, snapshot), header, extra };
}

/** Goes on from a save, migrating an older one. Throws a `DelvekitError` with the reason if it cannot. */
export function loadGame(ruleset: Ruleset, contents: FileContents): Game {
  return loadSave(ruleset, contents).game;
}
