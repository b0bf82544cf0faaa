import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { GameDefinition } from "@delvekit/play";
import { type Alias, type Plugin, runnerImport } from "vite";

interface IconSet {
  readonly icons: Readonly<Record<string, { readonly body: string }>>;
}

/** Terrain that @delvekit/browser paints, though the icon set has pictures by some of these names. */
const PAINTED = new Set(["floor", "wall", "passage", "door", "grass", "void"]);

/** The sprites that a game's rows name, and those that its source names as `sprite: "name"`. */
function spriteNames({ ruleset }: GameDefinition, source: string): string[] {
  const inRows = [...ruleset.kinds.values()].flatMap(({ row }) => row.sprite ?? []);
  const inSource = readdirSync(source, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts"))
    .flatMap((file) => [...readFileSync(join(source, file), "utf8").matchAll(/\bsprite: "([\w-]+)"/g)])
    .map(([, name]) => name as string);
  return [...new Set([...inRows, ...inSource])].filter((name) => !PAINTED.has(name)).sort();
}

/**
 * Provides `virtual:games`, which describes each game and loads it on demand, and `virtual:sprites`, which loads only
 * the icons that one game uses, or the sheet of a game that has its own. An icon that does not exist fails the build.
 */
export function games(ids: readonly string[], packages: string, alias: readonly Alias[]): Plugin {
  const sourceOf = (id: string): string => join(packages, `game-${id}`, "src");
  let definitions: Promise<Record<string, GameDefinition>> | undefined;
  let iconSet: IconSet | undefined;

  async function definitionOf(id: string): Promise<GameDefinition> {
    // One import for all, so that the engine under them is compiled once.
    const all = ids.map((each) => `export { default as ${each} } from "@delvekit/game-${each}";`).join("\n");
    const plugin: Plugin = {
      name: "all-games",
      resolveId: (name) => (name === "all-games" ? "\0all-games" : undefined),
      load: (name) => (name === "\0all-games" ? all : undefined),
    };
    definitions ??= runnerImport<Record<string, GameDefinition>>("all-games", {
      resolve: { alias },
      plugins: [plugin],
    }).then(({ module }) => module);
    return (await definitions)[id] as GameDefinition;
  }

  async function catalog(): Promise<string> {
    const entries = [];
    for (const id of ids) {
      const { title, about, presentation } = await definitionOf(id);
      const facts = { id, title, about, scored: presentation.scores !== false };
      entries.push(`{ ...${JSON.stringify(facts)}, load: () => import("@delvekit/game-${id}") }`);
    }
    return `export default [${entries.join(", ")}];`;
  }

  async function icons(id: string): Promise<string> {
    if (existsSync(join(sourceOf(id), "sheet.ts"))) return `export { sheet } from "@delvekit/game-${id}/sheet";`;
    iconSet ??= createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;
    const paths: Record<string, string> = {};
    for (const name of spriteNames(await definitionOf(id), sourceOf(id))) {
      const path = / d="([^"]+)"/.exec(iconSet.icons[name]?.body ?? "")?.[1];
      if (path === undefined) throw new Error(`${id} names the sprite "${name}", which game-icons does not have`);
      paths[name] = path;
    }
    return `export default ${JSON.stringify(paths)};`;
  }

  return {
    name: "delvekit-games",
    resolveId: (name) => (/^virtual:(games$|sprites)/.test(name) ? `\0${name}` : undefined),
    load(name: string): Promise<string> | string | undefined {
      if (name === "\0virtual:games") return catalog();
      if (name.startsWith("\0virtual:sprites/")) return icons(name.replace(/.*\/icons-/, ""));
      if (name !== "\0virtual:sprites") return undefined;
      return `export default new Map([${ids.map((id) => `["${id}", () => import("virtual:sprites/icons-${id}")]`)}]);`;
    },
  };
}
