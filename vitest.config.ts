import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

/** Left to `.ci/run`, so that `npm test` takes about five minutes: browsers, killed processes, timeouts and long random play. */
const LONG = [
  "apps/cli/test/{kubernetes,sound-games}.test.ts",
  "apps/manual/test/workshop.test.ts",
  "examples/pixi/test/pixi.test.ts",
  "packages/browser/test/{drawing,hands,journeys}.test.ts",
  "packages/inspector/test/panel.test.ts",
  "packages/play/test/{kills,model}.test.ts",
  "packages/save/test/processes.test.ts",
  "packages/sim/test/pool.test.ts",
];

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
    exclude: [...configDefaults.exclude, ...(process.env.DELVEKIT_LONG ? [] : LONG)],
    // No module holds state, so test files can share the loaded engine.
    isolate: false,
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
