// What the compiler reads beside the game's text. The engine's source stands in for its declarations, which would take
// longer to make than the rest of the site, and the compiler looks no further into it than signatures.
import { IMPORTABLE } from "../importable";

const engine = import.meta.glob<string>(
  [
    "../../../../../packages/{core,grid,dungeon,combat,items,kit,play,save,sim}/src/**/*.ts",
    "!../../../../../packages/*/src/{node,mods}/**",
  ],
  { query: "?raw", import: "default", eager: true },
);
const maps = import.meta.glob<string>("../../../../../examples/{tutorial,recipes}/maps/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});
const libraries = import.meta.glob<string>(
  [
    "../../../node_modules/typescript/lib/lib.{es5,es20??,es20??.*,decorators,decorators.*}.d.ts",
    "../../../node_modules/valibot/dist/index.d.mts",
  ],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

/** Of all that a worker has, what a game may want. The declarations of the whole are larger than the engine. */
const WORKER = `declare const console: Record<"log" | "info" | "warn" | "error" | "table", (...data: unknown[]) => void>;
declare function structuredClone<T>(value: T): T;
`;

/** Some files, each by its path from a folder on. */
function from(folder: string, files: Record<string, string>): [string, string][] {
  return Object.entries(files).flatMap(([path, text]) =>
    path.includes(folder) ? [[path.slice(path.lastIndexOf(folder)), text]] : [],
  );
}

/** Texts by their paths. */
export const FILES: ReadonlyMap<string, string> = new Map([
  ...from("/packages/", engine),
  ...from("/maps/", maps),
  ...from("/lib/lib.", libraries),
  ...from("/valibot/", libraries),
  ["/lib/worker.d.ts", WORKER],
]);

function fileOf(name: string): string {
  const [, folder, entry = "index"] = name.split("/");
  return folder ? `/packages/${folder}/src/${entry}.ts` : "/valibot/dist/index.d.mts";
}

/** The file for each name that can be imported. */
export const ENTRIES: Readonly<Record<string, string>> = Object.fromEntries(
  IMPORTABLE.map((name) => [name, fileOf(name)]),
);
