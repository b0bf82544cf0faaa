import { PassThrough, Readable, Writable } from "node:stream";
import { attachTerminal } from "@delvekit/terminal";
import { expect, test } from "vitest";
import { mapOf, stubSession, viewOf } from "./views";

async function pipe(chunks: Iterable<Uint8Array>, output: Writable = new PassThrough()) {
  const { session, sent } = stubSession(viewOf({ map: mapOf(["@."]) }));
  const terminal = attachTerminal(session, { input: Readable.from(chunks), output });
  const stop = await terminal.stopped.finally(terminal.detach);
  return { stop, lines: sent.map((signal) => signal.type === "line" && signal.text) };
}

test("a plain frame comes first, and another after each line", async () => {
  const output = new PassThrough();
  expect(await pipe([Buffer.from("no\n")], output)).toEqual({ stop: "end of input", lines: ["no"] });
  expect(String(output.read())).toBe("@.\n\n@.\n\n");
});

test.each([
  ["LF", Buffer.from("a é\n\nb\n")],
  ["CRLF and no last line end", Buffer.from("a é\r\n\r\nb")],
  ["a byte-order mark", Buffer.from("\ufeffa é\n\nb\n")],
  ["UTF-16", Buffer.from("\ufeffa é\r\n\r\nb\r\n", "utf16le")],
])("lines with %s read alike, whole or a byte at a time", async (_, bytes) => {
  expect((await pipe([bytes])).lines).toEqual(["a é", "", "b"]);
  expect((await pipe([...bytes].map((byte) => Buffer.of(byte)))).lines).toEqual(["a é", "", "b"]);
});

test("a line without end is refused", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(4096, "a");
  }
  expect(await pipe(endless())).toEqual({ stop: "overlong line", lines: [] });
});

test("a closed pipe is a clean stop", async () => {
  const output = new Writable({
    write: (_chunk, _encoding, done) => done(Object.assign(new Error("closed"), { code: "EPIPE" })),
  });
  expect(await pipe([Buffer.from("a\n")], output)).toEqual({ stop: "closed pipe", lines: [] });
});
