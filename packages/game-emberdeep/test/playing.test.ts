import { abilityFacts, recruit } from "@delvekit/combat";
import { applyEffects, factText, Health } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { emberdeep } from "@delvekit/game-emberdeep";
import { carried, goldOf, stow } from "@delvekit/items";
import { createHost } from "@delvekit/play";
import { saveGame } from "@delvekit/save";
import { checkGame, formatCheck, planRun, playGame } from "@delvekit/sim";
import { expect, onTestFinished, test } from "vitest";
import { alone, hpOf, spawn } from "./support";

async function open(game) {
  const host = createHost(emberdeep, { resume: { save: saveGame(game) }, timer: null });
  onTestFinished(() => host.close());
  await host.ready;
  const keys = async (...keys) => {
    for (const key of keys) await host.send({ type: "key", key });
    return host.view().log.messages.map(({ text }) => text);
  };
  return { host, keys, world: host.game.world };
}

test("the town is known from the start, so > finds the stairs", async () => {
  const { keys, world } = await open(alone(0));
  for (let tries = 0; tries < 4 && world.level.depth === 0; tries++) await keys(">");
  expect(world.level.depth).toBe(1);
});

test("each lesson is given once, when it applies, and q heals", async () => {
  const game = alone(0);
  arrange(game, (world) => world.set(world.player, Health, { hp: 5, max: 50 }));
  const { keys, world } = await open(game);
  expect((await keys(".")).at(-1)).toBe("Tip: You are badly hurt. q uses a remedy.");
  expect((await keys(".", ".", ".")).filter((text) => text.includes("badly hurt"))).toHaveLength(1);
  await keys("q");
  expect(hpOf(world, world.player)).toBe(35);
});

test.each([
  ["Space", { type: "key", key: " " }],
  ["a click", { type: "cell", x: 17, y: 5 }],
])("with a bow, %s shoots from where the player stands", async (_, signal) => {
  const game = alone(0, [], { hero: "ranger" });
  arrange(game, (world) => spawn(world, "monsters.candle", { x: 17, y: 5 }));
  const { host, keys, world } = await open(game);
  await host.send(signal);
  expect((await keys()).join(" ")).toMatch(/You (hit|miss) the black candle/);
  expect(world.positionOf(world.player)).toEqual({ x: 12, y: 5 });
});

test("a digit pressed twice casts at the nearest foe", async () => {
  const game = alone(0, [], { hero: "sorcerer" });
  arrange(game, (world) => spawn(world, "monsters.candle", { x: 17, y: 5 }));
  const { keys } = await open(game);
  expect((await keys("1", "1")).join(" ")).toMatch(/You hit the black candle for \d+ fire damage/);
});

test("one key sells all the gear that is not equipped", async () => {
  const game = alone(0, [], { at: { x: 6, y: 3 } });
  arrange(game, (world) => {
    for (const key of ["bows.longbow", "helms.hood"]) stow(world, world.player, spawn(world, key));
  });
  const { keys, world } = await open(game);
  const had = carried(world, world.player).length;
  await keys(".", "k", "Tab", ",");
  expect([carried(world, world.player).length, goldOf(world, world.player)]).toEqual([had - 2, 60 + 21 + 6]);
});

test("the commands that matter most come first, and no hint names a key that does nothing", async () => {
  const { host } = await open(alone(0));
  const { commands, panels } = host.view();
  const buttons = commands.filter(({ primary, direction }) => primary && !direction);
  expect(buttons.slice(0, 4).map(({ label }) => label)).toEqual(["Fight", "Explore", "Cleave", "Abilities"]);
  expect(JSON.stringify(panels.find(({ hint }) => hint))).not.toMatch(/Shoot|Cinder/);
});

test("it passes the checks", { timeout: 120_000 }, async () => {
  const result = await checkGame(emberdeep, { inputs: 200, keys: 60 });
  expect(result.ok, formatCheck(result)).toBe(true);
});

test("its bot wins a seed on which walking and striking loses", { timeout: 120_000 }, () => {
  const outcome = (bot) => playGame(emberdeep, planRun(emberdeep, { bot }), 0).outcome;
  expect([outcome("kit"), outcome("walker")]).toEqual(["won", "died"]);
});

const listed = (host) =>
  host
    .view()
    .panels.find(({ list }) => list)
    .rows.map((row) => row.map(({ label = "", text }) => `${label} ${text}`.trim()).join());

test("the list of what is in sight has foes before allies, tells of an emptied chest, and gives a candle no mind", async () => {
  const game = alone(0);
  arrange(game, (world) => {
    recruit(world, world.player, spawn(world, "allies.sellsword", { x: 13, y: 5 }));
    spawn(world, "monsters.candle", { x: 16, y: 5 });
    for (const item of carried(world, spawn(world, "fixtures.chest", { x: 11, y: 5 }))) world.destroy(item);
  });
  const { keys, host } = await open(game);
  expect((await keys(".")).join()).not.toContain("notices you");
  expect(listed(host).slice(0, 3)).toEqual(["Black candle", "Sellsword ally", "Chest empty"]);
});

test("an ability that cannot be paid for names its pool, and costs no turn", async () => {
  const { keys, world } = await open(alone(0));
  await keys("1", "1");
  const { turn } = world;
  expect(await keys("1")).toContain("You have too little fury for that.");
  expect(world.turn).toBe(turn);
});

test("blink is said to daze those around, not its user", () => {
  const facts = abilityFacts(emberdeep.ruleset, emberdeep.ruleset.kinds.get("abilities.blink"), 1);
  expect(facts.map((fact) => factText(fact)).join()).toContain("(others within 1)");
});

test("exploring says when only a danger is in its way", async () => {
  const game = alone(0);
  arrange(game, (world) => {
    const tiles = Uint8Array.from({ length: 90 }, (_, i) => Number(i > 30 && i < 59));
    world.setMap({ width: 30, height: 3, tiles, palette: ["wall", "floor"] });
    world.place(world.player, { x: 1, y: 1 });
    applyEffects(world, [{ ignite: 9 }], { x: 2, y: 1 }, { cause: "test" });
  });
  expect(await (await open(game)).keys(".", "x")).toContain("What is left to explore lies beyond a danger.");
});
