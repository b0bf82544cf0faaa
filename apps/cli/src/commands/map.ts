import { readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DelvekitError } from "@delvekit/core";
import { readRexPaint, rexPaintRows } from "@delvekit/dungeon/rexpaint";
import { readTiled, tiledRows } from "@delvekit/dungeon/tiled";
import { MAX_FILE_BYTES, printableJson } from "@delvekit/save";
import type { Command } from "commander";
import { inFile } from "../errors";
import { print, write } from "../output";

/** A map names its tilesets only as it is read, so these are read at once. */
function bytesOf(path: string): Uint8Array {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats ? "that is not an ordinary file" : "there is no such file");
    if (stats.size > MAX_FILE_BYTES) throw new Error(`it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
    return readFileSync(path);
  } catch (error) {
    throw new DelvekitError((error as Error).message);
  }
}

async function run(path: string, { json }: { json?: boolean }): Promise<void> {
  const open = (other: string): Uint8Array => bytesOf(resolve(dirname(path), other));
  const map = inFile(path, () =>
    /\.xp$/i.test(path) ? readRexPaint(bytesOf(path)) : readTiled(bytesOf(path), { open }),
  );
  const { width, height } = map;
  const layers = map.layers.map(({ name, filled }) => ({ name, filled }));
  const objects = "objects" in map ? map.objects.length : 0;
  if (json) return write(`${printableJson({ width, height, layers, objects })}\n`);
  const { rows, key } = "objects" in map ? tiledRows(map) : { rows: rexPaintRows(map), key: [] };
  await print([...rows, ...(key.length > 0 ? ["", ...key] : [])].join("\n"));
}

/** `delvekit map`. */
export function configure(command: Command): void {
  command
    .argument("<file>", "a Tiled map (.tmx, .tmj or .json) or a REXPaint image (.xp)")
    .option("--json", "print its size, its tile layers and its count of objects")
    .action(run);
}
