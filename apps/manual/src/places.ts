import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const ROOT = at("../../..");
/** The pages as VitePress gets them. */
export const STAGE = at("../dist/pages");
/** What TypeDoc has written. */
export const REFERENCE = at("../dist/api");
/** The whole site, and the manual in it. */
export const SITE = at("../../web/dist");
export const MANUAL = at("../../web/dist/manual");

/** The path that the site is served under, between slashes. */
export const BASE = posix.join("/", process.env.DELVEKIT_BASE ?? "", "/");

/** A file that the workshop can open. The first group is its name there. */
export const EXAMPLE = /^examples\/((?:recipes|tutorial)\/[\w-]+)\.ts$/;

/** The page that shows a file of the repository. */
export function pageOf(file: string): string {
  if (file === "README.md" || file === "docs/README.md") return "index.md";
  if (file.startsWith("docs/")) return file.slice("docs/".length);
  if (EXAMPLE.test(file)) return file.replace(EXAMPLE, "$1.md");
  if (file.endsWith(".md")) return file.replace(/\/README\.md$/, ".md").toLowerCase();
  return `source/${file.replaceAll(".", "-")}.md`;
}
