import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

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
}

const shared = { target: "node20", splitting: false, silent: true, removeNodeProtocol: false };

// The two builds run side by side, so neither can be the one that cleans.
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
// The launcher is CommonJS too: starting the loader of ES modules would add a tenth to the time to a first frame.
writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');

export default defineConfig([
  { ...shared, entry: { main: "src/launch.ts" }, format: "cjs", outExtension: () => ({ js: ".js" }) },
  {
    ...shared,
    // One CommonJS file, which is what V8 can cache. A game or command in it is run only when it is imported.
    entry: { cli: "src/main.ts" },
    format: "cjs",
    shims: true,
    noExternal: [/^(?!libsql$|jiti$|bufferutil$|utf-8-validate$)/],
    external: ["libsql", "jiti", "bufferutil", "utf-8-validate"],
    esbuildOptions(options) {
      // Cached code cannot use `import()`. Names and short lines are kept, so that a stack can be read.
      Object.assign(options, { supported: { "dynamic-import": false }, minifyWhitespace: true, lineLimit: 160 });
    },
    onSuccess: copyPage,
  },
]);
