import { fileURLToPath } from "node:url";
import { emberdeep } from "@delvekit/game-emberdeep";
import type { GameDefinition } from "@delvekit/play";
import { type Figure, fairRace, type Row } from "../measure";
import { inRelease } from "../release";
import { botSteps, CLASSICS, replaying } from "../whole-games";

type Build = { CLASSICS: typeof CLASSICS; botSteps: typeof botSteps; replaying: typeof replaying };

const today: Build = { CLASSICS, botSteps, replaying };

const FIXTURES = fileURLToPath(new URL("../../../tools/test/fixtures/release-1/games", import.meta.url));
const BOT_STEPS = 2000;

/** A row for each game, which must be no slower, and one for their geometric mean. */
function overGames(what: string, target: number, measure: (id: string) => Figure): Row[] {
  const known = new Map<string, Figure>();
  const figureOf = (id: string): Figure => known.get(id) ?? (known.set(id, measure(id)).get(id) as Figure);
  const ids = Object.keys(today.CLASSICS);
  const mean = (): Figure => ({
    ratio: ids.reduce((product, id) => product * figureOf(id).ratio, 1) ** (1 / ids.length),
    detail: "geometric mean",
  });
  return [
    ...ids.map((id) => ({ name: `${what} vs the release, ${id}`, target: 1, measure: () => figureOf(id) })),
    { name: `${what} vs the release, all five`, target, measure: mean },
  ];
}

/** Steps of the five classic games, beside the first release. */
export function rows(): Row[] {
  const release = inRelease<Build>("whole-games");
  if (!release) return [];
  const bot = (build: Build, id: string): ReturnType<Build["botSteps"]> =>
    build.botSteps(build.CLASSICS[id] as GameDefinition, BOT_STEPS);
  return [
    ...overGames("frozen recordings", 3, (id) =>
      fairRace(today.replaying(id, FIXTURES), release.replaying(id, FIXTURES), 1),
    ),
    ...overGames("bots' steps", 2, (id) => fairRace(bot(today, id), bot(release, id), BOT_STEPS)),
    {
      name: "Emberdeep's bot vs the release's Rogue bot",
      target: 1,
      measure: () => fairRace(botSteps(emberdeep, BOT_STEPS), bot(release, "rogue"), BOT_STEPS),
    },
  ];
}
