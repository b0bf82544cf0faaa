import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const TSCONFIG = here("../../../../tsconfig.json");

/** The command that starts the CLI: the built one, or its source when DELVEKIT_FROM_SOURCE is set. */
export const CLI: readonly string[] = process.env.DELVEKIT_FROM_SOURCE
  ? [
      process.execPath,
      "--import",
      pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href,
      here("../../src/main.ts"),
    ]
  : [process.execPath, here("../../dist/main.js")];

/** A new empty folder, removed when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "delvekit-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export interface CliOptions {
  /** DELVEKIT_HOME, and the working folder. A new one unless given. */
  home?: string;
  env?: Record<string, string | undefined>;
}

export function environment(home: string, env: CliOptions["env"]): NodeJS.ProcessEnv {
  const neutral = { NO_COLOR: undefined, FORCE_COLOR: undefined, COLORTERM: undefined, ROGUEOPTS: undefined };
  const own = { DELVEKIT_HOME: home, TERM: "xterm-256color" };
  const fromSource = process.env.DELVEKIT_FROM_SOURCE && { TSX_TSCONFIG_PATH: TSCONFIG, JITI_TSCONFIG_PATHS: "true" };
  return { ...process.env, ...neutral, ...own, ...fromSource, ...env };
}

/** Starts the CLI on pipes, for a test that talks to it while it runs. */
export function spawnCli(args: readonly string[], { home = tempFolder(), env }: CliOptions = {}) {
  const child = spawn(CLI[0] as string, [...CLI.slice(1), ...args], { cwd: home, env: environment(home, env) });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  // The CLI may end before it has read everything.
  child.stdin.on("error", () => undefined);
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
  return { child, output, exited, home };
}

/** Runs the CLI to its end with piped input. */
export async function runCli(args: readonly string[], options: CliOptions & { input?: string | Uint8Array } = {}) {
  const { child, output, exited, home } = spawnCli(args, options);
  child.stdin.end(options.input ?? "");
  const status = await exited;
  return { status, ...output, home };
}
