import "fake-indexeddb/auto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng } from "@delvekit/core";
import { bind, listRuns, recordingOfRun } from "@delvekit/play";
import { decodeRecording, loadSave, memoryStore, openReplay } from "@delvekit/save";
import { fileStore } from "@delvekit/save/files";
import { indexedDbStore } from "@delvekit/save/indexeddb";
import { sqliteStore } from "@delvekit/save/sqlite";
import { afterAll, describe, expect, test } from "vitest";
import { field, hosted, unreliable } from "./support";

// Random lives of a few runs, with holders that come, go, die and lose their store. DELVEKIT_MODEL_SEEDS asks for more.
const SEEDS = Number(process.env.DELVEKIT_MODEL_SEEDS ?? 0);
const EVENTS = 60;

const root = mkdtempSync(join(tmpdir(), "delvekit-model-"));
afterAll(() => rmSync(root, { recursive: true }));
const same = (store) => () => store;

/** Each gives the way for one more holder to open the same storage, and how many seeds it gets. */
const STORES = {
  memory: [() => same(memoryStore()), 10],
  "one without journals": [() => same({ ...memoryStore() }), 5],
  indexedDb: [(name) => () => indexedDbStore(name), 4],
  files: [(name) => () => fileStore(join(root, name)), 2],
  sqlite: [(name) => () => sqliteStore(join(root, name)), 2],
};

const movesIn = (recording) =>
  decodeRecording(recording)
    .inputs.map((input) => `${JSON.stringify(input)};`)
    .join("");

/** Most copies are the same from one event to the next. */
function remembered(read) {
  const known = new Map();
  return (text) => known.get(text) ?? known.set(text, read(text)).get(text);
}
const lineIn = remembered((recording) => [decodeRecording(recording).start.seed, movesIn(recording)]);
const recordingIn = remembered((save) => loadSave(field().ruleset, save).extra.recording);

class Model {
  holders = [];
  files = new Map();
  /** For each seed, the lines of play that a sound store was given, or that were rescued. */
  safe = new Map();
  /** Runs whose ending a sound store was given, and the seeds that must then have a score. */
  ended = new Set();
  scored = new Set();
  /** Who last took each run up, if that is certain. */
  owners = new Map();
  /** The seeds of which any holder has seen an ending. */
  hasEnded = new Set();
  untracked = new Set();
  births = 0;

  constructor(
    public open,
    public exclusive,
    public rng,
  ) {
    const save = bind("Save", "S", async (ui) => void ((await ui.saveAs(`file-${++this.births}`)) && ui.leave()));
    const log = { side: "top", rows: 1, more: true };
    this.game = field({ bindings: [save], log, scores: { keep: 100 }, saving: { deleteOnRestore: () => exclusive } });
    this.store = open();
  }

  async hold(resume, fault?) {
    const line = unreliable(this.open());
    line.fault = fault;
    const files = {
      exists: async (name) => this.files.has(name),
      write: async (name, text) => void this.files.set(name, text),
    };
    const host = await hosted(this.game, {
      store: line.store,
      keep: "always",
      seed: `s${++this.births}`,
      resume,
      files,
    });
    await line.quiet();
    const holder = { host, line };
    if (host.view().closed) return void (await line.kill());
    if (resume) this.owners.set(host.run.id, fault ? undefined : holder);
    this.holders.push(holder);
    return holder;
  }

  /** A store without a history cannot tell a holder who has no slot, as after a file or a lie, that its run has ended. */
  loseTrack({ host }) {
    if (this.store.runStore) return;
    this.untracked.add(host.game.world.seed);
    for (const known of [this.ended, this.owners]) known.delete(host.run.id);
  }

  vouch(seed, recording) {
    this.safe.set(seed, new Set(this.safe.get(seed)).add(movesIn(recording)));
  }

  async drop(holder) {
    this.holders = this.holders.filter((other) => other !== holder);
    await holder.line.kill();
  }

  /** Reads what waits, makes one move, and draws the conclusions. */
  async play(holder, key) {
    const { host, line } = holder;
    while (host.view().dialog && !host.run.ended && !host.view().closed)
      await host.keys(host.game.prompt ? "1" : " ", " ");
    await line.quiet();
    if (host.view().closed) return this.leave(holder);
    if (host.run.ended) return;
    const { id } = host.run;
    if (line.fault === "lie" || this.untracked.has(host.game.world.seed)) this.loseTrack(holder);
    const owner = this.owners.get(id);
    const outOfDate = this.ended.has(id) || (this.exclusive && owner && owner !== holder);
    await host.keys(key);
    await line.quiet();
    const sound = !line.fault && line.fuse > 0;
    if (!sound) this.owners.delete(id);
    if (sound && outOfDate) await expect(host.closed).rejects.toThrow("out of date");
    if (line.fuse <= 0) return this.drop(holder);
    if (host.view().closed) return this.leave(holder);
    if (!sound) return;
    expect(host.unsaved).toEqual([]);
    this.vouch(host.game.world.seed, host.recording());
    if (this.untracked.has(host.game.world.seed)) return;
    if (host.run.ended) this.ended.add(host.run.id);
    if (host.run.ended && !host.run.unscored && host.game.score > 0) this.scored.add(host.game.world.seed);
  }

  async leave(holder, reason = "hangup") {
    const { host } = holder;
    const stale = await host.close(reason).then(
      () => false,
      (error) => {
        expect(error.message).toMatch("out of date");
        return true;
      },
    );
    for (const run of host.unsaved) this.files.set(`rescued-${++this.births}`, run.text());
    if (!stale && holder.line.fuse > 0) this.vouch(host.game.world.seed, host.recording());
    await this.drop(holder);
    return stale;
  }

  async reload(holder) {
    const { host, line } = holder;
    if (line.fault || line.fuse < Infinity || !host.run.kept) return;
    const { id } = host.run;
    const alone = !this.holders.some((other) => other !== holder && other.host.run.id === id);
    const moment = ({ game, view }) => [
      game.hash(),
      view.dialog?.lines,
      view.log.messages.slice(-20).map(({ text }) => text),
    ];
    const before = moment({ game: host.game, view: host.view() });
    const stored = await recordingOfRun(this.store, "field", id).catch(() => undefined);
    await this.drop(holder);
    if (!stored) return;
    const next = await this.hold({ slot: id });
    // Another holder may have gone on meanwhile.
    if (!alone || holder.shared || movesIn(stored) !== movesIn(host.recording())) return;
    expect(moment({ game: next.host.game, view: next.host.view() })).toEqual(before);
  }

  async event() {
    const { rng, holders, files } = this;
    const holder = holders.length > 0 ? rng.pick(holders) : undefined;
    const slots = await listRuns(this.store);
    const fault = rng.below(6) === 0 ? "refuse" : undefined;
    const roll = rng.below(100);
    if (roll < 14 && slots.length > 0) {
      const { slot } = rng.pick(slots);
      for (const other of holders) other.shared ||= other.host.run.id === slot;
      const next = await this.hold({ slot }, fault);
      if (next) next.shared = holders.some((other) => other !== next && other.host.run.id === slot);
      if (next && this.ended.has(slot)) expect(next.host.run.ended).toBe(true);
    } else if (roll < 22 && files.size > 0) {
      const name = rng.pick([...files.keys()]);
      for (const other of holders) other.shared = true;
      const next = await this.hold({ save: files.get(name), consume: async () => void files.delete(name) }, fault);
      if (next) next.shared = true;
      if (next) this.loseTrack(next);
    } else if (!holder || roll < 24) await this.hold(undefined);
    else if (roll < 62) await this.play(holder, rng.pick([..."ddwshk."]));
    else if (roll < 74) await this.play(holder, "t");
    else if (roll < 77) await this.play(holder, "S");
    else if (roll < 79) files.set(`copy-${++this.births}`, holder.host.save());
    else if (roll < 84) await this.reload(holder);
    else if (roll < 88) await this.leave(holder, rng.pick(["leave", "hangup"]));
    else if (roll < 90) await this.drop(holder);
    else if (roll < 94) holder.line.fuse = 1 + rng.below(5);
    else holder.line.fault = holder.line.fault ? undefined : rng.pick(["refuse", "lie"]);
  }

  async check() {
    const runs = await listRuns(this.store);
    const copies = [...this.files.values()].map(recordingIn);
    for (const { slot } of runs) copies.push(await recordingOfRun(this.store, "field", slot));
    const lines = copies.map(lineIn);
    const scores = (await this.store.listScores("field")).map(({ seed }) => seed);
    for (const [seed, safe] of this.safe) {
      // A store without a history keeps nothing of a run that has ended.
      if (!this.store.runStore && this.hasEnded.has(seed)) continue;
      for (const moves of safe)
        expect(
          moves === "" || lines.some((line) => line[0] === seed && line[1].startsWith(moves)),
          `${seed} is lost`,
        ).toBe(true);
    }
    expect(runs.filter(({ slot, ending }) => this.ended.has(slot) && !ending)).toEqual([]);
    if (this.store.runStore) expect(scores).toEqual([...new Set(scores)]);
    return { copies, scores };
  }
}

describe.each(Object.entries(STORES))("%s", (kind, [place, seeds]) => {
  test.each([false, true])(
    "no run is lost, revived or scored twice (one holder at a time: %s)",
    async (exclusive) => {
      let endings = 0;
      for (let seed = 0; seed < (SEEDS || seeds); seed++) {
        const model = new Model(
          place(`${kind}-${exclusive}-${seed}`),
          exclusive,
          createRng(kind, String(exclusive), seed),
        );
        let event = 0;
        try {
          for (; event < EVENTS; event++) {
            const before = [...model.holders];
            await model.event();
            for (const { host } of [...before, ...model.holders])
              if (host.run?.ended) model.hasEnded.add(host.game.world.seed);
            await model.check();
          }
          for (const holder of model.holders) await model.leave(holder);
          // Any later game settles what was left owing.
          const last = await model.hold(undefined);
          for (const key of "dtt") await model.play(last, key);
          await model.leave(last, "leave");
          model.hasEnded.add(last.host.game.world.seed);
          const { copies, scores } = await model.check();
          expect(scores).toEqual(expect.arrayContaining([...model.scored]));
          for (const text of copies)
            expect(openReplay(model.game.ruleset, decodeRecording(text)).verify().ok).toBe(true);
          endings += model.ended.size - 1;
        } catch (error) {
          throw Object.assign(error, { message: `seed ${seed}, event ${event}: ${error.message}` });
        } finally {
          await model.store.close();
        }
      }
      expect(endings).toBeGreaterThan(0);
    },
    60_000 + SEEDS * 10_000,
  );
});
