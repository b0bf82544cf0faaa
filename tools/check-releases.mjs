// Compiles each frozen release's programs against today's packages, and fails if one of its exports is removed or narrowed.
import { rmSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { root } from "./packages.mjs";
import { findBreaks, writeClaims } from "./release-types.mjs";
import { filesUnder, frozenReleases } from "./releases.mjs";

/**
 * Types that only Delvekit makes. These may gain members, and must give all that they gave. Programs may write any
 * other type themselves, so it must accept all that it accepted: it can gain optional fields and choices alone.
 */
const HANDED_OUT = {
  browser: "Display Attachment Mounted",
  combat: "DuelResult",
  core: `Token Component Slice Derived Option Hookable EventType Stat Task Table Kind Question Hook Modifier Performer
    Trait Status Rule Ruleset Level WorldView World AnyAction Action Activity Game Phase Glimpse`,
  dungeon: "Dungeon GeneratorEntry",
  grid: "DistanceField Ray Pathfinder Regions FieldOfView",
  items: "PackRules Shop",
  play: "Ui Controls Teller Scene Asker Host ServedSession RemoteSession SurveyedThing Survey Viewer",
  save: "Codec Recorder Verdict Replay LoadedSave",
  sim: "Sighting Chart Belonging Senses Legs Estimate Group Spread Figures Report Difference Comparison Failure CheckResult",
  terminal: "Terminal",
};
const handedOut = new Set(Object.values(HANDED_OUT).flatMap((names) => names.split(/\s+/)));

const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);

for (const { name, path, json } of frozenReleases()) {
  const folder = join(root, ".bootstrap/claims", name);
  rmSync(folder, { recursive: true, force: true });
  const claims = writeClaims(path("types"), json("types/entries.json"), handedOut, folder);
  const programs = filesUnder(path("programs"))
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => path("programs", file));
  const breaks = findBreaks([...claims, ...programs], {
    ...options,
    allowImportingTsExtensions: true,
    verbatimModuleSyntax: false,
  });
  for (const { where, why } of breaks) console.error(`${name}: ${where}: ${why}\n`);
  if (breaks.length > 0) process.exitCode = 1;
  else console.log(`${name}: every export is kept, and its ${programs.length} programs compile`);
}
