import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { format } from "node:util";
import { expect, vi } from "vitest";

const squeeze = (text) => text.replace(/\s+/g, "").replaceAll('"', "'");

/** Runs a sample in its own folder, and expects it to print each of its `// =>` lines. */
export async function expectToRun(file) {
  const printed = [];
  const log = vi.spyOn(console, "log").mockImplementation((...values) => printed.push(squeeze(format(...values))));
  // Some samples draw a game, which would fill the report of the tests.
  const draw = vi.spyOn(process.stdout, "write").mockImplementation((_text, ...rest) => {
    rest.find((it) => typeof it === "function")?.();
    return true;
  });
  const cwd = process.cwd();
  process.chdir(dirname(file));
  try {
    await expect(import(file)).resolves.toBeDefined();
  } finally {
    process.chdir(cwd);
    log.mockRestore();
    draw.mockRestore();
  }
  const promised = [...readFileSync(file, "utf8").matchAll(/\/\/ => (.*)$/gm)].map(([, text]) => squeeze(text));
  expect(printed).toEqual(expect.arrayContaining(promised));
}
