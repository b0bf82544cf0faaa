// The root's npm scripts. With only Node and npm, it installs the pinned pnpm and the dependencies, builds, and runs.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureChromium } from "./chromium.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const home = join(root, ".bootstrap");
const pnpmScript = join(home, "node_modules/pnpm/bin/pnpm.cjs");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

const env = {
  ...process.env,
  PATH: [join(home, "node_modules/.bin"), process.env.PATH].join(delimiter),
  DELVEKIT_BOOTSTRAP: "1",
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  DO_NOT_TRACK: "1",
};
// An outer `npm install -g` must not turn the inner installs global.
for (const name of Object.keys(env)) if (/^npm_config_(global|prefix|location)$/i.test(name)) delete env[name];

/** Runs one step of set-up. It gets no input and prints only if it fails, so pipes through `npm start` stay clean. */
function prepare(what, command, args) {
  const shell = command === "npm" && process.platform === "win32";
  const result = spawnSync(command, args, {
    cwd: root,
    env,
    shell,
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return;
  process.stderr.write(
    `${result.stdout ?? ""}${result.stderr ?? ""}Could not ${what}. ${result.error?.message ?? ""}\n`,
  );
  process.exit(1);
}

/** Does some work unless it was last done for the same `stamp` and its result is still there. */
function once(name, stamp, result, work) {
  const file = join(home, `${name}.stamp`);
  if (existsSync(result) && existsSync(file) && readFileSync(file, "utf8") === stamp) return;
  process.stderr.write(`Installing ${name}...\n`);
  mkdirSync(home, { recursive: true });
  work();
  writeFileSync(file, stamp);
}

function install() {
  once("pnpm", packageManager, pnpmScript, () => {
    const args = [
      "install",
      "--prefix",
      home,
      "--no-save",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      packageManager,
    ];
    const npm = /npm-cli\.js$/.test(process.env.npm_execpath ?? "") ? process.env.npm_execpath : undefined;
    prepare("install pnpm", npm ? process.execPath : "npm", npm ? [npm, ...args] : args);
  });
  const lockfile = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  once("dependencies", lockfile, join(root, "node_modules/.modules.yaml"), () => {
    const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
    prepare("install the dependencies", process.execPath, [pnpmScript, "install", ...flags]);
  });
}

function build(...args) {
  if (!existsSync(join(root, "apps/cli/dist"))) process.stderr.write("Building...\n");
  const turbo = join(root, "node_modules/turbo/bin/turbo");
  prepare("build", process.execPath, [turbo, "run", ...args, "--output-logs=errors-only", "--concurrency=100%"]);
}

/** Hands the terminal to a Node program, passes signals on, and ends as it does. */
function run(args, options = { cwd: root, env }) {
  const child = spawn(process.execPath, args, { ...options, stdio: "inherit" });
  // On Windows `kill` ends a program at once, before it can save, and the console tells the child of Ctrl-C by itself.
  const pass = (signal) => process.platform === "win32" || child.kill(signal);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => pass(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}

const commands = {
  start(args) {
    // The CLI carries its own engine, but a recipe imports the libraries.
    const forRecipes = args.some((arg) => arg.endsWith(".ts")) ? ["--filter=@delvekit/recipes^..."] : [];
    build("build", "--filter=delvekit", ...forRecipes);
    run([join(root, "apps/cli/dist/main.js"), ...args], { cwd: process.env.INIT_CWD ?? process.cwd() });
  },
  test(args) {
    build("build");
    const chromium = ensureChromium();
    run([join(root, "node_modules/vitest/vitest.mjs"), "run", ...args], {
      cwd: root,
      env: { ...env, CHROME_PATH: chromium ?? "" },
    });
  },
  web(args) {
    process.stderr.write("Building the games, the manual and the workshop. The first time takes a minute or two...\n");
    build("site");
    const cwd = join(root, "apps/web");
    // The port is the dev server's: a browser keeps saves by origin.
    run([join(cwd, "node_modules/vite/bin/vite.js"), "preview", "--port", "5173", ...args], { cwd, env });
  },
  /** Tries the manual as Pages would serve it, under a path. */
  "check-site"(args) {
    env.DELVEKIT_BASE = "/some/where/";
    build("site");
    env.CHROME_PATH = ensureChromium() ?? "";
    run([join(root, "node_modules/vitest/vitest.mjs"), "run", "--config", "apps/manual/vitest.config.ts", ...args]);
  },
  bench(args) {
    build("build");
    run([join(root, "node_modules/tsx/dist/cli.mjs"), "apps/bench/src/main.ts", ...args]);
  },
  first(args) {
    run([join(root, "tools/first-release.mjs"), ...args]);
  },
  rehearse() {
    run([join(root, "tools/rehearse-release.mjs")]);
  },
  /** Runs the pinned pnpm, for those who have none of their own. */
  pnpm(args) {
    run([pnpmScript, ...args]);
  },
  /** npm runs this when the repository is installed as a git dependency. */
  prepare() {
    build("build", "--filter=delvekit");
  },
};

const [name, ...args] = process.argv.slice(2);
const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  process.stderr.write(`Delvekit needs Node 20.19 or later, and this is ${process.version}.\n`);
  process.exit(1);
}
if (!Object.hasOwn(commands, name)) {
  process.stderr.write(`Usage: node tools/bootstrap.mjs ${Object.keys(commands).join("|")} [arguments]\n`);
  process.exit(2);
}
// pnpm runs `prepare` after each of its installs, ours included.
const nested = process.env.DELVEKIT_BOOTSTRAP || process.env.npm_config_user_agent?.startsWith("pnpm");
if (name !== "prepare" || !nested) {
  install();
  commands[name](args);
}
