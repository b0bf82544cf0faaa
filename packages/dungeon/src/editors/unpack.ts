import { DelvekitError } from "@delvekit/core";
import { Inflate, Z_BUF_ERROR } from "pako";

/** Gives its output to `take` a piece at a time, and throws if the data is unsound. */
export type Unpacker = (packed: Uint8Array, take: (piece: Uint8Array) => void) => void;

/** For zlib and gzip, whose checksums it verifies. */
export const inflate: Unpacker = (packed, take) => {
  const stream = new Inflate();
  stream.onData = take;
  stream.push(packed, true);
  if (stream.err === Z_BUF_ERROR || !stream.ended) throw new Error("it ends too soon");
  if (stream.err) throw new Error(stream.msg);
};

/** Unpacks data, and stops as soon as it comes to more than `most` bytes. */
export function unpack(unpacker: Unpacker, packed: Uint8Array, most: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let length = 0;
  try {
    unpacker(packed, (piece) => {
      length += piece.length;
      if (length > most) throw new DelvekitError(`the data unpacks to more than ${most} bytes`);
      pieces.push(piece);
    });
  } catch (error) {
    if (error instanceof DelvekitError) throw error;
    throw new DelvekitError(`the packed data is damaged or cut short: ${(error as Error).message}`);
  }
  const bytes = new Uint8Array(length);
  length = 0;
  for (const piece of pieces) {
    bytes.set(piece, length);
    length += piece.length;
  }
  return bytes;
}
