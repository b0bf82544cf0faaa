export { CLI, runCli, spawnCli, tempFolder } from "./cli";
export { KEYS, type Pty, shellWords, startCli, startProgram } from "./pty";
export { BRITTLE, HALL, homeWithHall } from "./samples";
