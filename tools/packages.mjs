import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** The packages of a checkout that get published, each with its folder and manifest. */
export function publishedPackages(root) {
  return ["packages", "apps"]
    .flatMap((top) => readdirSync(join(root, top)).map((name) => join(root, top, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) }))
    .filter(({ manifest }) => !manifest.private);
}

/**
 * The text of a package's manifest with the address of its repository, which provenance needs. It is added only as the
 * package is published, so that the sources name no address and a fork publishes under its own.
 */
export function manifestNaming({ folder, manifest }, address) {
  const repository = {
    type: "git",
    url: `git+${address}.git`,
    directory: relative(root, folder).replaceAll("\\", "/"),
  };
  return `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`;
}

/** The subpaths of a package's `exports` map that hold code. */
export function entryPoints({ exports = {} }) {
  return Object.keys(exports).filter((subpath) => subpath !== "./package.json");
}

/** Runs a program to its end and returns its output. If it fails, the error holds all that it printed. */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, {
    encoding: "utf8",
    input: "",
    maxBuffer: 2 ** 28,
    timeout: 900_000,
    ...options,
  });
  if (result.status !== 0)
    throw new Error(`${command} ${args.join(" ")} failed\n${result.error ?? ""}${result.stdout}${result.stderr}`);
  return result.stdout;
}

/** Packs built packages into a folder, and returns the tarballs' paths. Only pnpm rewrites `workspace:` ranges. */
export function pack(packages, destination, env) {
  return packages.map(({ folder }) =>
    run("pnpm", ["pack", "--pack-destination", destination], { cwd: folder, env }).trim().split("\n").at(-1),
  );
}
