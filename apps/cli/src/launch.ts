#!/usr/bin/env node
// The published command. Compiling the bundle is a third of the time to a first frame, and Node 20 keeps no compiled
// code by itself, so this runs the bundle of main.ts from V8's code cache. Each game and command has its own cache.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Script } from "node:vm";

const bundle = join(__dirname, "cli.cjs");
const word = /^[a-z][a-z0-9]{0,15}$/.exec(process.argv[2] ?? "")?.[0] ?? "delvekit";
const cache = join(bundle, "../../node_modules/.cache/delvekit", word);
const { size, mtimeMs } = statSync(bundle);
/** Begins a cache. V8 itself checks little more than the length of the source. */
const stamp = Buffer.from(`${size} ${mtimeMs} ${process.version} ${process.platform} ${process.arch}\n`);

function readCache(): Buffer | undefined {
  try {
    const bytes = readFileSync(cache);
    return bytes.subarray(0, stamp.length).equals(stamp) ? bytes.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(script: Script): void {
  try {
    mkdirSync(dirname(cache), { recursive: true });
    writeFileSync(`${cache}.${process.pid}`, Buffer.concat([stamp, script.createCachedData()]));
    renameSync(`${cache}.${process.pid}`, cache);
  } catch {
    // A read-only installation only starts more slowly.
  }
}

const cachedData = readCache();
const source = readFileSync(bundle, "utf8");
const script = new Script(`(function (require, __filename) {${source}\n})`, { filename: bundle, cachedData });
// At the exit, the cache holds every function that this run needed. A mistyped word ends with 2, and leaves none.
if (!cachedData || script.cachedDataRejected) process.on("exit", (status) => status === 2 || writeCache(script));
script.runInThisContext()(createRequire(bundle), bundle);
