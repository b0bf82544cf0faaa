import { AbilityUsed, Awareness, Experience, followersOf, Hit, Noticed, Summoned, UseAbility } from "@delvekit/combat";
import { Damaged, eventsOf, extendRuleset, gapBetween, Health, Move, startGame, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { planRun, playGame } from "@delvekit/sim";
import { expect, test } from "vitest";
import archer from "../archer";
import bigBoss from "../big-boss";
import factions from "../factions";
import fireball from "../fireball";
import pet from "../pet";
import resistances from "../resistances";
import stealth from "../stealth";
import summoner from "../summoner";

/** A recipe's game in an empty hall, with the hero at (1, 3) and monsters in the given columns of that row. */
function hall({ ruleset }, columns, mod = {}) {
  const game = startGame(extendRuleset(ruleset, mod), { seed: 1 });
  const made = {};
  arrange(game, (world) => {
    world.setMap({ width: 24, height: 7, tiles: new Uint8Array(24 * 7), palette: ["floor"] });
    world.place(world.player, { x: 1, y: 3 });
    for (const [id, x] of Object.entries(columns))
      made[id] = world.spawn(world.ruleset.tables.get("monsters"), id, { x, y: 3 });
  });
  const wait = (turns) => Array.from({ length: turns }, () => game.step(Wait())).flat();
  const use = (ability, x) => game.step(UseAbility({ ability, ...(x && { cell: { x, y: 3 } }) }));
  return { game, world: game.world, wait, use, ...made };
}

test("factions: an orc and a ghoul fight one another, and a gnome leaves the hero alone", () => {
  const { wait, world, orc, ghoul } = hall(factions, { gnome: 2, orc: 20, ghoul: 22 });
  const blows = eventsOf(wait(4), Hit);
  expect(new Set(blows.map(({ target }) => target))).toEqual(new Set([orc, ghoul]));
  expect(world.need(world.player, Health).hp).toBe(45);
});

test("pet: the dog is there from the start, takes the stairs, and earns the hero experience", () => {
  const game = startGame(pet.ruleset, { seed: 2 });
  const { world } = game;
  const [dog] = followersOf(world, world.player);
  arrange(game, (it) => it.enterLevel(2));
  expect(gapBetween(world, dog, world.player)).toBe(1);
  arrange(game, (it) => {
    for (const other of it.actors()) if (other !== dog) it.destroy(other);
    const beside = [-1, 0, 1].flatMap((x) =>
      [-1, 0, 1].map((y) => ({ x: it.positionOf(dog).x + x, y: it.positionOf(dog).y + y })),
    );
    it.spawn(
      it.ruleset.tables.get("monsters"),
      "rat",
      beside.find((cell) => !it.terrainAt(cell).row.solid && !it.occupant(cell)),
    );
  });
  for (let turn = 0; turn < 6; turn++) game.step(Wait());
  expect(world.need(world.player, Experience).xp).toBe(4);
});

test("summoner: both sides summon, and the wolves go for the necromancer's side", () => {
  const { use, wait, world, necromancer } = hall(summoner, { necromancer: 7 });
  const events = [...use("wolves"), ...wait(6)];
  expect(new Set(eventsOf(events, Summoned).map(({ by }) => by))).toEqual(new Set([world.player, necromancer]));
  expect(events.some(({ type, seen }) => type === "hit" && seen.attacker === "monsters.wolf")).toBe(true);
});

test("archer: it backs off to four cells, and shoots from there", () => {
  const { wait, world, archer: bowman } = hall(archer, { archer: 2 });
  const blows = eventsOf(wait(10), Hit);
  expect([gapBetween(world, bowman, world.player), blows.at(-1).manner]).toEqual([4, "ranged"]);
});

test("stealth: a guard six cells off sees nothing, and goes to look where a pebble fell", () => {
  const { use, wait, world, guard } = hall(stealth, { guard: 12 });
  expect(eventsOf([...use("pebble", 7), ...wait(4)], Noticed)).toEqual([]);
  expect([world.positionOf(guard), world.need(guard, Awareness).doing]).toEqual([{ x: 7, y: 3 }, "investigate"]);
});

test("resistances: flame does nothing to an imp, and twice as much to a yeti", () => {
  const burn = (id) => eventsOf(hall(resistances, { [id]: 6 }).use("flame", 6), Damaged)[0].amount;
  expect([burn("imp"), burn("yeti")]).toEqual([0, 2 * burn("wraith")]);
});

test("fireball: one burst hurts a crowd, and a shaman casts a spell of the same table", () => {
  const crowd = hall(fireball, { goblin: 6, shaman: 7 });
  expect(eventsOf(crowd.use("fireball", 6), Damaged).slice(0, 2)).toMatchObject([
    { target: crowd.goblin, kind: "fire" },
    { target: crowd.shaman, kind: "fire" },
  ]);
  const { wait, shaman } = hall(fireball, { shaman: 7 });
  expect(eventsOf(wait(1), AbilityUsed)).toEqual([{ actor: shaman, ability: "lance" }]);
});

test("big-boss: a bomb that covers the whole dragon hurts it once, and it cannot enter the hero's cell of a room", () => {
  const { use, dragon } = hall(bigBoss, { dragon: 7 });
  expect(eventsOf(use("bomb", 7), Damaged).filter(({ target }) => target === dragon)).toHaveLength(1);
  const game = startGame(bigBoss.ruleset, { seed: 1 });
  const [boss] = game.world.actors();
  arrange(game, (world) => world.place(boss, { x: 9, y: 2 }));
  game.step(Move({ direction: "w" }));
  for (let turn = 0; turn < 10; turn++) game.step(Wait());
  expect(game.world.positionOf(boss).x).toBe(7);
});

test.each([factions, pet, summoner])("the kit's bot can win $ruleset.id", (game) => {
  const run = planRun(game, { maxSteps: 3000 });
  expect(Array.from({ length: 20 }).some((_, i) => playGame(game, run, i).outcome === "won")).toBe(true);
});
