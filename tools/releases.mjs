// The frozen releases: where they are kept, and what freezing and testing them share.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "./packages.mjs";

export const RELEASES = join(root, "tools/test/fixtures");

export const CHECKSUMS = "SHA256SUMS";

export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

/** Each frozen release, with ways to find and read its files. */
export function frozenReleases() {
  return readdirSync(RELEASES).map((name) => {
    const path = (...parts) => join(RELEASES, name, ...parts);
    const read = (...parts) => readFileSync(path(...parts));
    return { name, path, read, json: (...parts) => JSON.parse(read(...parts)) };
  });
}

/** Every file under a folder, as sorted paths from it. */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .sort();
}

/** A folder's files as `sha256sum` lists them. */
export function checksumsOf(folder) {
  return filesUnder(folder)
    .filter((file) => file !== CHECKSUMS)
    .map((file) => `${sha256(readFileSync(join(folder, file)))}  ${file}\n`)
    .join("");
}

/** What a player would miss, in terms that outlast renames and changes of shape. `core` is the build that runs the game. */
export function factsOf({ world, awaiting, prompt }, { Health }) {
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
