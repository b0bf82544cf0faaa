import { DelvekitError, type Game, reasonOf, restoreGame } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import type { Host } from "@delvekit/play";
import { type OpenRecorder, recordGame } from "@delvekit/save";
import { CLOSED, type Report, type Request, type Scene } from "../protocol";
import { type Edit, painting, revealing, spawning, teleporting } from "./edits";
import { History } from "./history";
import { pileAt, resolve, type Selection, sceneOf } from "./scene";

export const WHY = "it was edited in the inspector";

/** Does what the panel asks of a host, and says what there is to see. */
export class Desk {
  settings = CLOSED;
  /** Set once the host has closed, as when a rule has thrown. Its history can still be read, at this place. */
  stopped: { at?: number } | undefined;
  private selection: Selection = {};
  private said: Report["said"];
  private seed: string | undefined;
  private known: History | undefined;

  constructor(private readonly host: Host) {}

  /** A request that cannot be met changes nothing, and the next report says why. */
  async take(request: Request): Promise<void> {
    try {
      if (request.type !== "settings") this.said = undefined;
      await this.obey(request);
    } catch (error) {
      const text =
        error instanceof DelvekitError ? error.message : `A rule threw, so nothing changed: ${reasonOf(error)}`;
      this.said = { text, bad: true };
    }
  }

  report(): Report {
    const { unscored } = this.host.run ?? {};
    try {
      const scene = this.settings.open ? this.scene() : undefined;
      return { unscored, said: this.said, scene };
    } catch (error) {
      return { unscored, said: { text: `The game cannot be read: ${reasonOf(error)}`, bad: true } };
    }
  }

  private history(): History | undefined {
    const game = this.host.game as OpenRecorder | undefined;
    const before = this.known?.at;
    if (game && !this.known?.follow(game)) {
      // After a reload the things are the same, and in a new game they are not.
      if (this.known && game.world.seed !== this.seed) this.selection = {};
      this.seed = game.world.seed;
      [this.known, this.said] = [new History(game), undefined];
    }
    if (before !== undefined && before !== this.known?.at) this.said = undefined;
    return game && this.known;
  }

  /** The game to read. Where a rule threw there is none, so the one before stands in. */
  private present(history: History): Game {
    const at = this.stopped?.at ?? history.at;
    if (at === history.at) return this.crashed ? history.gameAt(at - 1) : (this.host.game as Game);
    return history.gameAt(at);
  }

  private get crashed(): boolean {
    return (this.host.game as OpenRecorder).recording().crash !== null;
  }

  private scene(): Scene | undefined {
    const history = this.history();
    if (!history) return undefined;
    const { world, ending, ruleset } = this.present(history);
    const scene = sceneOf(world, history, this.stopped?.at ?? history.at, this.selection, this.settings.detail);
    // If the thing dies, its last cell stays selected.
    if (this.selection.entity !== undefined) this.selection = { ...this.selection, cell: scene.cell };
    if (ending || this.stopped || this.crashed) return { ...scene, time: "over" };
    if (ruleset.definition.clock.tickMs === undefined) return { ...scene, time: "turns" };
    return { ...scene, time: this.host.view({ width: 1, height: 1 }).ticking ? "running" : "paused" };
  }

  private async obey(request: Request): Promise<void> {
    if (request.type === "settings") this.settings = request.settings;
    else if (request.type === "pause") await this.host.send({ type: "pause" });
    else if (request.type === "select") this.selection = request;
    const history = this.settings.open ? this.history() : undefined;
    if (!history) return;
    if (request.type === "go") await this.go(history, Math.min(request.to, history.last));
    else if (request.type === "step") await this.step(history, request.by);
    else if (request.type === "reveal") await this.edit(history, revealing(this.present(history).world));
    else if (request.type === "use") await this.use(history, request.cells);
  }

  private async step(history: History, by: number): Promise<void> {
    const to = (this.stopped?.at ?? history.at) + by;
    if (to >= 0 && to <= history.last) return this.go(history, to);
    if (to < 0 || this.stopped || this.crashed || this.host.game?.awaiting !== "tick") return;
    // Past the end of real time lies one more tick.
    await this.host.replace(history.played({ do: "tick" }), WHY, { retell: true });
  }

  private async go(history: History, at: number): Promise<void> {
    if (this.stopped) this.stopped = { at };
    if (this.stopped || at === history.at) return;
    const game = history.gameAt(at);
    history.arrive(game, at);
    await this.host.replace(game, WHY, { retell: true });
  }

  private async use(history: History, cells: readonly Point[]): Promise<void> {
    const { world } = this.present(history);
    const { tool, spawns, paints } = this.settings;
    const cell = cells.at(-1) as Point;
    const { entity } = resolve(world, this.selection);
    if (tool === "paint") return this.edit(history, painting(world, paints, cells));
    if (tool === "teleport") {
      const mover = entity !== undefined && world.isPlaced(entity) ? entity : world.player;
      return this.edit(history, teleporting(world, mover, cell));
    }
    if (tool === "spawn") await this.edit(history, spawning(world.ruleset, spawns, cell));
    const pile = pileAt(this.present(history).world, cell);
    this.selection = { entity: tool === "spawn" && pile.length > 0 ? Math.max(...pile) : pile[0], cell };
  }

  private async edit(history: History, edit: Edit): Promise<void> {
    if (this.stopped) throw new DelvekitError("The game has stopped, and can only be read.");
    const copy = this.present(history).fork();
    if (copy.ending || this.crashed) throw new DelvekitError("The game is over. Step back first.");
    edit.apply(copy);
    // Loaded as a save would be, so that no edit leaves a game that cannot be kept.
    const game = recordGame(restoreGame(copy.ruleset, copy.snapshot()));
    history.edited(edit, game);
    this.said = { text: edit.says, bad: false };
    await this.host.replace(game, WHY);
  }
}
