import { DelvekitError, type Game } from "@delvekit/core";
import { type LoadedSave, loadSave, memoryStore, type Score, type Store, saveGame } from "@delvekit/save";
import * as v from "valibot";
import type { GameDefinition } from "../game/definition";
import type { HostOptions, Resume } from "../host/options";
import type { Log } from "../narrator/log";
import type { Settings } from "../ui/ui";
import { sceneOf } from "../view/draw-scene";
import { Autosave, guarded, isAutosave } from "./autosave";

/** Messages that a save keeps, so that a resumed game shows where it was. */
const SAVED_MESSAGES = 20;

const extraSchema = v.object({
  notes: v.record(v.string(), v.unknown()),
  log: v.array(v.string()),
  current: v.number(),
});

/** All that outlives a host: settings, saves and scores. A store that fails becomes a notice. */
export class Records {
  readonly store: Store;
  settings: Settings;
  notes: Record<string, unknown> = {};
  autosave: Autosave;
  /** The save that the game came from, if that is now gone, so that leaving must write another. */
  consumed: string | undefined;
  private rank: number | null = null;
  private readonly id: string;

  constructor(
    private readonly definition: GameDefinition,
    private readonly options: HostOptions,
    private readonly log: Log,
    private readonly tell: (notice: string) => void,
  ) {
    this.id = definition.ruleset.id;
    this.store = options.store ?? memoryStore();
    this.settings = { ...definition.presentation.settings, ...options.settings };
    this.autosave = new Autosave(this.store, this.id, tell);
  }

  private guard<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
    return guarded(what, this.tell, work);
  }

  /** The work is a presentation's, so its bugs and detours must pass. */
  withStore<T>(work: (store: Store) => Promise<T>): Promise<T | undefined> {
    const isFailure = (error: unknown): boolean => error instanceof DelvekitError;
    return guarded("The records could not be reached", this.tell, () => work(this.store), isFailure);
  }

  async loadSettings(): Promise<void> {
    const defaults = this.definition.presentation.settings;
    const stored = defaults && (await this.guard("Settings could not be read", () => this.store.readSettings(this.id)));
    const fitting = Object.entries(stored ?? {}).filter(([key, value]) => typeof value === typeof defaults?.[key]);
    this.settings = { ...defaults, ...(Object.fromEntries(fitting) as Settings), ...this.options.settings };
  }

  async setSettings(changes: Settings): Promise<void> {
    const changed = Object.entries(changes).filter(([key, value]) => this.settings[key] !== value);
    this.settings = { ...this.settings, ...changes };
    await this.guard("Settings could not be kept", async () => {
      for (const [key, value] of changed) await this.store.writeSetting(this.id, key, value);
    });
  }

  /** Forgets what belonged to the game before. */
  beginAnew(): void {
    this.notes = {};
    this.rank = null;
    this.consumed = undefined;
    this.autosave = new Autosave(this.store, this.id, this.tell);
  }

  /** With `plainly`, none of the presentation's code runs. */
  saveText(game: Game, plainly = false): string {
    const { depth } = game.world.level;
    const { turn, seed } = game.world;
    const summary = plainly ? undefined : this.definition.presentation.summary?.(sceneOf(game, this.settings));
    const about = summary ?? `Depth ${depth}, turn ${turn}`;
    const { messages, current } = this.log.view();
    const extra = { notes: this.notes, log: messages.slice(-SAVED_MESSAGES).map(({ text }) => text), current };
    return saveGame(game, { summary: { about: about.slice(0, 200), depth, turn, seed: seed.slice(0, 200) }, extra });
  }

  /** Loads a save, and uses it up if the game's policy says so. Until that has worked, the save is left alone. */
  async resume(resume: Resume): Promise<Game> {
    const { ruleset, presentation } = this.definition;
    const usesUp = ({ game }: LoadedSave): boolean => presentation.saving?.deleteOnRestore?.(game.world) ?? false;
    const stored = "slot" in resume ? await this.store.readSave(this.id, resume.slot) : undefined;
    if ("slot" in resume && !stored) throw new DelvekitError(`${this.id} has no save named "${resume.slot}"`);
    const loaded = loadSave(ruleset, "save" in resume ? resume.save : (stored?.text as string));
    // A presentation that cannot draw the save must fail while the save is still there.
    presentation.panels(sceneOf(loaded.game, this.settings));
    if (v.is(extraSchema, loaded.extra)) {
      const { notes, log, current } = loaded.extra;
      this.notes = notes;
      this.log.restore(log.slice(-SAVED_MESSAGES), current);
    }
    if (stored && (isAutosave(stored.slot) || usesUp(loaded))) {
      // The save becomes this game's autosave: it follows the game, and goes when the game ends.
      this.autosave = new Autosave(this.store, this.id, this.tell, { slot: stored.slot, revision: stored.revision });
    } else if ("save" in resume && usesUp(loaded)) {
      const text = this.saveText(loaded.game);
      await resume.consume?.();
      this.consumed = text;
    }
    return loaded.game;
  }

  async saveExists(name: string): Promise<boolean> {
    const { files } = this.options;
    const exists = async (): Promise<boolean> =>
      files ? files.exists(name) : !!(await this.store.readSave(this.id, name));
    return (await this.guard("The save could not be looked up", exists)) ?? false;
  }

  async saveAs(game: Game, name: string): Promise<boolean> {
    const { files } = this.options;
    const text = this.saveText(game);
    await this.autosave.settled();
    const saved = await this.guard("The game could not be saved", async () => {
      await (files ? files.write(name, text) : this.store.writeSave(this.id, name, text, "any"));
      return true;
    });
    if (!saved) return false;
    this.consumed = undefined;
    await this.autosave.discard();
    return true;
  }

  private async withScoreboard<T>(what: string, work: (store: Store) => Promise<T>): Promise<T | undefined> {
    const policy = this.definition.presentation.scores;
    const location = policy ? policy.location?.(this.settings) : undefined;
    return this.guard(what, async () => {
      const own = location ? this.options.openStore?.(location) : undefined;
      return work(own ?? this.store).finally(() => own?.close());
    });
  }

  async addScore(game: Game, time: number): Promise<void> {
    const { scores: policy = {} } = this.definition.presentation;
    const { ending, world, score } = game;
    if (!policy || !ending || game.ruleset.mod || !(policy.counts?.(game) ?? score > 0)) return;
    const cause = game.ruleset.kinds.get(ending.cause ?? "")?.name ?? ending.cause;
    const plain = { name: world.kindOf(world.player).name, outcome: ending.outcome, cause, depth: world.level.depth };
    const row = {
      ...plain,
      ...policy.row?.(sceneOf(game, this.settings)),
      score,
      turns: world.turn,
      seed: world.seed,
      time,
    };
    this.rank =
      (await this.withScoreboard("The score could not be kept", (store) =>
        store.addScore(this.id, row, policy.keep),
      )) ?? null;
  }

  async scores(): Promise<{ entries: readonly Score[]; own?: number }> {
    const entries = await this.withScoreboard("The scores could not be read", (store) => store.listScores(this.id));
    return { entries: entries ?? [], own: this.rank === null ? undefined : this.rank - 1 };
  }
}
