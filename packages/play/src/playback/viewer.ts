import type { Size } from "@delvekit/grid";
import { decodeRecording, type FileContents, openReplay } from "@delvekit/save";
import type { GameDefinition } from "../game/definition";
import { Log } from "../narrator/log";
import { Narrator } from "../narrator/narrator";
import { sceneOf, stillView } from "../view/draw-scene";
import { SteadyViews } from "../view/steady";
import type { View } from "../view/view";

/** A recording as a front end shows it. */
export interface Viewer {
  /** How many steps have been played, and how many there are. */
  readonly position: number;
  readonly length: number;
  /** The length of a step in milliseconds, for a game in real time. */
  readonly tickMs: number | undefined;
  /** Goes to the moment after that many steps, or to the nearer end. Throws what a rule throws on the way. */
  seek(step: number): void;
  view(room?: Size): View;
}

/** Steps that are told again after a jump, so that the log shows how things came to be. */
const RETOLD_STEPS = 20;

/** Opens a recording for watching. Throws a `DelvekitError` if it is damaged, or needs another game or version. */
export function createViewer(definition: GameDefinition, recording: FileContents): Viewer {
  const { ruleset, presentation } = definition;
  const settings = presentation.settings ?? {};
  // Nobody is there to press a key for the next message.
  const log = new Log(presentation.log && { ...presentation.log, more: false });
  const narrator = new Narrator(
    presentation,
    log,
    () => settings,
    () => {},
  );
  const views = new SteadyViews();
  const replay = openReplay(ruleset, decodeRecording(recording), narrator.listener);
  return {
    get position() {
      return replay.position;
    },
    length: replay.length,
    tickMs: replay.game.ruleset.definition.clock.tickMs,
    seek(step) {
      const target = Math.max(0, Math.min(replay.length, Math.round(step) || 0));
      if (target < replay.position || target > replay.position + RETOLD_STEPS) {
        replay.seek(Math.max(0, target - RETOLD_STEPS));
        log.reset();
        narrator.feedback.clear();
      }
      while (replay.position < target) {
        narrator.feedback.clear();
        log.keep();
        replay.step(narrator.listener);
      }
    },
    view: (room) =>
      views.steady(room, {
        ...stillView(definition, sceneOf(replay.game, settings), log, room),
        steps: replay.position,
        ...narrator.feedback.view(),
      }),
  };
}
