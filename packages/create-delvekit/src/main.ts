#!/usr/bin/env node
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const USAGE =
  "Usage: npm create delvekit [FOLDER]\n\nStarts a small roguelike of your own in FOLDER (my-roguelike unless given).";

const home = fileURLToPath(new URL("..", import.meta.url));

/** A folder's name as both npm and a ruleset accept it. */
function idFor(folder: string): string {
  const id = basename(folder)
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]+/, "")
    .slice(0, 40)
    .replace(/-$/, "");
  return id || "my-roguelike";
}

function rewrite(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

function scaffold(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== ".git")) throw new Error("it is not empty");
  const { version }: { version: string } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  cpSync(join(home, "template"), folder, { recursive: true });
  // npm leaves a .gitignore out of a package, and tools would take a second manifest for part of this one.
  renameSync(join(folder, "_gitignore"), join(folder, ".gitignore"));
  renameSync(join(folder, "_package.json"), join(folder, "package.json"));
  renameSync(join(folder, "_tsconfig.json"), join(folder, "tsconfig.json"));
  const named = (text: string): string => text.replace('"lamplight"', `"${idFor(folder)}"`);
  // All of Delvekit's packages are released together, under one version.
  rewrite(join(folder, "package.json"), (text) => named(text).replaceAll('"*"', `"^${version}"`));
  rewrite(join(folder, "src/rules.ts"), named);
}

function main(args: readonly string[]): number {
  const [given = "my-roguelike", ...rest] = args;
  if (given === "--help" || given === "-h") {
    console.log(USAGE);
    return 0;
  }
  if (given.startsWith("-") || rest.length > 0) {
    console.error(USAGE);
    return 2;
  }
  try {
    scaffold(resolve(given));
  } catch (error) {
    console.error(`Cannot start a game in ${given}: ${(error as Error).message}`);
    return 1;
  }
  const folder = /^[\w./-]+$/.test(given) ? given : JSON.stringify(given);
  console.log(
    `Your game is in ${given}. Next:\n\n  cd ${folder}\n  npm install\n  npm start      # in the terminal\n  npm run web    # in a browser\n  npm test`,
  );
  return 0;
}

process.exitCode = main(process.argv.slice(2));
