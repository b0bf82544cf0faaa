import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { root } from "../packages.mjs";
import { pages, writeSamples } from "../samples.mjs";
import { expectToRun } from "./run-sample";

const folder = join(root, `.bootstrap/samples-${process.pid}`);
afterAll(() => rmSync(folder, { recursive: true }));

const samples = writeSamples(folder).filter(({ runs }) => runs);

test.each(samples)("the sample at $page:$line runs, and prints what it says", ({ file }) => expectToRun(file));

test.each(pages())("every link in %s leads somewhere", (page) => {
  const prose = readFileSync(join(root, page), "utf8").replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
  const targets = [...prose.matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
});

const libraries = pages().filter((page) => /^packages\/(?!game-|create-)/.test(page));

test.each(libraries)("%s opens with an example, and installs all that it imports", (page) => {
  const [, opening, example] = /^([\s\S]*?)^```ts(?: no-run)?\n([\s\S]*?)^```/m.exec(
    readFileSync(join(root, page), "utf8"),
  );
  const installed = /^npm install (.*)/m.exec(opening)?.[1].split(" ") ?? [];
  const imported = example.match(/(?<=from ")@delvekit\/[\w-]+/g);
  expect(imported).toContain(`@delvekit/${page.split("/")[1]}`);
  expect(imported.filter((name) => !installed.includes(name))).toEqual([]);
});
