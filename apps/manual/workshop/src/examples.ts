import type { Source } from "./protocol";

const ROOT = "../../../../examples/";

const texts = import.meta.glob<string>("../../../../examples/{tutorial,recipes}/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});
const maps = import.meta.glob<string>("../../../../examples/{tutorial,recipes}/maps/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The texts of the tutorial's steps and the recipes, by names such as `recipes/archer`. */
export const EXAMPLES: ReadonlyMap<string, string> = new Map(
  Object.entries(texts).map(([path, text]) => [path.slice(ROOT.length, -".ts".length), text]),
);

/** A text, with those of the examples' maps that it names. */
export function sourceOf(text: string): Source {
  const files = Object.entries(maps).map(([path, map]) => [`.${path.slice(path.lastIndexOf("/maps/"))}`, map] as const);
  return { text, files: Object.fromEntries(files.filter(([name]) => text.includes(name))) };
}
