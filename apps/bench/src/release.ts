import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** The commit of the first release. */
const RELEASE = "9aac195";

/** This file runs as a bundle in `dist`. */
const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/**
 * A module of the benchmark, bundled with the source of the first release in place of today's. Undefined, with a
 * message, if the repository's history does not reach back to it.
 */
export function inRelease<Module>(name: string): Module | undefined {
  const folder = at("release");
  try {
    const input = execFileSync("git", ["archive", RELEASE, "packages", "tsconfig.json"], {
      cwd: at("../../.."),
      maxBuffer: 2 ** 28,
      stdio: "pipe",
    });
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], { input });
  } catch {
    console.error(`The rows against the release are skipped: they need git, tar and the commit ${RELEASE}.`);
    return undefined;
  }
  const outfile = `${folder}/${name}.cjs`;
  buildSync({
    entryPoints: [at(`../src/${name}.ts`)],
    tsconfig: `${folder}/tsconfig.json`,
    outfile,
    bundle: true,
    platform: "node",
    target: "es2022",
    mainFields: ["module", "main"],
    logLevel: "error",
  });
  return createRequire(import.meta.url)(outfile);
}
