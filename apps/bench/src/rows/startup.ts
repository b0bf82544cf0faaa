import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brief, type Figure, median, type Row, under } from "../measure";

const GAMES = ["cc3k", "minirogue", "swingy", "mazerunner", "rogue", "emberdeep"];
const ROUNDS = 15;

/** Milliseconds by the clock, since starting is partly waiting for files. */
function timeNode(args: readonly string[], home: string, draws: boolean): number {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    input: "",
    encoding: "utf8",
    // Loading extra certificates would slow both sides alike, and so flatter the ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, DELVEKIT_HOME: mkdtempSync(join(home, "run-")) },
  });
  const spent = performance.now() - start;
  if (status !== 0 || (draws && stdout.trim() === ""))
    throw new Error(`node ${args.join(" ")} drew nothing: ${stderr}`);
  return spent;
}

/** With no input, the built CLI prints its first frame and leaves, so the figure includes leaving. */
function measure(game: string, cold: boolean): Figure {
  const cli = fileURLToPath(new URL("../../cli/dist/main.js", import.meta.url));
  const home = mkdtempSync(join(tmpdir(), "delvekit-bench-"));
  try {
    const rounds = Array.from({ length: ROUNDS }, () => {
      if (cold) rmSync(join(cli, "../../node_modules/.cache/delvekit", game), { force: true });
      return { bare: timeNode(["-e", "0"], home, false), ours: timeNode([cli, game, "--seed", "1"], home, true) };
    });
    const [ours, bare] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.bare))];
    return under(4, ours / bare, "x", `${brief(ours)} ms against ${brief(bare)} ms`);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** The start of each game against that of bare Node. */
export function rows(): Row[] {
  return GAMES.flatMap((game) => [
    { name: `CLI start vs node -e 0, ${game}`, target: 1, measure: () => measure(game, false) },
    { name: `CLI first run, with no code cache, vs node -e 0, ${game}`, target: 1, measure: () => measure(game, true) },
  ]);
}
