// The TypeScript samples of the READMEs and docs, as files that can be compiled and run.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./packages.mjs";

/** Every page of the manual, from the root. */
export function pages() {
  const readmes = ["packages", "apps"].flatMap((top) =>
    readdirSync(join(root, top)).map((name) => `${top}/${name}/README.md`),
  );
  const docs = readdirSync(join(root, "docs"), { recursive: true }).map((name) => `docs/${name}`);
  return ["README.md", ...readmes, ...docs].filter(
    (page) => /^(?!docs\/api\/).*\.md$/.test(page) && existsSync(join(root, page)),
  );
}

/**
 * Writes each page's samples into a folder of their own. A block marked `no-run` needs a page or a terminal, and one
 * marked `fragment` is left out. A block that begins `// name.ts` gets that name, so that later ones can import it.
 */
export function writeSamples(folder) {
  rmSync(folder, { recursive: true, force: true });
  return pages().flatMap((page) => {
    const text = readFileSync(join(root, page), "utf8");
    const home = join(folder, page.replace(/\W/g, "-"));
    mkdirSync(home, { recursive: true });
    return [...text.matchAll(/^```ts( no-run)?\n([\s\S]*?)^```$/gm)].map(({ 1: noRun, 2: code, index }) => {
      const line = text.slice(0, index).split("\n").length;
      const file = join(home, /^\/\/ ([\w.-]+\.ts)\n/.exec(code)?.[1] ?? `line-${line}.ts`);
      writeFileSync(file, `${code}\nexport {};\n`);
      return { page, line, file, code, runs: !noRun };
    });
  });
}
