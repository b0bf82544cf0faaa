#!/usr/bin/env node
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const TEMPLATES: Readonly<Record<string, string>> = {
  "turn-based": "A whole game on the kit, with a mechanic of its own",
  "real-time": "The same in real time, with shots that fly",
  libraries: "Your own loop and screen, with only levels, sight and paths from Delvekit",
};

const NAMES = Object.keys(TEMPLATES);
const MENU = NAMES.map((name, i) => `  ${i + 1}) ${name.padEnd(12)}${TEMPLATES[name]}`).join("\n");

const USAGE = `Usage: npm create delvekit [FOLDER] [-- --template NAME]

Starts a small roguelike of your own in FOLDER (my-roguelike unless given), from one of these (the first unless given):

${MENU}`;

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

function scaffold(folder: string, template: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => name !== ".git")) throw new Error("it is not empty");
  const { version }: { version: string } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
  for (const part of ["shared", template].map((name) => join(home, "templates", name))) {
    // npm leaves a .gitignore out of a package, and tools would take a second manifest for part of this one. They are
    // copied to their names, since on Windows a virus scanner can keep a new file from being renamed.
    for (const name of readdirSync(part)) {
      const own = name === "_gitignore" ? ".gitignore" : name.replace(/^_/, "");
      cpSync(join(part, name), join(folder, own), { recursive: true });
    }
  }
  const named = (text: string): string => text.replace(/\bstarter\b/, idFor(folder));
  // All of Delvekit's packages are released together, under one version.
  rewrite(join(folder, "package.json"), (text) => named(text).replaceAll('"*"', `"^${version}"`));
  for (const file of ["index.html", "src/rules.ts"])
    if (existsSync(join(folder, file))) rewrite(join(folder, file), named);
}

/** The template that a name or its number in the menu stands for. */
function templateOf(word: string): string | undefined {
  return NAMES.find((name, i) => word === name || word === String(i + 1));
}

/** Undefined if the person leaves without an answer. */
async function askTemplate(): Promise<string | undefined> {
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt: "Which? [1] " });
  console.log(`Start from:\n${MENU}`);
  lines.prompt();
  for await (const line of lines) {
    const template = templateOf(line.trim() || "1");
    if (template) {
      lines.close();
      return template;
    }
    lines.prompt();
  }
  return undefined;
}

function readArguments(args: string[]): { folders: string[]; template?: string; help?: boolean } | undefined {
  try {
    const options = { template: { type: "string", short: "t" }, help: { type: "boolean", short: "h" } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    return { ...values, folders: positionals };
  } catch {
    return undefined;
  }
}

async function main(args: string[]): Promise<number> {
  const read = readArguments(args);
  if (read?.help) {
    console.log(USAGE);
    return 0;
  }
  const [given = "my-roguelike", ...rest] = read?.folders ?? [];
  const named = templateOf(read?.template ?? "1");
  if (!read || !named || rest.length > 0) {
    console.error(named ? USAGE : `There is no template "${read?.template}".\n\n${USAGE}`);
    return 2;
  }
  // Any argument may come from a script, which must not be kept waiting.
  const template = args.length === 0 && process.stdin.isTTY ? await askTemplate() : named;
  if (!template) return 1;
  try {
    scaffold(resolve(given), template);
  } catch (error) {
    console.error(`Cannot start a game in ${given}: ${(error as Error).message}`);
    return 1;
  }
  const folder = /^[\w./-]+$/.test(given) ? given : JSON.stringify(given);
  const others = NAMES.filter((name) => name !== template).join(" and ");
  console.log(
    `Your game is in ${given}, from the template ${template} (--template also has ${others}). Next:\n\n  cd ${folder}\n  npm install\n  npm start      # in the terminal\n  npm run web    # in a browser\n  npm test`,
  );
  return 0;
}

process.exitCode = await main(process.argv.slice(2));
