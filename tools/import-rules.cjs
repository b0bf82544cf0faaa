// The import table of docs/architecture.md, for dependency-cruiser.
const ENGINE = ["grid", "core", "dungeon", "combat", "items", "save", "play", "sim"];
const MAY_IMPORT = {
  grid: [],
  core: ["grid"],
  dungeon: ["core", "grid"],
  combat: ["core", "grid"],
  items: ["core", "grid"],
  save: ["core"],
  play: ["core", "grid", "save"],
  terminal: ["core", "play"],
  browser: ["play"],
  gui: ["core", "play", "terminal"],
  sim: ["core", "grid", "save", "play"],
  kit: ["grid", "core", "dungeon", "combat", "items", "play", "sim"],
  inspector: ["grid", "core", "dungeon", "combat", "save", "play", "browser"],
  "game-[^/]+": [...ENGINE, "kit"],
};

const NODE_ONLY =
  "^packages/(terminal/|gui/|create-delvekit/|(sim|play)/src/node|save/src/(node/|sqlite\\.ts|files\\.ts))";

const EDITORS = "^packages/dungeon/src/(editors/|tiled\\.ts|rexpaint\\.ts)";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, allowed]) =>
      forbid(
        `imports-of-${name}`,
        { path: `^packages/(${name})/src/` },
        {
          path: "^(packages|apps)/",
          pathNot: `^packages/(${["$1", ...allowed].join("|")})/`,
        },
      ),
    ),
    forbid(
      "public-entry-points-only",
      { path: "^((?:packages|apps)/[^/]+)/" },
      {
        path: "^packages/",
        pathNot: "^$1/",
        dependencyTypesNot: ["aliased"],
      },
    ),
    forbid(
      "rot-js-behind-its-adapter",
      { path: "^packages/", pathNot: "^packages/dungeon/src/maps/rot" },
      { path: "rot-js" },
    ),
    forbid(
      "editors-only-by-their-subpaths",
      { path: "^packages/dungeon/src/", pathNot: EDITORS },
      { path: `${EDITORS}|pako|fzstd|parse-xml` },
    ),
    forbid("runs-in-a-browser", { path: "^packages/", pathNot: NODE_ONLY }, { dependencyTypes: ["core"] }),
    forbid("keeps-out-of-node-only-code", { path: "^packages/", pathNot: NODE_ONLY }, { path: NODE_ONLY }),
    forbid("resolvable", {}, { couldNotResolve: true, pathNot: "^(virtual:|vite/client$)" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
