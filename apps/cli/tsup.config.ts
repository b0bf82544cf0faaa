import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

const WEB = "../web/dist";

interface Chunk {
  readonly file: string;
  readonly imports?: string[];
  readonly dynamicImports?: string[];
  readonly css?: string[];
  readonly assets?: string[];
}

/** Copies the part of the web app that shows a served game: its page and whatever that can load. */
async function copyPage(): Promise<void> {
  const manifest: Record<string, Chunk> = JSON.parse(readFileSync(`${WEB}/.vite/manifest.json`, "utf8"));
  const files = new Set(["remote.html", "favicon.svg"]);
  const chunks = new Set(["remote.html"]);
  for (const name of chunks) {
    const { file, imports = [], dynamicImports = [], css = [], assets = [] } = manifest[name] as Chunk;
    for (const path of [file, ...css, ...assets]) files.add(path);
    for (const next of [...imports, ...dynamicImports]) chunks.add(next);
  }
  for (const path of files) cpSync(`${WEB}/${path}`, `dist/page/${path}`);
  writeFileSync("dist/page/package.json", '{ "type": "module" }\n');
}

/** The packages whose code or fonts end up in `dist`, by a workspace folder that depends on them. */
const BUNDLED: Readonly<Record<string, readonly string[]>> = {
  ".": ["commander", "valibot", "yaml"],
  "../../packages/dungeon": ["@rgrove/parse-xml", "fzstd", "pako", "rot-js"],
  "../../packages/gui": ["ws"],
  "../../packages/play": ["@valibot/to-json-schema", "jsonc-parser"],
  "../../packages/save": ["crc-32"],
  "../../packages/terminal": ["string-width"],
  "../../packages/browser": ["zzfx"],
  "../web": ["preact", ...["cinzel", "inter", "jetbrains-mono"].map((font) => `@fontsource-variable/${font}`)],
};

function notices(): string {
  const texts = Object.entries(BUNDLED).flatMap(([home, names]) =>
    names.map((name) => {
      const folder = `${home}/node_modules/${name}`;
      const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      return `${name}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}`;
    }),
  );
  const icons = "Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured.";
  return `${[...texts, icons].join("\n\n-----\n\n")}\n`;
}

/** string-width makes a segmenter as it loads, which a screen of plain ASCII should not wait for. */
const lateWidths: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "late-widths",
  setup(build) {
    const late = "late-widths";
    build.onResolve({ filter: /^string-width$/ }, ({ namespace, resolveDir }) =>
      namespace === late ? undefined : { path: resolveDir, namespace: late },
    );
    build.onLoad({ filter: /./, namespace: late }, ({ path }) => ({
      // The version that `sim` uses is CommonJS, and has no `default`.
      contents: 'export default (text) => { const it = require("string-width"); return (it.default ?? it)(text); };',
      resolveDir: path,
    }));
  },
};

const shared = { target: "node20", splitting: false, silent: true, removeNodeProtocol: false };

// The two builds run side by side, so neither can be the one that cleans.
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
// The launcher is CommonJS too: starting the loader of ES modules would add a tenth to the time to a first frame.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", notices());

export default defineConfig([
  { ...shared, entry: { main: "src/launch.ts" }, format: "cjs", outExtension: () => ({ js: ".js" }) },
  {
    ...shared,
    // One CommonJS file, which is what V8 can cache. A game or command in it is run only when it is imported.
    entry: { cli: "src/main.ts" },
    format: "cjs",
    shims: true,
    noExternal: [/^(?!libsql(\/promise)?$|jiti$|bufferutil$|utf-8-validate$)/],
    external: ["libsql", "jiti", "bufferutil", "utf-8-validate"],
    esbuildPlugins: [lateWidths],
    esbuildOptions(options) {
      // Cached code cannot use `import()`. Names and short lines are kept, so that a stack can be read.
      Object.assign(options, { supported: { "dynamic-import": false }, minifyWhitespace: true, lineLimit: 160 });
    },
    onSuccess: copyPage,
  },
]);
