import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Game, Health } from "@delvekit/core";
import { rosterTables } from "@delvekit/game-swingy";
import { sqliteStore } from "@delvekit/save/sqlite";

// What fixtures.test.ts and tools/freeze-fixtures.ts share.
const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export const STORE_FIXTURES = join(ROOT, "apps/cli/test/fixtures");

export function fixturesOf(game: string): string {
  return join(ROOT, `packages/game-${game}/test/fixtures`);
}

/** What a player would miss, in terms that outlast renames and changes of shape. */
export function factsOf({ world, awaiting, prompt }: Game): Record<string, unknown> {
  const { seed, turn, deepest, level, player } = world;
  return {
    seed,
    turn,
    depth: level.depth,
    deepest,
    size: [level.width, level.height],
    openCells: world.walkable.cells.filter(Boolean).length,
    things: world.things().length,
    position: world.positionOf(player),
    hp: world.get(player, Health)?.hp ?? null,
    awaiting,
    prompt: prompt?.kind ?? null,
  };
}

/** The name of the store's fixture for today's versions of the schema and the roster. It makes a database in `scratch`. */
export async function currentStoreName(scratch: string): Promise<string> {
  const path = join(scratch, "probe.db");
  const store = sqliteStore(path);
  await store.writeSetting("probe", "a", 1);
  await store.close();
  // SQLite keeps `user_version` at this offset.
  return `store-v${readFileSync(path).readUInt32BE(60)}-roster-v${rosterTables.version}`;
}
