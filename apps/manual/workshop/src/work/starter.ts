import { strToU8, zipSync } from "fflate";
import { version } from "../../../../../packages/create-delvekit/package.json";
import { IMPORTABLE } from "../importable";
import type { Source } from "../protocol";

const templates = import.meta.glob<string>(
  "../../../../../packages/create-delvekit/templates/{shared/*,turn-based/{_package.json,README.md,src/page.ts}}",
  { query: "?raw", import: "default", eager: true },
);
const pictures = import.meta.glob<string>("../../../../../examples/{tutorial,recipes}/maps/*.png", {
  query: "?inline",
  import: "default",
  eager: true,
});

const TEST = `import { checkGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import game from "./game";

test("it saves, replays, words its events, and survives random play", { timeout: 60_000 }, async () => {
  expect((await checkGame(game, { inputs: 2000, keys: 500 })).failures).toEqual([]);
});
`;

/** The id that a text gives its ruleset, if npm would take it as a name. */
function nameOf(text: string): string {
  return /defineRuleset\(\{\s*id:\s*["']([a-z][a-z0-9-]{0,39})["']/.exec(text)?.[1] ?? "my-roguelike";
}

function manifestOf(template: string, text: string): string {
  const manifest: { dependencies: Record<string, string> } = JSON.parse(template);
  for (const name of IMPORTABLE.filter((each) => text.includes(each)))
    manifest.dependencies[name.split("/").slice(0, 2).join("/")] ??= "*";
  // All of Delvekit's packages are released together, under one version.
  return `${JSON.stringify(manifest, null, 2).replaceAll('"*"', `"^${version}"`)}\n`;
}

function readmeOf(template: string, name: string): string {
  const [commands] = /^\| Command \|.*\n(\|.*\n)+/m.exec(template) ?? [""];
  return `# ${name}\n\nThe whole game is \`src/game.ts\`. Run \`npm install\` first.\n\n${commands}`;
}

/** The project that `npm create delvekit` makes, with a text as its game, as the files of a zip. */
export function starterOf({ text, files }: Source): { name: string; zip: Uint8Array<ArrayBuffer> } {
  const name = nameOf(text);
  const project: Record<string, Uint8Array> = {};
  const add = (path: string, contents: string): void => {
    project[path] = strToU8(contents);
  };
  for (const [file, template] of Object.entries(templates)) {
    const path = file.replace(/^.*\/templates\/[^/]+\/_?/, "").replace("gitignore", ".gitignore");
    const named = template.replace(/\bstarter\b/, name);
    if (path === "package.json") add(path, manifestOf(named, text));
    else add(path, path === "README.md" ? readmeOf(template, name) : named);
  }
  add("src/game.ts", text);
  add("src/game.test.ts", TEST);
  for (const [path, map] of Object.entries(files)) add(`src/${path.slice("./".length)}`, map);
  // A map's editor needs its tiles.
  for (const [file, address] of Object.entries(pictures)) {
    const picture = file.slice(file.lastIndexOf("/") + 1);
    if (Object.values(files).some((map) => map.includes(`"${picture}"`)))
      project[`src/maps/${picture}`] = strToU8(atob(address.slice(address.indexOf(",") + 1)), true);
  }
  return { name, zip: zipSync({ [name]: project }) };
}
