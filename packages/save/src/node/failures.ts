const FULL = "the disk is full";
const READ_ONLY = "it is read-only";
const DENIED = "permission is denied";
const NOT_A_FOLDER = "a part of that path is a file, not a folder";

export const BUSY = "another program has it locked";

/** By the error codes of the system and of SQLite. */
const REASONS: Readonly<Record<string, string>> = {
  ENOSPC: FULL,
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be larger than the system allows",
  EROFS: READ_ONLY,
  EACCES: DENIED,
  EPERM: DENIED,
  ENOENT: "there is no such file or folder",
  EISDIR: "that is a folder",
  ENOTDIR: NOT_A_FOLDER,
  EEXIST: NOT_A_FOLDER,
  ENAMETOOLONG: "the name is too long",
  EBUSY: BUSY,
  SQLITE_FULL: FULL,
  SQLITE_READONLY: READ_ONLY,
  SQLITE_BUSY: BUSY,
  SQLITE_CORRUPT: "the database is damaged: put back a copy, or move it away to start afresh",
  SQLITE_NOTADB: "it is not a SQLite database",
  SQLITE_CANTOPEN: "it cannot be opened, or its folder is read-only",
  SQLITE_IOERR: "the disk failed or is full",
};

export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

/** Why a file or a database could not be used, in plain words. */
export function reasonOf(error: unknown): string {
  return REASONS[codeOf(error).split("_", 2).join("_")] ?? (error instanceof Error ? error.message : String(error));
}

/** For `catch`, where a missing file is an answer and no failure. */
export function ifMissing(error: unknown): undefined {
  if (codeOf(error) !== "ENOENT") throw error;
  return undefined;
}
