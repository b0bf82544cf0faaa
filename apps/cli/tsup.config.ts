import { cpSync, readFileSync } from "node:fs";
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

export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  target: "node20",
  splitting: true,
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  noExternal: [/^(?!libsql$|jiti$|bufferutil$|utf-8-validate$)/],
  external: ["libsql", "jiti", "bufferutil", "utf-8-validate"],
  // commander and ws are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  onSuccess: copyPage,
});
