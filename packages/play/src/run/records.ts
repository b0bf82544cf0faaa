import { DelvekitError, reasonOf } from "@delvekit/core";
import { isSameScore, memoryStore, type Score, type Store } from "@delvekit/save";
import type { GameDefinition } from "../game/definition";
import type { HostOptions } from "../host/options";
import type { Settings } from "../ui/ui";

/** The store, with a game's settings and scoreboard. A store that fails becomes a notice, and play goes on. */
export class Records {
  readonly store: Store;
  settings: Settings;
  /** Those of the run in hand, or of the one that the opening will begin. */
  notes: Record<string, unknown> = {};
  private readonly id: string;

  constructor(
    private readonly definition: GameDefinition,
    private readonly options: HostOptions,
    private readonly tell: (notice: string) => void,
  ) {
    this.id = definition.ruleset.id;
    this.store = options.store ?? memoryStore();
    this.settings = { ...definition.presentation.settings, ...options.settings };
  }

  /** The result of some work, or undefined and a notice if it failed. */
  async guard<T>(
    what: string,
    work: () => Promise<T>,
    isFailure = (_: unknown): boolean => true,
  ): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!isFailure(error)) throw error;
      this.tell(`${what}: ${reasonOf(error)}`);
      return undefined;
    }
  }

  /** The work is a presentation's, so its bugs and detours must pass. */
  withStore<T>(work: (store: Store) => Promise<T>): Promise<T | undefined> {
    const isFailure = (error: unknown): boolean => error instanceof DelvekitError;
    return this.guard("The records could not be reached", () => work(this.store), isFailure);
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

  async saveExists(name: string): Promise<boolean> {
    const { files } = this.options;
    const exists = async (): Promise<boolean> =>
      files ? files.exists(name) : !!(await this.store.readSave(this.id, name));
    return (await this.guard("The save could not be looked up", exists)) ?? false;
  }

  /** Works with the store that holds the scoreboard. Rejects if that fails. */
  async withScoreboard<T>(work: (store: Store) => Promise<T>): Promise<T> {
    const policy = this.definition.presentation.scores;
    const location = policy ? policy.location?.(this.settings) : undefined;
    const own = location ? this.options.openStore?.(location) : undefined;
    return work(own ?? this.store).finally(() => own?.close());
  }

  /** The scoreboard, with the index of a row in it. */
  async scores(row: Score | undefined): Promise<{ entries: readonly Score[]; own?: number }> {
    const list = (): Promise<Score[]> => this.withScoreboard((store) => store.listScores(this.id));
    const entries = (await this.guard("The scores could not be read", list)) ?? [];
    const own = row ? entries.findLastIndex((entry) => isSameScore(entry, row)) : -1;
    return { entries, own: own < 0 ? undefined : own };
  }
}
