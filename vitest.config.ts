import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import public entry points by name and get their source, so watch mode needs no build.
    alias: [
      { find: /^@delvekit\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@delvekit\/([^/]+)\/([^/]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: [
      "{packages,apps,examples}/*/test/**/*.test.ts",
      "packages/*/templates/*/src/*.test.ts",
      "tools/test/**/*.test.ts",
    ],
    // No module holds state, so test files can share the loaded engine.
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
