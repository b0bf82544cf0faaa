import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { games } from "./build/games.ts";
import { offline } from "./build/offline.ts";

const packages = fileURLToPath(new URL("../../packages", import.meta.url));

// The site is built from the packages' source, so it starts in a fresh clone with nothing built.
const alias = [
  { find: "@delvekit/recipes", replacement: `${packages}/../examples/recipes` },
  { find: /^@delvekit\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
  { find: /^@delvekit\/([^/]+)\/([^/]+)$/, replacement: `${packages}/$1/src/$2.ts` },
];

export default defineConfig({
  base: "./",
  resolve: { alias, dedupe: ["preact"] },
  plugins: [games(["emberdeep", "rogue", "swingy", "cc3k", "minirogue", "mazerunner"], packages, alias), offline()],
  // The games' dependencies are found at the start, or the first game to be opened would reload the page.
  optimizeDeps: {
    entries: ["*.html", `${packages}/game-*/src/index.ts`],
    rolldownOptions: { transform: { jsx: { importSource: "preact" } } },
  },
  build: {
    // The CLI reads the manifest to ship only what remote.html needs.
    manifest: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { input: ["index.html", "remote.html"] },
  },
});
