import type { FileContents } from "@delvekit/core";
import { DelvekitError, reasonOf } from "@delvekit/core";
import { checkOrigin, type Summary, seal, unseal } from "./format/envelope";
import { runSteps, type Steps } from "./format/steps";

/** What a codec writes and accepts. */
export interface CodecDefinition<T> {
  /** Files that were written under another name are refused. */
  readonly name: string;
  /** A whole number from 1. Raise it whenever the data changes shape. */
  readonly version: number;
  /** Pure steps, each under the version that it leads to. Annotate each with the older shape that it takes. */
  readonly migrations?: Readonly<Record<number, (older: never) => unknown>>;
  /** Runs after the migrations, and returns the data or throws. Any schema library's `parse` fits. */
  readonly check?: (data: unknown) => T;
}

/** Turns one sort of plain data into text and back. */
export interface Codec<T> {
  /** Throws a `DelvekitError` that names the place of anything but JSON values and typed arrays. */
  encode(data: T, summary?: Summary): string;
  /** Throws a `DelvekitError` if the file is damaged, foreign, newer or too large. */
  decode(contents: FileContents): T;
}

/** Saves for your own game loop: any JSON values and typed arrays, with a header, a checksum and migrations. */
export function createCodec<T = unknown>({ name, version, migrations, check }: CodecDefinition<T>): Codec<T> {
  return {
    encode: (data, summary = {}) => seal({ format: "delvekit-data", game: name, version, summary }, data),
    decode(contents: FileContents): T {
      const { header, body } = unseal(contents, "delvekit-data");
      checkOrigin(header, name, version);
      const data = runSteps(migrations as Steps<unknown> | undefined, header.version, version, body);
      try {
        return check ? check(data) : (data as T);
      } catch (cause) {
        throw new DelvekitError(`this data file does not fit ${name}: ${reasonOf(cause)}`, { cause });
      }
    },
  };
}
