import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Parser } from "htmlparser2";

const ORIGIN = "http://site.invalid";

interface Page {
  readonly ids: Set<string>;
  /** `fetched` is for what the browser loads unasked. */
  readonly links: { readonly address: string; readonly fetched: boolean }[];
}

function parse(html: string): Page {
  const page: Page = { ids: new Set(), links: [] };
  new Parser({
    onopentag(tag, { id, href, src }) {
      const address = href ?? src;
      if (id) page.ids.add(id);
      // A script supplies the symbols that `use` names.
      if (address !== undefined && tag !== "use") page.links.push({ address, fetched: tag !== "a" });
    },
  }).end(html);
  return page;
}

/**
 * What is wrong with the links in the HTML under `site/manual`, were `site` served at the path `base`: a missing file or
 * anchor, or something that is fetched from another host.
 */
export function brokenLinks(site: string, base: string): string[] {
  const pages = new Map<string, Page>();
  const pageAt = (file: string): Page => {
    if (!pages.has(file)) pages.set(file, parse(readFileSync(file, "utf8")));
    return pages.get(file) as Page;
  };
  const faultOf = (url: URL, fetched: boolean): string | undefined => {
    if (url.origin !== ORIGIN) return fetched && url.protocol !== "data:" ? "is on another host" : undefined;
    if (!url.pathname.startsWith(base)) return `is outside ${base}`;
    const file = join(
      site,
      decodeURIComponent(url.pathname.slice(base.length)),
      url.pathname.endsWith("/") ? "index.html" : "",
    );
    if (!existsSync(file) || !statSync(file).isFile()) return "does not exist";
    const anchor = decodeURIComponent(url.hash.slice(1));
    // The games' pages are told apart by addresses such as `#/play`.
    return anchor && !anchor.startsWith("/") && !pageAt(file).ids.has(anchor) ? "has no such anchor" : undefined;
  };
  return readdirSync(join(site, "manual"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".html"))
    .map((path) => `manual/${path.replaceAll("\\", "/")}`)
    .flatMap((path) =>
      pageAt(join(site, path)).links.flatMap(({ address, fetched }) => {
        const fault = faultOf(new URL(address, `${ORIGIN}${base}${path}`), fetched);
        return fault ? `${path}: ${address} ${fault}` : [];
      }),
    );
}
