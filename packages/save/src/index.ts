export { decodeText, type FileContents } from "@delvekit/core";
export { type Codec, type CodecDefinition, createCodec } from "./codec";
export { type Header, readHeader, type Summary } from "./format/envelope";
export { MAX_FILE_BYTES } from "./format/limits";
export { printableJson } from "./format/printable-json";
export { type OpenRecorder, type Recorder, type RecordOptions, recordGame } from "./recording/recorder";
export { type Checkpoint, decodeRecording, encodeRecording, type Recording } from "./recording/recording";
export { openReplay, type Replay, type Verdict } from "./recording/replay";
export { type LoadedSave, loadGame, loadSave, type SaveOptions, saveGame } from "./saves";
export { memoryStore } from "./stores/memory";
export type { Columns, Profile, ProfileData, ProfileKey, ProfileRow, ProfileTables } from "./stores/profiles";
export type { RunChange, RunStore, StoredRun } from "./stores/runs";
export {
  ConflictError,
  type Expected,
  isSameScore,
  type SaveSlot,
  type Score,
  type Store,
  type StoredSave,
  type StoredScore,
} from "./stores/store";
