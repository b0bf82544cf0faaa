import type { DefaultTheme } from "vitepress";

type Item = DefaultTheme.SidebarItem;

/** The pages that begin the rows of the tables in some Markdown. */
function listedIn(text: string): string[] {
  return [...text.matchAll(/^\| \[.+?\]\(\.\/([^)#]+\.md)\)/gm)].map(([, page = ""]) => page);
}

/** The sidebar follows the first page: a group for each heading, with the pages in its table. */
export function sidebarOf(pages: ReadonlyMap<string, string>): Item[] {
  const item = (page: string): Item => ({
    text: /^# (?:@delvekit\/)?([^:\n]+)/m.exec(pages.get(page) ?? "")?.[1] ?? page,
    link: `/${page.replace(/\.md$/, ".html")}`,
    ...(page === "recipes.md" && { collapsed: true, items: listedIn(pages.get(page) ?? "").map(item) }),
  });
  return (pages.get("index.md") ?? "")
    .split(/^## /m)
    .slice(1)
    .map((section) => ({ text: section.split("\n")[0], items: listedIn(section).map(item) }))
    .filter(({ items }) => items.length > 0);
}
