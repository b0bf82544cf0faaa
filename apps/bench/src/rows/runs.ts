import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cc3k } from "@delvekit/game-cc3k";
import { mazerunner } from "@delvekit/game-mazerunner";
import { createHost, type Host } from "@delvekit/play";
import type { Store } from "@delvekit/save";
import { sqliteStore } from "@delvekit/save/sqlite";
import { brief, cpuMicroseconds, type Figure, median, type Row, under } from "../measure";

const LATE_TURN = 50_000;
const ROUNDS = 9;
/** Two snapshots' worth, so that each round pays its share of them. */
const TURNS = 40;
const FRAME_MS = 16;

async function inDatabase(work: (store: Store) => Promise<Figure>): Promise<Figure> {
  const folder = mkdtempSync(join(tmpdir(), "delvekit-bench-"));
  const store = sqliteStore(join(folder, "runs.db"));
  try {
    return await work(store);
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}

async function untilKept(host: Host): Promise<void> {
  while (!host.run?.kept) {
    if (host.unsaved.length > 0) throw new Error(host.unsaved[0]?.reason);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** A game of CC3K whose enemies are frozen, so that it can go on for ever, and the way to take one more turn. */
async function pacing(store: Store, turns: number): Promise<[Host, () => Promise<void>]> {
  const host = createHost(cc3k, {
    seed: 1,
    options: { race: "shade", freezeStops: "movesAndAttacks" },
    store,
    timer: null,
  });
  await host.send({ type: "line", text: "f" });
  let sent = 0;
  const turn = (): Promise<void> => host.send({ type: "line", text: sent++ % 2 ? "ea" : "we" });
  for (let done = 0; done < turns; done++) await turn();
  if ((host.game?.world.turn ?? 0) < turns - 1) throw new Error("the walk took no turns");
  await untilKept(host);
  return [host, turn];
}

async function lateAgainstEarly(store: Store): Promise<Figure> {
  const sides = [await pacing(store, TURNS), await pacing(store, LATE_TURN)];
  const costs: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, [host, turn]] of sides.entries()) {
      const start = cpuMicroseconds();
      for (let done = 0; done < TURNS; done++) await turn().then(() => untilKept(host));
      costs[side]?.push((cpuMicroseconds() - start) / TURNS);
    }
  }
  const [early, late] = costs.map(median) as [number, number];
  return under(1.25, late / early, "x", `${brief(late)} µs late against ${brief(early)} µs early`);
}

/** Half a second of ticks, and the write that follows them. */
async function realTimeWrite(store: Store): Promise<Figure> {
  const host = createHost(mazerunner, { seed: 1, options: { width: 100, height: 100 }, store, timer: null });
  await host.send({ type: "line", text: "" });
  await host.flush();
  const costs: number[] = [];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const start = cpuMicroseconds();
    for (let tick = 0; tick < 10; tick++) await host.send({ type: "line", text: "" });
    await untilKept(host);
    costs.push((cpuMicroseconds() - start) / 1000);
    if (host.run?.ended) throw new Error("the maze has ended");
  }
  return under(FRAME_MS, median(costs), " ms");
}

/** What it costs to keep a run in SQLite as it is played. */
export function rows(): Row[] {
  return [
    { name: "Keep a turn in SQLite, turn 50,000 vs early", target: 1, measure: () => inDatabase(lateAgainstEarly) },
    { name: "Keep ten ticks of Mazerunner 100x100 in SQLite", target: 1, measure: () => inDatabase(realTimeWrite) },
  ];
}
