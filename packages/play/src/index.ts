export * from "./comforts/commands";
export { keyHints } from "./comforts/hints";
export { foesInView, thingsInView } from "./comforts/known";
export { describeCell, type Lore } from "./comforts/look";
export { rebindCommand } from "./comforts/rebind";
export { type RestOptions, travelTo, travelToStairs, type WalkOptions } from "./comforts/walking";
export { wayTo } from "./comforts/ways";
export {
  ARROWS,
  type Binding,
  type BindingOptions,
  bind,
  bindDirections,
  COMPASS,
  type Controls,
  DIAGONALS,
  type DirectionKeys,
  type Handler,
  joinKeys,
  NUMBER_PAD,
  type Tip,
  VI_KEYS,
  WASD,
} from "./controls/bindings";
export { decodeKeys } from "./controls/keys";
export { parseSignal } from "./controls/signals";
export { causeOf } from "./game/cause";
export * from "./game/definition";
export * from "./game/survey";
export { createHost } from "./host/host";
export type * from "./host/options";
export { capitalize, humanize } from "./narrator/narrator";
export {
  GRAMMAR,
  noun,
  type Phrase,
  phrase,
  phrases,
  type Slots,
  type Speaker,
  type Wording,
  type Words,
} from "./narrator/phrases";
export { SCREEN_WORDS } from "./narrator/screen-words";
export { ENGINE_PHRASES } from "./narrator/table";
export * from "./narrator/telling";
export { createPlayback, type Playback, type PlaybackOptions, SPEEDS } from "./playback/playback";
export * from "./playback/viewer";
export * from "./reload/carry";
export * from "./reload/reloading";
export * from "./remote/session";
export { exportRun, recordingOfRun } from "./run/export";
export { type ListedRun, listRuns, runOfScore } from "./run/history";
export type { RunStart } from "./run/run";
export { randomSeed } from "./run/run";
export { decodeScores, encodeScores, fateOf, mergeScores } from "./run/scoreboard";
export type * from "./ui/ui";
export { hexOf, mixColors, tintOf } from "./view/colors";
export { sceneOf } from "./view/draw-scene";
export { lookOf } from "./view/looks";
export type * from "./view/view";
