// Turns the repository's Markdown, and each file that it links to, into the pages of the site.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { diffArrays } from "diff";
import { EXAMPLE, pageOf, ROOT } from "./places";

/** The text of a file of the repository, by its path from the root. */
export type Read = (file: string) => string;

export const read: Read = (file) => {
  const path = join(ROOT, file);
  if (!existsSync(path) || !statSync(path).isFile()) throw new Error(`${file} is not a file`);
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
};

export function docs(): string[] {
  return readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .map((name) => `docs/${name.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(".md") && !file.startsWith("docs/api/"))
    .sort();
}

/** Code is matched too, so that what looks like a link in it is passed over. */
const LINK = /^```[\s\S]*?^```$|^\[([^\]\n]+)\]\(([^)\s]+\.ts)\)$|`[^`\n]*`|\]\((?!\w+:|#)([^)#\s]+)/gm;

/** A block of source. Lines that `earlier` lacks are highlighted. */
function listing(file: string, source: string, earlier = source): string {
  let line = 1;
  const added = diffArrays(earlier.split("\n"), source.split("\n")).flatMap(({ added, removed, count }) => {
    if (removed) return [];
    line += count;
    return added ? `${line - count}-${line - 1}` : [];
  });
  const marks = added.length > 0 ? `{${added.join(",")}}` : "";
  return `\`\`\`\`${posix.extname(file).slice(1) || "txt"}${marks}\n${source}\`\`\`\``;
}

const live = (file: string): string => `<LiveExample open="${file.replace(EXAMPLE, "$1")}" />`;

function sourcePage(file: string, source: string): string {
  if (!EXAMPLE.test(file)) return `# ${file}\n\n${listing(file, source)}\n`;
  const [comment = ""] = /^(\/\/ .*\n)*/.exec(source) ?? [];
  const name = posix.basename(file, ".ts").replaceAll("-", " ");
  return [
    "---\npageClass: example\naside: false\n---",
    `# ${name.charAt(0).toUpperCase()}${name.slice(1)}`,
    comment.replace(/^\/\/ /gm, ""),
    '<div class="beside">',
    live(file),
    listing(file, source.slice(comment.length)),
    "</div>\n",
  ].join("\n\n");
}

/**
 * Points a page's links at pages, and tells `linked` of each. A link to an example that is alone on its line becomes
 * the running game, over its source with what is new since the page's last one.
 */
function markdownPage(file: string, read: Read, linked: (file: string) => void): string {
  let earlier: string | undefined;
  return read(file).replace(LINK, (all, label?: string, alone?: string, inline?: string) => {
    const written = alone ?? inline;
    if (written === undefined) return all;
    const target = posix.join(posix.dirname(file), written);
    if (alone && EXAMPLE.test(target)) {
      const source = read(target);
      const whole = listing(target, source, target.includes("/tutorial/") ? earlier : undefined);
      earlier = source;
      return `${live(target)}\n\n::: details ${label}\n${whole}\n:::`;
    }
    if (!target.startsWith("docs/images/")) linked(target);
    const address = `./${posix.relative(posix.dirname(pageOf(file)), pageOf(target))}`;
    return alone ? `[${label}](${address})` : `](${address}`;
  });
}

/** The text of each page, by its path in the manual: those of `files`, and of all that they lead to. */
export function gatherPages(files: readonly string[], read: Read): Map<string, string> {
  const pages = new Map<string, string>();
  const linkedFrom = new Map(files.map((file) => [file, file]));
  for (const [file, from] of linkedFrom) {
    if (pages.has(pageOf(file))) continue;
    const linked = (target: string): unknown => linkedFrom.has(target) || linkedFrom.set(target, file);
    try {
      pages.set(pageOf(file), file.endsWith(".md") ? markdownPage(file, read, linked) : sourcePage(file, read(file)));
    } catch (error) {
      throw new Error(`${from}: ${(error as Error).message}`);
    }
  }
  return pages;
}
