// A whole release in a throwaway clone of HEAD, against a registry on loopback, and then its use from outside.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pack, publishedPackages, root, run } from "./packages.mjs";
import { outsideEnv, tryCli, tryLibraries, tryStarter } from "./try-installed.mjs";

const scratch = mkdtempSync(join(tmpdir(), "delvekit-release-"));
const clone = join(scratch, "clone");
const env = outsideEnv(scratch);

async function step(title, work) {
  const began = Date.now();
  await work();
  console.log(`ok  ${title} (${Math.round((Date.now() - began) / 1000)} s)`);
}

function emptyProject(name) {
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "private": true }');
  return { cwd, env };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A registry with no uplink, so nothing that it is given can travel on. */
async function startRegistry() {
  const address = `127.0.0.1:${await freePort()}`;
  const config = join(scratch, "verdaccio.yaml");
  const packages = { "**": { access: "$all", publish: "$authenticated" } };
  writeFileSync(
    config,
    JSON.stringify({
      storage: join(scratch, "storage"),
      uplinks: {},
      auth: { htpasswd: { file: join(scratch, "accounts") } },
      packages,
      web: { enable: false },
      max_body_size: "50mb",
      log: { type: "stdout", level: "fatal" },
    }),
  );
  const child = spawn(
    process.execPath,
    [join(root, "tools/node_modules/verdaccio/bin/verdaccio"), "-c", config, "-l", address],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  process.on("exit", () => child.kill());
  for (let tries = 0; tries < 300 && child.exitCode === null; tries++) {
    if (
      await fetch(`http://${address}/-/ping`).then(
        ({ ok }) => ok,
        () => false,
      )
    )
      return address;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  throw new Error("the registry did not start");
}

/** An environment in which the only registry, and the only credential, is the one on loopback. */
async function publishingEnv(address) {
  const redirected = publishedPackages(clone).filter(({ manifest }) =>
    Object.keys(manifest.publishConfig ?? {}).some((key) => key.endsWith("registry")),
  );
  const npmrcs = run("git", ["ls-files", "*.npmrc"], { cwd: clone }).trim();
  if (redirected.length > 0 || npmrcs)
    throw new Error("a publishConfig registry or an .npmrc could send packages elsewhere, so nothing is published");
  const [userconfig, globalconfig] = [join(scratch, "user.npmrc"), join(scratch, "global.npmrc")];
  const account = await fetch(`http://${address}/-/user/org.couchdb.user:rehearsal`, {
    method: "PUT",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ name: "rehearsal", password: "rehearsal" }),
  });
  const { token } = await account.json();
  writeFileSync(userconfig, `registry=http://${address}/\n//${address}/:_authToken=${token}\n`);
  writeFileSync(globalconfig, "");
  const { PATH } = env;
  return {
    PATH,
    HOME: scratch,
    CI: "true",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    npm_config_registry: `http://${address}/`,
    npm_config_userconfig: userconfig,
    npm_config_globalconfig: globalconfig,
  };
}

process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const address = await startRegistry();
const inClone = { cwd: clone, env };
const changeset = join(clone, "node_modules/@changesets/cli/bin.js");

/** What merging the "Version packages" pull request does. There may be no changeset, and so nothing to rehearse. */
function raiseVersion() {
  writeFileSync(join(clone, ".changeset/rehearsal.md"), '---\n"delvekit": patch\n---\n\nRehearsal.\n');
  run(process.execPath, [changeset, "version"], inClone);
  const author = ["-c", "user.name=Rehearsal", "-c", "user.email=rehearsal@example.invalid"];
  run("git", ["add", "--all"], inClone);
  run("git", [...author, "commit", "--quiet", "--message", "Version packages"], inClone);
}

/** The versions of a package that the registry has. */
async function versionsOf(name) {
  const response = await fetch(`http://${address}/${name}`);
  return response.ok ? Object.keys((await response.json()).versions) : [];
}

await step("clone, install, version and build", () => {
  run("git", ["clone", "--quiet", root, clone]);
  run("git", ["checkout", "--quiet", "-B", "main"], inClone);
  run("pnpm", ["install", "--frozen-lockfile"], inClone);
  raiseVersion();
  run("pnpm", ["run", "build", "--output-logs=errors-only", "--concurrency=100%"], inClone);
});

const publishing = { cwd: clone, env: await publishingEnv(address) };
const first = (...flags) => run(process.execPath, ["tools/first-release.mjs", "owner/delvekit", ...flags], publishing);

await step("the first publish, by hand: a dry run, then in earnest", async () => {
  assert.match(first("--dry-run"), /Would publish @delvekit\/core@/);
  assert.deepEqual(await versionsOf("@delvekit/core"), []);
  assert.match(first(), /npm trust github delvekit --repository owner\/delvekit/);
  assert.equal(run("git", ["status", "--porcelain"], inClone), "");
});

raiseVersion();
const packages = publishedPackages(clone);
const { version } = packages[0].manifest;

await step(`publish ${packages.length} packages at ${version}, as the workflow does`, async () => {
  // Only these two have the version in what they build.
  run("pnpm", ["--filter=delvekit", "--filter=create-delvekit", "run", "build"], inClone);
  run(process.execPath, [changeset, "publish", "--no-git-tag"], publishing);
  for (const { manifest } of packages) assert.equal((await versionsOf(manifest.name)).length, 2, manifest.name);
});

/** npm can send a scope to a registry but not a bare name, so those are installed by their tarball's address. */
const fromRegistry = (name) =>
  name.startsWith("@") ? `${name}@${version}` : `http://${address}/${name}/-/${name}-${version}.tgz`;
const FROM_LOOPBACK = [`--@delvekit:registry=http://${address}/`, "--allow-remote=all"];
const installed = emptyProject("from-registry");

await step("install from the registry", () =>
  run("npm", ["install", ...FROM_LOOPBACK, ...packages.map(({ manifest }) => fromRegistry(manifest.name))], installed),
);
await step("play with the installed CLI, and load its page", () => tryCli(installed, version));
await step("import the libraries by ESM and CommonJS", () => tryLibraries(installed, packages));
await step("scaffold, build and test the starter", () =>
  tryStarter(installed, [...FROM_LOOPBACK, fromRegistry("delvekit")]),
);

await step("install the packed tarballs", async () => {
  const project = emptyProject("from-tarballs");
  run("npm", ["install", ...pack(packages, join(scratch, "tarballs"), env)], project);
  await tryCli(project, version);
  tryLibraries(project, packages);
});

await step("install the repository as a git dependency", async () => {
  const project = emptyProject("from-git");
  run("npm", ["install", "--allow-git=all", `git+${pathToFileURL(clone)}`], project);
  await tryCli(project);
});
process.exit(0);
