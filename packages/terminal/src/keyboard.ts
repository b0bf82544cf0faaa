import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough, type Readable } from "node:stream";
import { decodeKeys, type Signal } from "@delvekit/play";

/** A terminal sends a sequence in one piece, so a lone Escape needs only a wait that is too short to notice. */
const ESCAPE_MS = 15;

/** Node cuts sequences short that it does not know, such as a terminal's reports, and gives their ends as letters. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds an escape sequence
const UNFINISHED = /^\x1b\[[0-?]{1,64}$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds an escape sequence
const NUMBER_PAD = /^\x1b(O[q-yE]|\[[EG])$/;
const FOCUS_LOST = "\x1b[O";

/** A terminal tells only what a key typed. These letters have one usual place each, in Russian and in Ukrainian. */
const CYRILLIC = "йцукенгшщзхъфывапролджэячсмитьбюёіїєЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄ";
const AMERICAN = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>~S}\"";

function signalsOf(sequence: string): Signal[] {
  if (sequence === FOCUS_LOST) return [{ type: "pause" }];
  return decodeKeys(sequence).map((key) => {
    const place = NUMBER_PAD.test(sequence) ? `Numpad${key}` : AMERICAN[CYRILLIC.indexOf(key)];
    return { type: "key", key, ...(place && { place }) };
  });
}

/** Reports each key of a raw terminal, and a pause when its window loses the focus. Returns the way to stop. */
export function readKeys(input: Readable, heard: (signal: Signal) => void): () => void {
  // A stream of its own, since Node never takes its listeners off one.
  const keys = new PassThrough();
  emitKeypressEvents(keys, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
  let held = "";
  keys.on("keypress", (_: unknown, { sequence = "" }: Key) => {
    held += sequence;
    if (UNFINISHED.test(held)) return;
    const signals = signalsOf(held);
    held = "";
    for (const signal of signals) heard(signal);
  });
  input.pipe(keys, { end: false });
  return () => {
    keys.removeAllListeners("keypress");
    input.unpipe(keys).pause();
  };
}
