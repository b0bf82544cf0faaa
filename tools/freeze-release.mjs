// Keeps what the users of a release hold: files, stores, programs and types, all made by that release's own build.
// Usage: node tools/freeze-release.mjs BUILT_CHECKOUT NAME
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { freezeGame } from "./freeze/games.mjs";
import { freezePrograms, freezeTypes } from "./freeze/programs.mjs";
import { freezeStores } from "./freeze/stores.mjs";
import { CHECKSUMS, checksumsOf, RELEASES } from "./releases.mjs";

const [given, name] = process.argv.slice(2);
if (!given || !name) throw new Error("usage: node tools/freeze-release.mjs BUILT_CHECKOUT NAME");
const [checkout, folder] = [resolve(given), join(RELEASES, name)];
if (existsSync(folder)) throw new Error(`${folder} exists, and a frozen release is never made again`);

const release = {
  checkout,
  load: (library, entry = "index") => import(pathToFileURL(join(checkout, `packages/${library}/dist/${entry}.js`))),
  /** Writes text or bytes as they are, and anything else as JSON. */
  keep(path, contents) {
    const raw = typeof contents === "string" || contents instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), raw ? contents : `${JSON.stringify(contents)}\n`, { flag: "wx" });
  },
};

const games = [];
for (const library of readdirSync(join(checkout, "packages")).filter((library) => library.startsWith("game-")))
  games.push(await freezeGame(release, (await release.load(library)).default));
await freezeStores(release, games);
await freezePrograms(release);
freezeTypes(release);
release.keep(CHECKSUMS, checksumsOf(folder));
