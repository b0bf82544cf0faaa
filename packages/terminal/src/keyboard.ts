import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { decodeKeys } from "@delvekit/play";

// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds the start of an escape sequence
const UNFINISHED = /\x1b(O|\[[\d;]{0,16})?$/;
/** A terminal sends a sequence in one piece, so a lone Escape needs only a wait that is too short to notice. */
const WAIT_MS = { escape: 15, sequence: 150 };

/** Reports each key of a raw terminal, also when a read ends inside one. Returns the way to stop. */
export function readKeys(input: Readable, pressed: (key: string) => void): () => void {
  const decoder = new StringDecoder("utf8");
  let held = "";
  let timer: NodeJS.Timeout | undefined;

  function release(length: number): void {
    const text = held.slice(0, length);
    held = held.slice(length);
    for (const key of decodeKeys(text)) pressed(key);
  }

  function take(chunk: Buffer | string): void {
    clearTimeout(timer);
    held += decoder.write(chunk);
    const tail = UNFINISHED.exec(held.slice(-20))?.[0] ?? "";
    if (tail) timer = setTimeout(() => release(held.length), tail.length === 1 ? WAIT_MS.escape : WAIT_MS.sequence);
    release(held.length - tail.length);
  }

  input.on("data", take).resume();
  return () => {
    clearTimeout(timer);
    input.off("data", take).pause();
  };
}
