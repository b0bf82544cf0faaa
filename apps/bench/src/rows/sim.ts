import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { brief, type Figure, median, type Row, under } from "../measure";

const ROUNDS = 3;
/** The command's default, so that starting and warming up weigh what they do in a real run. */
const GAMES = 1000;

/** Makes the process print its peak resident size, in kilobytes, as its last words. */
const PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;

interface Timed {
  readonly seconds: number;
  readonly megabytes: number;
  readonly report: string;
}

/** Runs the built CLI. The time is by the clock, so this needs two idle cores. */
function sim(games: number, jobs: number, ...flags: string[]): Timed {
  const cli = fileURLToPath(new URL("../../cli/dist/main.js", import.meta.url));
  const args = ["--import", PEAK, cli, "sim", "cc3k", "--json", `--games=${games}`, `--jobs=${jobs}`, ...flags];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 || JSON.parse(stdout).games !== games) throw new Error(`sim did not play ${games} games: ${stderr}`);
  return { seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024, report: stdout };
}

function speedUp(): Figure {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [one, two] = [sim(GAMES, 1), sim(GAMES, 2)];
    if (one.report !== two.report) throw new Error("one job and two gave different reports");
    return { one: one.seconds, two: two.seconds };
  });
  const rate = (jobs: "one" | "two"): string => brief(GAMES / median(rounds.map((round) => round[jobs])));
  return {
    ratio: median(rounds.map(({ one, two }) => one / two)),
    detail: `${rate("two")} games a second against ${rate("one")}`,
  };
}

/** Games are cut short, since it is their number that must cost nothing. */
function growth(): Figure {
  const [few, many] = [10_000, 100_000].map((games) => sim(games, 2, "--bot=random", "--max-steps=1").megabytes) as [
    number,
    number,
  ];
  return under(1.25, many / few, "x", `${brief(many)} MB against ${brief(few)} MB`);
}

/** How `delvekit sim` scales with cores and with games. */
export function rows(): Row[] {
  return [
    { name: "sim, two jobs vs one", target: 1.6, measure: speedUp },
    { name: "sim, peak memory of 100,000 games vs 10,000", target: 1, measure: growth },
  ];
}
