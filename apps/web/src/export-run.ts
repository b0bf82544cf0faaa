// A module of its own, so that the home page fetches the engine only when a save is exported.
export { exportRun } from "@delvekit/play";
