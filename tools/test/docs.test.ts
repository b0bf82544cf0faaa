import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { format } from "node:util";
import { afterAll, expect, test, vi } from "vitest";
import { root } from "../packages.mjs";
import { pages, writeSamples } from "../samples.mjs";

const folder = join(root, `.bootstrap/samples-${process.pid}`);
afterAll(() => rmSync(folder, { recursive: true }));

const samples = writeSamples(folder).filter(({ runs }) => runs);
const squeeze = (text) => text.replace(/\s+/g, "").replaceAll('"', "'");

test.each(samples)("the sample at $page:$line runs, and prints what it says", async ({ file, code }) => {
  const printed = [];
  const log = vi.spyOn(console, "log").mockImplementation((...values) => printed.push(squeeze(format(...values))));
  const cwd = process.cwd();
  process.chdir(dirname(file));
  try {
    await expect(import(file)).resolves.toBeDefined();
  } finally {
    process.chdir(cwd);
    log.mockRestore();
  }
  const promised = [...code.matchAll(/\/\/ => (.*)$/gm)].map(([, text]) => squeeze(text));
  expect(printed).toEqual(expect.arrayContaining(promised));
});

test.each(pages())("every link in %s leads somewhere", (page) => {
  const prose = readFileSync(join(root, page), "utf8").replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});
