import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync("package.json", "utf8"));
const subpaths = Object.keys(manifest.exports).filter((path) => path !== "./package.json");

/** How every library is built: one entry for each subpath of its `exports` map, as ESM and CommonJS. */
export default defineConfig((flags) => ({
  entry: subpaths.map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`),
  format: ["esm", "cjs"],
  target: "es2022",
  splitting: true,
  treeshake: true,
  clean: !flags.dts,
  silent: true,
  removeNodeProtocol: false,
}));
