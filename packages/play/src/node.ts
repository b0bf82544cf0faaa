export { dataFolder, type FolderRun, type SaveFolder, saveFolder, userPath } from "./node/folder";
export { type Leaving, takeLeave } from "./node/leaving";
