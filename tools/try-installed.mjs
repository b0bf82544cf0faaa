// What a user does with a release, from a project that has installed it. Each throws if something is amiss.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { ensureChromium } from "./chromium.mjs";
import { entryPoints, run } from "./packages.mjs";

const bin = ({ cwd }, name) => join(cwd, "node_modules/.bin", name);

/** An environment for a project outside the checkout, which keeps its saves under a scratch folder. */
export function outsideEnv(scratch) {
  // What an outer npm or pnpm tells its scripts about this checkout must not steer the installs elsewhere.
  const outer =
    /^(npm_(package|lifecycle|command|config_(prefix|local_prefix|user_agent|frozen_lockfile|verify_deps))|DELVEKIT_|INIT_CWD|PNPM_SCRIPT|NODE_ENV)/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name))),
    DELVEKIT_HOME: join(scratch, "data"),
    npm_config_audit: "false",
    npm_config_fund: "false",
  };
}

async function withPage(visit) {
  const args = [
    "--disable-background-networking",
    "--disable-quic",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  const browser = await chromium.launch({ executablePath: ensureChromium(), args });
  try {
    await visit(await browser.newPage());
  } finally {
    await browser.close();
  }
}

/** Starts a program that prints an address on loopback, and waits for some text on that page. */
async function expectPage(project, command, args, text) {
  const child = spawn(command, args, { ...project, env: { ...project.env, NO_COLOR: "1" }, timeout: 120_000 });
  const exited = once(child, "exit");
  try {
    const address = await new Promise((resolve, reject) => {
      let printed = "";
      const hear = (chunk) => {
        printed += chunk;
        const [, found] = /(http:\/\/127\.0\.0\.1:\S+)\s/.exec(printed) ?? [];
        if (found) resolve(found);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on("data", hear);
      exited.then(() => reject(new Error(`no address came from ${command}\n${printed}`)));
    });
    await withPage(async (page) => {
      await page.goto(address);
      await page.getByText(text).first().waitFor();
    });
  } finally {
    child.kill();
    await exited;
  }
}

export async function tryCli(project, version) {
  const delvekit = (args, input) => run(bin(project, "delvekit"), args, { ...project, input });
  if (version) assert.equal(delvekit(["--version"]).trim(), version);
  assert.match(delvekit(["cc3k", "--seed", "1", "--record", "game.rec"], "s\nno\nea\nso\nwe\n"), /Race: Shade/);
  assert.match(delvekit(["replay", "game.rec", "--verify"]), /match/);
  assert.match(delvekit(["saves"]), /cc3k/i);
  assert.match(
    delvekit(["emberdeep", "--seed", "1", "--set", "class=ranger", "--record", "ember.rec"], "hjkl"),
    /Ranger/,
  );
  assert.match(delvekit(["replay", "ember.rec", "--verify"]), /match/);
  assert.equal(JSON.parse(delvekit(["sim", "minirogue", "--games", "4", "--jobs", "2", "--json"])).games, 4);
  await expectPage(project, bin(project, "delvekit"), ["swingy", "gui"], /Wayfarer:|Class/);
}

export function tryLibraries(project, packages) {
  const names = packages.flatMap(({ manifest }) =>
    entryPoints(manifest).map((subpath) => manifest.name + subpath.slice(1)),
  );
  const program = (load) => `
    for (const name of ${JSON.stringify(names)}) if (!Object.keys(${load}(name)).length) throw new Error(name + " is empty");
    const game = (${load}("@delvekit/core")).startGame((${load}("@delvekit/game-rogue")).rogue.ruleset, { seed: 1 });
    for (let i = 0; i < 20; i++) game.step(game.inputs()[0]);
    console.log(game.hash());`;
  const esm = run(process.execPath, ["--input-type=module", "-e", program("await import")], project);
  const cjs = run(process.execPath, ["-e", program("require")], project);
  // preact, string-width and the modules of rot-js are ESM only. What uses none of them must load as plain CommonJS.
  const plain = names.filter((name) => !/^@delvekit\/(browser|terminal|gui|dungeon|kit|inspector|game-)/.test(name));
  run(
    process.execPath,
    ["--no-experimental-require-module", "-e", `${JSON.stringify(plain)}.forEach((name) => require(name))`],
    project,
  );
  assert.match(esm, /^[0-9a-f]{16}\n$/);
  assert.equal(cjs, esm);
  assert.equal(
    run("npm", ["ls", "@delvekit/core", "--all", "--parseable"], project).trim().split("\n").length,
    1,
    "one copy of core",
  );
}

/** Installs a starter project, builds and tests it, and finds some text on its page. */
export async function tryProject(starter, installArgs, text) {
  run("npm", ["install", ...installArgs], starter);
  run("npm", ["run", "build"], starter);
  assert.ok(existsSync(join(starter.cwd, "dist/index.html")));
  const assets = join(starter.cwd, "dist/assets");
  for (const file of readdirSync(assets))
    assert.doesNotMatch(readFileSync(join(assets, file), "utf8"), /delvekit-inspector/);
  run("npm", ["test"], starter);
  assert.match(run("npm", ["start", "--silent", "--", "--seed", "1"], { ...starter, input: "d\n" }), /@/);
  await expectPage(starter, bin(starter, "vite"), ["preview", "--host", "127.0.0.1"], text);
}

export async function tryStarter(project, installArgs) {
  for (const template of ["turn-based", "real-time", "libraries"]) {
    run(bin(project, "create-delvekit"), [`../${template}`, "--template", template], project);
    await tryProject({ ...project, cwd: join(project.cwd, "..", template) }, installArgs, /Depth/);
  }
}
