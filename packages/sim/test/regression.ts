import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type GameDefinition, surveyLevel } from "@delvekit/play";
import { decodeRecording, openReplay } from "@delvekit/save";
import { exportGame, type GameResult, planRun, playGame } from "@delvekit/sim";
import { expect, test } from "vitest";

type Ending = Pick<GameResult, "outcome" | "depth">;

interface Promises {
  /** What the bot can do, to follow "the bot" in a test's name. */
  readonly feat: string;
  achieved(ending: Ending): boolean;
  /** It does so in at least this many of the first games of the default run. */
  readonly odds: readonly [least: number, games: number];
  /** The depths that the catalogue shows, for each seed. */
  readonly depths: readonly number[];
}

const SEEDS = ["1", "2", "3"];

function catalogue(definition: GameDefinition, seed: string, depth: number): string {
  const { rows, things } = surveyLevel(definition, { seed, depth });
  const lines = new Map<string, string>();
  for (const { category, kind, glyph, x, y, amount } of things) {
    const label = `${category} ${kind} (${glyph}):`;
    lines.set(label, `${lines.get(label) ?? label} ${x},${y}${amount === undefined ? "" : `=${amount}`}`);
  }
  const map = rows.map((row) => row.trimEnd());
  return [`== Seed ${seed}, depth ${depth} ==`, ...map, "", ...[...lines.values()].sort(), ""].join("\n");
}

/** Replays a kept recording, and throws if it no longer plays as it did. */
function endingOf({ ruleset }: GameDefinition, file: string): Ending {
  if (!existsSync(file)) throw new Error(`${file} is missing: see docs/bots.md`);
  const replay = openReplay(ruleset, decodeRecording(readFileSync(file)));
  const { ok, message } = replay.verify();
  if (!ok) throw new Error(`the rules have changed, as ${message}. If that is meant, see docs/bots.md`);
  replay.seek(replay.length);
  return { outcome: replay.game.ending?.outcome ?? "unfinished", depth: replay.game.world.deepest };
}

/** The tests that pin a game down: its bot's skill, one recorded game, and a few seeds' levels. `vitest -u` remakes the files. */
export function pinDown(definition: GameDefinition, testUrl: string, { feat, achieved, odds, depths }: Promises): void {
  const folder = join(dirname(fileURLToPath(testUrl)), "fixtures");
  const [least, games] = odds;
  const run = planRun(definition);
  let results: GameResult[] | undefined;
  const played = (): GameResult[] =>
    (results ??= Array.from({ length: games }, (_, i) => playGame(definition, run, i)));

  test(`the bot ${feat} in ${least} or more of ${games} games, and finishes them all`, () => {
    expect(played().filter(({ outcome }) => outcome === "crashed" || outcome === "unfinished")).toEqual([]);
    expect(played().filter(achieved).length).toBeGreaterThanOrEqual(least);
  });

  test(`the recording in which the bot ${feat} still plays the same`, () => {
    const file = join(folder, "bot.recording.json");
    const best = expect.getState().snapshotState.snapshotUpdateState === "all" && played().find(achieved);
    if (best) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, exportGame(definition, run, best.index));
    }
    expect(endingOf(definition, file)).toSatisfy(achieved);
  });

  test("seeds still give the levels in the catalogue", async () => {
    const levels = SEEDS.flatMap((seed) => depths.map((depth) => catalogue(definition, seed, depth)));
    const { id, version } = definition.ruleset;
    await expect([`${id}, version ${version}\n`, ...levels].join("\n")).toMatchFileSnapshot(join(folder, "seeds.txt"));
  });
}
