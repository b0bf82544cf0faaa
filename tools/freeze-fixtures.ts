// Writes the fixtures that today's versions still lack, and never touches one that exists.
// Usage: pnpm exec tsx tools/freeze-fixtures.ts
import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRng, type Game, type GameEvent, startGame } from "@delvekit/core";
import { heroOf, rosterTables, swingy } from "@delvekit/game-swingy";
import { createHost, type GameDefinition } from "@delvekit/play";
import { encodeRecording, loadGame, type Recorder, recordGame, saveGame } from "@delvekit/save";
import { sqliteStore } from "@delvekit/save/sqlite";
import { randomBot } from "@delvekit/sim/bots";
import { GAMES, loadDefinition } from "../apps/cli/src/games";
import { currentStoreName, factsOf, fixturesOf, STORE_FIXTURES } from "../apps/cli/test/frozen";

const [MIN_STEPS, MAX_STEPS, SEEDS] = [200, 3000, 500];

/** Seeded play by the game's bot, or else at random, up to the first moment after `MIN_STEPS` that is wanted. */
function playUntil({ ruleset, bots = {} }: GameDefinition, wanted: (game: Game) => boolean): Recorder {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = recordGame(startGame(ruleset, { seed }), { start: { seed } });
    const choose = (Object.values(bots)[0] ?? randomBot).play(game, createRng(seed, "fixture"));
    let events: GameEvent[] = [];
    for (let step = 0; step < MAX_STEPS && !game.ending; step++) {
      if (game.steps >= MIN_STEPS && wanted(game)) return game;
      events = game.step(choose(events));
    }
  }
  throw new Error(`no game of ${ruleset.id} came to a moment that is fit to freeze`);
}

function hasQuestions(part: unknown): boolean {
  if (Array.isArray(part)) return part.some(hasQuestions);
  const { type, parts } = part as { type?: string; parts?: unknown };
  return type === "question" || (type === "rule" && hasQuestions(parts));
}

/** A save as the apps write it, with their summary and extra data. */
async function asPlayersSave(definition: GameDefinition, game: Game): Promise<string> {
  const host = createHost(definition, { resume: { save: saveGame(game) }, timer: null });
  await host.ready;
  return host.save() as string;
}

function write(path: string, text: string): void {
  writeFileSync(path, text, { flag: "wx" });
  console.log(`wrote ${path}`);
}

const json = (data: unknown): string => `${JSON.stringify(data, null, 2)}\n`;

/** Returns the save of the game's current version. */
async function freezeGame(definition: GameDefinition): Promise<string> {
  const { ruleset } = definition;
  const stem = join(fixturesOf(ruleset.id), `v${ruleset.version}`);
  if (![".save", ".recording", ".facts"].some((ending) => existsSync(stem + ending))) {
    const asks = hasQuestions(ruleset.definition.rules);
    const game = playUntil(definition, ({ prompt }) => !asks || prompt !== undefined);
    const save = await asPlayersSave(definition, game);
    mkdirSync(fixturesOf(ruleset.id), { recursive: true });
    write(`${stem}.save`, save);
    write(`${stem}.recording`, encodeRecording(game.recording()));
    write(`${stem}.facts`, json({ hash: game.hash(), steps: game.steps, facts: factsOf(game) }));
  }
  return readFileSync(`${stem}.save`, "utf8");
}

async function freezeStore(scratch: string, saves: Map<GameDefinition, string>): Promise<void> {
  const stem = join(STORE_FIXTURES, await currentStoreName(scratch));
  if (existsSync(`${stem}.db`)) return;
  const draft = join(scratch, "store.db");
  const store = sqliteStore(draft);
  const games: Record<string, unknown> = {};
  for (const [{ ruleset }, text] of saves) {
    const { id } = ruleset;
    const score = { outcome: "died", depth: 2, turns: 300, seed: "7", time: Date.UTC(2026, 0, 1) };
    const scores = [
      { ...score, score: 40.5, name: "Zoë", cause: null },
      { ...score, score: 12, name: "O'Hara", cause: "a fall" },
    ];
    const settings = { name: "Zoë", hints: false, keys: { wait: ["."] } };
    await store.writeSave(id, "frozen", text, null);
    for (const row of scores) await store.addScore(id, row);
    for (const [key, value] of Object.entries(settings)) await store.writeSetting(id, key, value);
    games[id] = { facts: factsOf(loadGame(ruleset, text)), scores, settings };
  }
  const { artifacts, ...fields } = heroOf(playUntil(swingy, ({ world }) => heroOf(world).artifacts.length > 0).world);
  await store.writeProfile(rosterTables, { fields, children: { artifacts } });
  await store.close();
  mkdirSync(STORE_FIXTURES, { recursive: true });
  const { name, level, xp } = fields;
  write(`${stem}.facts`, json({ games, heroes: [{ name, level, xp, artifacts: artifacts.length }] }));
  copyFileSync(draft, `${stem}.db`, constants.COPYFILE_EXCL);
  console.log(`wrote ${stem}.db`);
}

const scratch = mkdtempSync(join(tmpdir(), "delvekit-freeze-"));
try {
  const saves = new Map<GameDefinition, string>();
  for (const id of Object.keys(GAMES)) {
    const definition = await loadDefinition(id);
    saves.set(definition, await freezeGame(definition));
  }
  await freezeStore(scratch, saves);
} finally {
  rmSync(scratch, { recursive: true });
}
