import { DelvekitError } from "./errors";

/** The contents of a file, as text or as it lies on disk. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** The encoding that a byte-order mark announces. Its first byte is enough, when a stream has brought no more. */
function markOf([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && (second ?? 0xfe) === 0xfe) return "utf-16le";
  return first === 0xfe && (second ?? 0xff) === 0xff ? "utf-16be" : undefined;
}

/** The first release read UTF-16 without a mark, which shows itself by the zero half of every ASCII character. */
function unmarkedEncodingOf(bytes: Uint8Array): string {
  const pairs = Math.min(bytes.length >> 1, 512);
  let [first, second] = [0, 0];
  for (let i = 0; i < pairs; i++) {
    if (bytes[2 * i] === 0) first++;
    if (bytes[2 * i + 1] === 0) second++;
  }
  if (second * 4 > pairs && second > first * 4) return "utf-16le";
  return first * 4 > pairs && first > second * 4 ? "utf-16be" : "utf-8";
}

function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

const BINARY = "this is binary data, not a text file";
// biome-ignore lint/suspicious/noControlCharactersInRegex: no editor writes these
const NEVER_IN_TEXT = /[\0-\x08]/;

function fromBytes(bytes: Uint8Array): string {
  const encoding = markOf(bytes) ?? unmarkedEncodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lossy = new TextDecoder(encoding).decode(bytes);
    if (NEVER_IN_TEXT.test(lossy)) throw new DelvekitError(BINARY);
    const line = lineAt(lossy, lossy.indexOf("\ufffd"));
    throw new DelvekitError(`line ${line} is not ${encoding.toUpperCase()} text: save the file as UTF-8`);
  }
  if (NEVER_IN_TEXT.test(text)) throw new DelvekitError(BINARY);
  return text;
}

/**
 * The text of a user's file: UTF-8 or UTF-16, with or without a byte-order mark, with every line end made `\n`.
 * Throws a `DelvekitError` for binary data and other encodings.
 */
export function decodeText(contents: FileContents): string {
  const text =
    typeof contents === "string"
      ? contents
      : fromBytes(ArrayBuffer.isView(contents) ? contents : new Uint8Array(contents));
  const unmarked = text.startsWith("\ufeff") ? text.slice(1) : text;
  return unmarked.includes("\r") ? unmarked.replace(/\r\n?/g, "\n") : unmarked;
}

/**
 * The lines of a stream of UTF-8, or of UTF-16 with a byte-order mark, ended by LF, CRLF or CR. A line of more than
 * `longest` characters is given as soon as that is known, cut to one more than that, so that none is held whole.
 */
export async function* decodeLines(chunks: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let line = "";
  let afterReturn = false;
  for await (const bytes of chunks) {
    decoder ??= new TextDecoder(markOf(bytes));
    const text = decoder.decode(bytes, { stream: true });
    for (const [i, piece] of (afterReturn ? text.replace(/^\n/, "") : text).split(/\r\n?|\n/).entries()) {
      if (i > 0) {
        if (line.length <= longest) yield line;
        line = "";
      }
      if (line.length > longest) continue;
      line += piece.slice(0, longest + 1 - line.length);
      if (line.length > longest) yield line;
    }
    if (text) afterReturn = text.endsWith("\r");
  }
  if (line && line.length <= longest) yield line;
}

const BREAKS = /[\t\n\r\u2028\u2029]/g;
// Controls could command a terminal, and the direction marks could reorder a row.
const UNSAFE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** Text that is safe to print on one row: breaks become spaces, and other control characters U+FFFD. */
export function printable(text: string): string {
  return text.replace(BREAKS, " ").replace(UNSAFE, "\ufffd");
}
