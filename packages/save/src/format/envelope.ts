import { DelvekitError, decodeText, type FileContents } from "@delvekit/core";
import CRC32 from "crc-32";
import { MAX_FILE_BYTES, MAX_HEADER_BYTES } from "./limits";
import { pack, unpack } from "./pack";
import { runSteps } from "./steps";
import { FORMAT, type FormatHistory } from "./versions";

/** What a menu shows of a file without loading it, such as `{ depth: 3, name: "Ash" }`. */
export type Summary = Readonly<Record<string, string | number | boolean | null>>;

/** The first line of every file. Its fields keep their meaning in all later formats. */
export interface Header {
  readonly format: "delvekit-save" | "delvekit-recording" | "delvekit-data";
  readonly formatVersion: number;
  /** The id of the ruleset, or the name of the codec. */
  readonly game: string;
  /** The version of that ruleset or codec. */
  readonly version: number;
  readonly summary: Summary;
}

type Format = Header["format"];

const NOUNS: Readonly<Record<Format, string>> = {
  "delvekit-save": "save",
  "delvekit-recording": "recording",
  "delvekit-data": "data file",
};

const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`;

function isVersion(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 1;
}

function isSummary(summary: unknown): boolean {
  if (typeof summary !== "object" || summary === null || Array.isArray(summary)) return false;
  return Object.entries(summary).every(
    ([key, value]) => key !== "__proto__" && Object(value) !== value && typeof value !== "bigint",
  );
}

/** What is wrong with a header, if anything. */
function faultOf({ formatVersion, game, version, summary }: Header): string | undefined {
  if (typeof game !== "string" || !/^[^\p{C}]{1,80}$/u.test(game)) return "needs a name of 1 to 80 characters";
  if (!isVersion(formatVersion) || !isVersion(version)) return "needs a version that is a whole number from 1";
  return isSummary(summary) ? undefined : "needs a summary that holds only text, numbers and booleans";
}

/** JSON in ASCII alone, which no change of code page in transit can harm. */
function toLine(data: unknown): string {
  const json = JSON.stringify(data);
  return json.replace(/[\x7f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** The first line of a file, without its line break. */
export function headerLine({ format, game, version, summary }: Omit<Header, "formatVersion">): string {
  const header = { format, formatVersion: FORMAT.version, game, version, summary };
  const fault = faultOf(header);
  if (fault) throw new DelvekitError(`the header ${fault}`);
  const line = toLine(header);
  if (line.length > MAX_HEADER_BYTES) throw new DelvekitError(`the header is longer than ${MAX_HEADER_BYTES} bytes`);
  return line;
}

/** A whole file: header, body and checksum, one line each. What could not be read again is refused now. */
export function seal(header: Omit<Header, "formatVersion">, body: unknown): string {
  const first = headerLine(header);
  const second = toLine(pack(body));
  const text = `${first}\n${second}\n{"crc32":"${checksum(first, second)}"}\n`;
  if (text.length > MAX_FILE_BYTES) throw new DelvekitError(`this ${NOUNS[header.format]} ${TOO_LARGE}`);
  return text;
}

function textOf(contents: FileContents): string {
  const size = typeof contents === "string" ? contents.length : contents.byteLength;
  if (size > MAX_FILE_BYTES) throw new DelvekitError(`this file ${TOO_LARGE}`);
  return decodeText(contents).trim();
}

function headerOf(text: string, noun: string): Header {
  if (text === "") throw new DelvekitError("this file is empty");
  const line = text.slice(0, 2 * MAX_HEADER_BYTES).split("\n", 1)[0] as string;
  const header = parse(line.trimEnd()) as Header | null | undefined;
  if (header === undefined && line.startsWith('{"format":"delvekit-'))
    throw new DelvekitError(`this ${noun} is damaged: its header cannot be read`);
  if (typeof header?.format !== "string" || !Object.hasOwn(NOUNS, header.format))
    throw new DelvekitError(`this is not a Delvekit ${noun}`);
  const fault = faultOf(header);
  if (fault) throw new DelvekitError(`this ${noun} is damaged: its header ${fault}`);
  const { format, formatVersion, game, version, summary } = header;
  return { format, formatVersion, game, version, summary };
}

/** The header of a save, recording or data file of any version. It does not check the rest of the file. */
export function readHeader(contents: FileContents): Header {
  return headerOf(textOf(contents), "save or recording");
}

/** Checks a whole file, and returns its body in today's format. */
export function unseal(
  contents: FileContents,
  format: Format,
  known: FormatHistory = FORMAT,
): { header: Header; body: unknown } {
  const noun = NOUNS[format];
  const text = textOf(contents);
  const header = headerOf(text, noun);
  if (header.format !== format) throw new DelvekitError(`this is a ${NOUNS[header.format]}, not a ${noun}`);
  if (header.formatVersion > known.version) {
    throw new DelvekitError(
      `this ${noun} is in format ${header.formatVersion}, and this release reads up to ${known.version}: update to open it`,
    );
  }
  const [bodyStart, bodyEnd] = [text.indexOf("\n"), text.lastIndexOf("\n")];
  const claimed = /^\{"crc32":"([0-9a-f]{8})"\}$/.exec(text.slice(bodyEnd + 1).trim())?.[1];
  if (!claimed) throw new DelvekitError(`this ${noun} is damaged: it is cut short, or does not end in its checksum`);
  const line = text.slice(bodyStart, bodyEnd).trim();
  if (checksum(text.slice(0, bodyStart).trim(), line) !== claimed)
    throw new DelvekitError(`this ${noun} is damaged: it has changed since it was written`);
  const parsed = parse(line);
  if (parsed === undefined) throw new DelvekitError(`this ${noun} is damaged: its body is not JSON`);
  return { header, body: runSteps(known.migrations[format], header.formatVersion, known.version, unpack(parsed)) };
}

/** Refuses a file that another game wrote, or a later version of this one. */
export function checkOrigin({ format, game, version }: Header, reader: string, readerVersion: number): void {
  const noun = NOUNS[format];
  if (game !== reader) throw new DelvekitError(`this ${noun} belongs to ${game}, not to ${reader}`);
  if (version > readerVersion) {
    throw new DelvekitError(
      `this ${noun} is from version ${version} of ${game}, and this is version ${readerVersion}: update to open it`,
    );
  }
}

/** The CRC-32 of zip and PNG over a file's first two lines in UTF-8, as eight hex digits. */
function checksum(header: string, body: string): string {
  const sum = CRC32.buf(new TextEncoder().encode(`${header}\n${body}\n`));
  return (sum >>> 0).toString(16).padStart(8, "0");
}
