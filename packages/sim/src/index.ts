export { createAgent, MAX_AGENT_LINE } from "./agent";
export {
  addPair,
  type Comparison,
  comparisonOf,
  type Difference,
  emptyPairedTally,
  mergePairedTallies,
  type PairedTally,
} from "./bulk/comparison";
export { readTally } from "./bulk/read";
export { type Figures, type Report, reportOf, type Spread } from "./bulk/report";
export { exportGame, type GameResult, planRun, playGame, type RunOptions, type RunPlan } from "./bulk/run";
export type { Estimate } from "./bulk/statistics";
export { addResult, type Crash, emptyTally, mergeTallies, type Tally } from "./bulk/tally";
export { type CheckOptions, type CheckResult, checkGame, type Failure, formatCheck } from "./check/check-game";
export type { CheckName } from "./check/finding";
export { formatReport, type ReportFormat } from "./formats/index";
