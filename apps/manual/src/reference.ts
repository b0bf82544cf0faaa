import { readdirSync } from "node:fs";
import type { MarkdownRenderer } from "vitepress";
import { BASE, REFERENCE } from "./places";

/** The page of each export of the engine in the API reference. A name that two packages have is left out. */
function referencePages(): Map<string, string | undefined> {
  const pages = new Map<string, string | undefined>();
  for (const path of readdirSync(REFERENCE, { recursive: true, encoding: "utf8" })) {
    const [, name] = /^(?!modules)\w+[\\/]_delvekit_(?!game-)[\w-]+\.(\w+)\.html$/.exec(path) ?? [];
    if (name) pages.set(name, pages.has(name) ? undefined : path.replace("\\", "/"));
  }
  return pages;
}

/** A call, or a name with a capital in it. A plain word such as `damage` is as often a field as an export. */
const EXPORT = /^(\w+)\(.*\)$|^([a-z]*[A-Z]\w*)$/;

/** Links code such as `stairs()` or `Descend` to the API reference. */
export function linkToReference(markdown: MarkdownRenderer): void {
  const pages = referencePages();
  markdown.renderer.rules.code_inline = (tokens, index, _options, { relativePath }) => {
    const text = tokens[index]?.content ?? "";
    // Vue would take `{{` for its own.
    const code = `<code v-pre>${markdown.utils.escapeHtml(text)}</code>`;
    const inLink = tokens.slice(0, index).findLast(({ type }) => type.startsWith("link_"))?.type === "link_open";
    const [, called, named] = EXPORT.exec(text) ?? [];
    // A game's pages speak of its own names and keys.
    const page = inLink || /\bgames?[-/]/.test(relativePath) ? undefined : pages.get(called ?? named ?? "");
    return page ? `<a class="api" href="${BASE}manual/api/${page}" target="_self">${code}</a>` : code;
  };
}
