import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../packages.mjs";
import type { Module } from "./module";

const folder = join(root, "tools/test/combinations/catalogue");
const files = await Promise.all(
  readdirSync(folder)
    .sort()
    .map((file) => import(join(folder, file))),
);

export const entries: [string, Module][] = files.flatMap((file) => Object.entries(file.default));

/** The modules of every file in `catalogue/`. */
export const modules = Object.fromEntries(entries);

/** The packages that games are made of, each with what it exports. */
export const packages = await Promise.all(
  readdirSync(join(root, "packages"))
    .filter((name) => !/^(game-.*|create-delvekit|grid|save|play|terminal|browser|gui|sim)$/.test(name))
    .map(async (name) => ({ name, exported: await import(join(root, "packages", name, "src/index.ts")) })),
);

/** Some modules, and all that they call for. */
export function withNeeds(names: readonly string[]): string[] {
  const all = new Set(names);
  for (const name of all)
    for (const other of [modules[name].needs ?? [], modules[name].uses ?? []].flat()) all.add(other);
  return [...all];
}
