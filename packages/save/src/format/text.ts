import { DelvekitError } from "@delvekit/core";

/** The contents of a file, as text or as it lies on disk. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** Without a byte-order mark, UTF-16 shows itself by the zero half of every ASCII character. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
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
  const encoding = encodingOf(bytes);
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
