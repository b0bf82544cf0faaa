// Publishes, as the maintainer who is signed in, the packages that npm does not have yet. Only a package that exists
// can be given a trusted publisher, so the Release workflow cannot do this.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { manifestNaming, pack, publishedPackages, root, run } from "./packages.mjs";

const USAGE = "usage: npm run release:first -- OWNER/REPOSITORY [--dry-run]";

function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

function readArguments() {
  try {
    const { values, positionals } = parseArgs({ options: { "dry-run": { type: "boolean" } }, allowPositionals: true });
    if (positionals.length !== 1 || !/^[\w.-]+\/[\w.-]+$/.test(positionals[0])) fail(USAGE, 2);
    // Without `--` before it, npm keeps the flag for itself.
    return { repository: positionals[0], dry: values["dry-run"] || process.env.npm_config_dry_run === "true" };
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`, 2);
  }
}

const { repository, dry } = readArguments();
const scratch = mkdtempSync(join(tmpdir(), "delvekit-first-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const npm = (args, options) =>
  spawnSync("npm", args, { cwd: scratch, encoding: "utf8", shell: process.platform === "win32", ...options });

/** Everything that would stop a release or spoil it, so that it can all be mended at once. */
function faults(packages) {
  const git = (...args) => run("git", args, { cwd: root }).trim();
  const waiting = readdirSync(join(root, ".changeset")).filter((file) => /\.md$/.test(file) && file !== "README.md");
  const versions = new Set(packages.map(({ manifest }) => manifest.version));
  return [
    git("status", "--porcelain") && "There are changes that are not committed.",
    git("branch", "--show-current") !== "main" && "The branch is not main.",
    waiting.length > 0 && 'Changesets are waiting: merge the "Version packages" pull request, and pull.',
    versions.size > 1 && `The packages' versions differ: ${[...versions].join(", ")}.`,
    npm(["whoami"]).status !== 0 && "You are not signed in: run `npm login`.",
  ].filter(Boolean);
}

function isNew({ manifest: { name } }) {
  const { status, stdout, stderr } = npm(["view", name, "name", "--json", "--prefer-online"]);
  if (status !== 0 && !/E404/.test(stdout + stderr)) fail(`Could not ask the registry about ${name}.\n${stderr}`);
  return status !== 0;
}

/** Packs with each manifest naming the repository, and leaves the checkout as it was. */
function packNamed(packages) {
  const files = packages.map(({ folder }) => join(folder, "package.json"));
  const texts = files.map((file) => readFileSync(file));
  try {
    for (const [i, each] of packages.entries())
      writeFileSync(files[i], manifestNaming(each, `https://github.com/${repository}`));
    return pack(packages, scratch, process.env);
  } finally {
    for (const [i, file] of files.entries()) writeFileSync(file, texts[i]);
  }
}

function publishAll(packages, tarballs) {
  for (const tarball of tarballs) {
    const { status, stderr } = npm(["publish", tarball, "--access", "public", "--dry-run"]);
    if (status !== 0) fail(`npm would refuse ${tarball}, so nothing was published.\n${stderr}`);
  }
  for (const [i, { manifest }] of packages.entries()) {
    console.log(`${dry ? "Would publish" : "Publishing"} ${manifest.name}@${manifest.version}`);
    // The terminal is npm's, so that it can ask for the second factor.
    const args = ["publish", tarballs[i], "--access", "public", "--loglevel", "warn"];
    if (!dry && npm(args, { stdio: "inherit" }).status !== 0)
      fail(`${manifest.name} was not published. Run this again to go on from it.`);
  }
}

const all = publishedPackages(root);
const found = faults(all);
if (found.length > 0) fail(`Nothing was published.\n${found.map((fault) => `- ${fault}`).join("\n")}`);
const fresh = all.filter(isNew);
if (fresh.length === 0)
  console.log("Every package is on the registry already. The Release workflow publishes the rest.");
else {
  try {
    run("pnpm", ["run", "build", "--output-logs=errors-only"], { cwd: root });
    publishAll(fresh, packNamed(fresh));
  } catch (error) {
    fail(error.message);
  }
  console.log(
    `\n${dry ? "All is ready. Afterwards" : "Now"}, let the Release workflow publish them (npm 11.15 or later):\n`,
  );
  for (const { manifest } of fresh)
    console.log(
      `npm trust github ${manifest.name} --repository ${repository} --file release.yml --allow-publish --yes`,
    );
}
