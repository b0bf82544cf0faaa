import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { pureConstants } from "./pure-constants";

const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync("package.json", "utf8"));
const subpaths = Object.keys(manifest.exports).filter((path) => path !== "./package.json");

/** How every library is built: ESM and CommonJS with a file for each module, and types for each subpath of its `exports` map. */
export default defineConfig((flags) => ({
  // A file for each module lets a bundler skip most of a package unread, and split a page where it imports on demand.
  entry: flags.dts ? subpaths.map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`) : ["src/**/*.{ts,tsx}"],
  format: ["esm", "cjs"],
  target: "es2022",
  splitting: true,
  // Bare imports of chunks do nothing, and a user's esbuild would warn of each of some hundreds.
  treeshake: { moduleSideEffects: (id) => !id.includes("chunk-") },
  esbuildPlugins: [pureConstants],
  clean: !flags.dts,
  silent: true,
  removeNodeProtocol: false,
}));
