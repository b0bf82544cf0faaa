import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { brokenLinks } from "../src/links";
import { docs, gatherPages, read } from "../src/pages";
import { sidebarOf } from "../src/sidebar";

const from = (files) => gatherPages([Object.keys(files)[0]], (file) => files[file] ?? read(file));

describe("the pages", () => {
  test("each doc has one, and a place in the sidebar", () => {
    const links = sidebarOf(gatherPages(docs(), read)).flatMap(({ items }) => items.map(({ link }) => link));
    const wanted = docs().filter((file) => file !== "docs/README.md");
    expect(wanted.filter((file) => !links.includes(file.replace(/^docs(.*)md$/, "$1html")))).toEqual([]);
  });

  test("a link out of docs/ brings its file along, and code is left alone", () => {
    const pages = from({
      "docs/games/a.md": "[one](../../packages/x/README.md#top) `[no](nowhere.md)`\n\n```ts\nlist[0](gone.md)\n```\n",
      "packages/x/README.md": "[back](../../docs/games/a.md) [code](src/main.ts) [out](https://example.com/a.md)",
      "packages/x/src/main.ts": "export {};\n",
    });
    expect(Object.fromEntries(pages)).toEqual({
      "games/a.md": "[one](./../packages/x.md#top) `[no](nowhere.md)`\n\n```ts\nlist[0](gone.md)\n```\n",
      "packages/x.md":
        "[back](./../games/a.md) [code](./../source/packages/x/src/main-ts.md) [out](https://example.com/a.md)",
      "source/packages/x/src/main-ts.md": "# packages/x/src/main.ts\n\n````ts\nexport {};\n````\n",
    });
  });

  test("a step that stands alone runs in place, with its new lines marked", () => {
    const page = from({
      "docs/a.md": "[One](../examples/tutorial/1.ts)\n\n[Two](../examples/tutorial/2.ts)\n",
      "examples/tutorial/1.ts": "a\nb\n",
      "examples/tutorial/2.ts": "a\nx\ny\nb\n",
    }).get("a.md");
    expect(page).toContain('<LiveExample open="tutorial/1" />\n\n::: details One\n````ts\na\nb\n````');
    expect(page).toContain("::: details Two\n````ts{2-3}\n");
  });

  test("a link to no file names the page that has it", () => {
    expect(() => from({ "docs/a.md": "[gone](gone.md)" })).toThrow("docs/a.md: docs/gone.md is not a file");
  });
});

test("the check of links finds each kind of fault, and nothing else", () => {
  const site = mkdtempSync(join(tmpdir(), "delvekit-links-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const good = ["b/c.html#é", "/base/manual/b/c.html?x=1&amp;y=2", "../#/play", "#here", "https://example.com/"];
  const bad = ["gone.html", "b/c.html#gone", "#gone", "/manual/a.html", "b"];
  const files = {
    "index.html": "",
    "manual/b/c.html": '<h2 id="é">',
    "manual/a.html": `<p id="here">${[...good, ...bad].map((href) => `<a href="${href}"></a>`)}<img src="//example.com/a.png">`,
  };
  for (const [path, html] of Object.entries(files)) {
    mkdirSync(dirname(join(site, path)), { recursive: true });
    writeFileSync(join(site, path), html);
  }
  expect(brokenLinks(site, "/base/")).toEqual([
    "manual/a.html: gone.html does not exist",
    "manual/a.html: b/c.html#gone has no such anchor",
    "manual/a.html: #gone has no such anchor",
    "manual/a.html: /manual/a.html is outside /base/",
    "manual/a.html: b does not exist",
    "manual/a.html: //example.com/a.png is on another host",
  ]);
});
