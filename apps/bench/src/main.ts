import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Result } from "./measure";

const USAGE = `usage: npm run bench -- [--json] [NAME...]      rows whose names hold any NAME, or all
       npm run bench -- sweep [SEEDS] [ID...]   checks SEEDS (10000) levels per generator and size`;

const GROUPS = [
  "sight",
  "paths",
  "fields",
  "libtcod",
  "light",
  "fire",
  "hexes",
  "crowds",
  "levels",
  "rogue",
  "steps",
  "games",
  "scaling",
  "long-game",
  "packs",
  "saves",
  "runs",
  "startup",
  "sim",
  "bundles",
];

const home = fileURLToPath(new URL("..", import.meta.url));

/** Bundles a program as a game's build would, and runs it in a process of its own, so that none warms up another. */
function run(name: string, program: string, args: readonly string[], output: "pipe" | "inherit"): string | undefined {
  const outfile = `${home}dist/${name}.js`;
  try {
    buildSync({
      stdin: { contents: program, resolveDir: `${home}src`, loader: "ts" },
      tsconfig: `${home}tsconfig.json`,
      outfile,
      bundle: true,
      format: "esm",
      platform: "node",
      target: "es2022",
      mainFields: ["module", "main"],
      external: ["esbuild", "libsql"],
      define: { "process.env.NODE_ENV": '"production"' },
      logLevel: "error",
    });
  } catch {
    // esbuild has said why, and the other groups can still run.
    return undefined;
  }
  const child = spawnSync(process.execPath, ["--expose-gc", outfile, ...args], {
    stdio: ["ignore", output, "inherit"],
    encoding: "utf8",
  });
  return child.status === 0 ? (child.stdout ?? "") : undefined;
}

function format({ name, ratio, target, detail }: Result): string {
  const verdict = ratio >= target ? "ok" : "MISSED";
  return `${name.padEnd(58)} ${ratio.toFixed(2).padStart(8)} ${String(target).padStart(6)}  ${verdict.padEnd(6)}  ${detail}\n`;
}

/** Prints the rows and gives the exit status: 1 if a target was missed or a group failed its own checks. */
function benchmark(filters: readonly string[], json: boolean): number {
  const table = json ? process.stderr : process.stdout;
  const results: Result[] = [];
  let failed = false;
  table.write(`${"Row".padEnd(58)}    Ratio Target\n`);
  for (const group of GROUPS) {
    const program = `import { rows } from "./rows/${group}"; import { report } from "./measure"; await report(rows());`;
    const printed = run(group, program, filters, "pipe");
    failed ||= printed === undefined;
    const measured: Result[] = JSON.parse(printed ?? "[]");
    results.push(...measured);
    for (const result of measured) table.write(format(result));
  }
  if (json) console.log(JSON.stringify(results.map(({ name, ratio, target }) => ({ name, ratio, target }))));
  if (failed || results.some(({ ratio, target }) => !(ratio >= target))) return 1;
  if (results.length === 0) console.error(`no row's name holds ${filters.join(" or ")}`);
  return results.length > 0 ? 0 : 2;
}

function main(args: readonly string[]): number {
  const words = args.filter((arg) => arg !== "--json");
  if (words.some((word) => word.startsWith("-"))) {
    console.error(USAGE);
    return words.includes("--help") ? 0 : 2;
  }
  if (words[0] === "sweep") return run("sweep", 'import "./sweep";', words.slice(1), "inherit") === undefined ? 1 : 0;
  return benchmark(words, args.includes("--json"));
}

process.exitCode = main(process.argv.slice(2));
