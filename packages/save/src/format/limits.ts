/** The largest save or recording that is read or written, in bytes. Check a file's size against it before reading. */
export const MAX_FILE_BYTES = 32 * 2 ** 20;

/** The longest header line, summary included. */
export const MAX_HEADER_BYTES = 16 * 2 ** 10;

/** How deep lists and records may lie within one another. */
export const MAX_NESTING = 100;

/** What the typed arrays of one file may add up to once their runs are unpacked, in bytes. */
export const MAX_UNPACKED_BYTES = 128 * 2 ** 20;

/** The longest recording: 69 hours at 20 ticks a second. */
export const MAX_STEPS = 5_000_000;
