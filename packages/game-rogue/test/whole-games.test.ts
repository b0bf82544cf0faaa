import { createRng, type Game, type WorldView } from "@delvekit/core";
import { isLit, roomAt } from "@delvekit/dungeon";
import { rogue } from "@delvekit/game-rogue";
import { directionTo, findPath, type Point, samePoint } from "@delvekit/grid";
import { createHost, type Host } from "@delvekit/play";
import { loadGame } from "@delvekit/save";
import { expect, test } from "vitest";
import { hosted, ruleset, table } from "./support";

const STEPS = { w: "h", s: "j", n: "k", e: "l", nw: "y", ne: "u", sw: "b", se: "n" };

test("R110-R113: a wizard fetches the Amulet from level 26, climbs out by the stairs and wins", async () => {
  const { host, s, press, dialog } = await hosted(null, { seed: "amulet", options: { wizard: true } });
  const act = async (...keys: string[]) => {
    await press(...keys);
    while (host.view({ width: 1, height: 1 }).dialog && !s.game.ending) await press(" ");
  };
  const walkTo = async (goal: Point) => {
    for (let tries = 0; !samePoint(s.world.positionOf(s.hero), goal); tries++) {
      expect([s.game.ending, tries < 2000]).toEqual([null, true]);
      const here = s.world.positionOf(s.hero);
      const blocked = s.world.things(table("traps")).map((trap) => s.world.positionOf(trap));
      const way = findPath(s.world.walkable, here, goal, { corners: "avoid", blocked, limit: 8 });
      await act(way.found ? STEPS[directionTo(here, way.path[0] as Point) as "n"] : "Ctrl+t");
    }
  };
  const find = (name: string) => s.world.positionOf(s.world.things(table(name))[0] as number);
  for (let i = 0; i < 3; i++) await act("Tab");
  await act("2", "5", "Ctrl+d");
  await walkTo(find("relics"));
  for (let depth = 26; depth > 0; depth--) {
    expect(s.world.level.depth).toBe(depth);
    await walkTo(find("stairs"));
    await act("<");
  }
  expect([s.game.ending?.outcome, dialog()]).toEqual(["won", expect.stringContaining("You have won")]);
});

const KEYS = [
  ..."hjklyubnhjklyubnHJKLYUBNfFtmz^s><.,iIqqrreewWTPRdca)]=@D?/ov*+-!:|$~CC0123abcdefgfghi     ",
  ...["Escape", "Escape", "Enter", "Enter", "Tab", "Backspace", "ArrowUp", "Home", "é", "F1"],
  ...[..."hjklyubnrpgwdafteqx"].map((letter) => `Ctrl+${letter}`),
];

/** R45. */
function isAfterimage(world: WorldView, monster: number) {
  const here = world.positionOf(world.player);
  return !isLit(world, here) && roomAt(world, world.positionOf(monster)) === roomAt(world, here);
}

/** Checks every drawn monster and trap against the truth. */
function expectHonest(host: Host, world: WorldView) {
  const { map, dialog } = host.view();
  // A wizard's map is drawn over the view while its dialog is open.
  if (!map || dialog) return;
  for (const [i, entry] of map.cells.entries()) {
    const category = map.palette[entry]?.thing?.category;
    if (category !== "monster" && category !== "trap") continue;
    const there = world.at({ x: i % 80, y: 1 + Math.floor(i / 80) });
    const real = there.find((thing) => world.kindOf(thing).category === category) as number;
    const { parts } =
      category === "trap" ? (host.game?.snapshot().entities.find(({ id }) => id === real) ?? {}) : { parts: {} };
    expect([
      real !== undefined,
      parts?.hidden,
      category === "trap" || world.perceives(real) || isAfterimage(world, real),
    ]).toEqual([true, undefined, true]);
  }
}

// ROGUE_KEYS=100000 gives the full run.
test("R3, R120: random keys over many seeds and depths never throw, and a save at any moment is the same game", async () => {
  const items = [...ruleset.kinds.values()].filter(({ category, table }) => category === "item" && table !== "shapes");
  let prompts = 0;
  for (let seed = 0, left = Number(process.env.ROGUE_KEYS ?? 5000); left > 0; seed++) {
    const rng = createRng(seed, "keys");
    const host = createHost(rogue, { seed, timer: null, options: { wizard: true } });
    await host.ready;
    const game = host.game as Game;
    for (let depth = 1; depth < (seed * 7) % 33; depth++) game.step({ do: "wish", for: "down" });
    for (let i = 0; i < 14; i++)
      game.step({ do: "conjure", kind: rng.pick(items).key, blessing: rng.pick(["+", "-", "n"]) });
    if (seed % 3 > 0) game.step({ do: "wish", for: "power" });
    if (seed % 2 > 0) game.step({ do: "toggleWizard" });
    for (let keys = 0; keys < 400 && left > 0 && !game.ending; keys++, left--) {
      const key = game.prompt || rng.chance(90) ? rng.pick(KEYS) : rng.pick([..."qr"]);
      await host.send({ type: "key", key });
      if (keys % 50 === 0) expectHonest(host, game.world);
      if (keys % 100 > 0 && !(game.prompt && rng.chance(20))) continue;
      const loaded = loadGame(ruleset, host.save() as string);
      const fork = game.fork();
      expect([loaded.hash(), loaded.prompt]).toEqual([game.hash(), game.prompt]);
      for (const input of game.inputs().slice(0, 1))
        expect([loaded.step(input), loaded.hash()]).toEqual([fork.step(input), fork.hash()]);
      if (game.prompt) prompts++;
    }
    await host.close();
  }
  expect(prompts).toBeGreaterThan(0);
}, 1_800_000);
