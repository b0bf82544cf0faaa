import { followersOf, poolOf, threatenedCells, UseAbility } from "@delvekit/combat";
import { damage, eventsOf, Health, Leader, Move, Refused, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { Ascend, Descend } from "@delvekit/dungeon";
import {
  addAffix,
  addGold,
  BuyService,
  carried,
  contentsOf,
  equipped,
  FireWeapon,
  RetrieveItem,
  StoreItem,
  Use,
} from "@delvekit/items";
import { loadGame, saveGame } from "@delvekit/save";
import { describe, expect, test } from "vitest";
import { all, alone, hpOf, ruleset, spawn } from "./support";

/** What a creature loses to some damage. */
function lossTo(game, creature, amount, kind?) {
  const before = hpOf(game.world, creature);
  arrange(game, (world) => damage(world, creature, amount, { kind }));
  return before - hpOf(game.world, creature);
}

const standOn = (game, thing) => arrange(game, (world) => world.place(world.player, { ...world.positionOf(thing) }));
const inPack = ({ world }, id) => carried(world, world.player).find((item) => world.kindOf(item).id === id);
const refusal = (events) => eventsOf(events, Refused)[0]?.why;

describe("the bosses", () => {
  test("Mother Tallow is shielded until the last candle is out, and bars the stairs until she is dead", () => {
    const game = alone(3, ["tallow", "candle"]);
    const { world } = game;
    const [tallow] = all(world, "tallow");
    for (const candle of all(world, "candle")) {
      expect(lossTo(game, tallow, 20)).toBe(2);
      arrange(game, (world) => world.destroy(candle));
    }
    expect(lossTo(game, tallow, 20)).toBe(20);
    standOn(game, all(world, "down")[0]);
    expect(refusal(game.step(Descend()))).toBe("stairsBarred");
    arrange(game, (world) => world.destroy(tallow));
    game.step(Descend());
    expect(world.level.depth).toBe(4);
  });

  test.each([
    [undefined, true],
    ["fire", false],
  ])("after damage of the kind %s, the Briar King grows back: %s", (kind, grows) => {
    const game = alone(6, ["briar"]);
    const [king] = all(game.world, "briar");
    lossTo(game, king, 40, kind);
    const hurt = hpOf(game.world, king);
    game.step(Wait());
    expect(hpOf(game.world, king) > hurt).toBe(grows);
  });

  function facingTheWyrm() {
    const game = alone(9, ["wyrm"], { at: { x: 37, y: 5 } });
    for (let turn = 0; turn < 5 && threatenedCells(game.world).length === 0; turn++) game.step(Wait());
    expect(threatenedCells(game.world)).toContainEqual({ x: 37, y: 5 });
    return game;
  }

  test("the Kilnwyrm gives two turns' warning, in a saved game too, and only then can be hurt in earnest", () => {
    const game = loadGame(ruleset, saveGame(facingTheWyrm()));
    const { world } = game;
    const [wyrm] = all(world, "wyrm");
    expect(lossTo(game, wyrm, 20)).toBe(6);
    game.step(Wait());
    expect(hpOf(world, world.player)).toBe(900);
    game.step(Wait());
    expect(hpOf(world, world.player)).toBeLessThanOrEqual(890);
    expect(lossTo(game, wyrm, 20)).toBe(30);
  });

  test("two steps aside dodge it, and its death wins the game", () => {
    const game = facingTheWyrm();
    for (const direction of ["s", "s"]) game.step(Move({ direction }));
    expect([hpOf(game.world, game.world.player), threatenedCells(game.world)]).toEqual([900, []]);
    arrange(game, (world) => damage(world, all(world, "wyrm")[0], 9999));
    expect(game.ending?.outcome).toBe("won");
  });
});

describe("the town", () => {
  test("a homeward scroll leads there, and its portal back to the same spot, once", () => {
    const game = alone(2);
    const { world } = game;
    const left = { ...world.positionOf(world.player) };
    game.step(Use({ item: inPack(game, "homeward") }));
    const opened = { ...world.positionOf(all(world, "portal")[0]) };
    expect(Math.max(Math.abs(opened.x - left.x), Math.abs(opened.y - left.y))).toBeLessThanOrEqual(1);
    standOn(game, all(world, "portal")[0]);
    game.step(Descend());
    expect(world.level.depth).toBe(0);
    game.step(Descend());
    expect([world.level.depth, world.positionOf(world.player), all(world, "portal")]).toEqual([2, opened, []]);
  });

  test("the stash keeps what is left in it, and a hireling comes down the stairs and up again", () => {
    const game = alone(0, [], { at: { x: 11, y: 6 } });
    const { world } = game;
    const [container] = all(world, "stash");
    game.step(StoreItem({ item: inPack(game, "homeward"), container }));
    arrange(game, (world) => {
      addGold(world, world.player, 500);
      world.place(world.player, { x: 14, y: 6 });
    });
    const hire = BuyService({ merchant: all(world, "captain")[0], service: "sellsword" });
    expect([refusal(game.step(hire)), refusal(game.step(hire))]).toEqual([undefined, "tooManyFollowers"]);
    while (world.positionOf(world.player).x < 27)
      game.step(Move({ direction: world.positionOf(world.player).y > 5 ? "n" : "e" }));
    for (const [command, depth] of [
      [Descend(), 1],
      [Ascend(), 0],
    ]) {
      game.step(command);
      expect([world.level.depth, followersOf(world, world.player).length]).toEqual([depth, 1]);
    }
    arrange(game, (world) => world.place(world.player, { x: 9, y: 6 }));
    game.step(Wait());
    expect(inPack(game, "homeward")).toBeUndefined();
    game.step(RetrieveItem({ item: contentsOf(world, container)[0], container }));
    expect(inPack(game, "homeward")).toBeDefined();
  });
});

test("the treasury has one locked door, and its key lies outside", () => {
  const { world } = alone(1);
  const { tiles, palette } = world.level;
  expect([...tiles].filter((tile) => palette[tile] === "lockedDoor")).toHaveLength(1);
  const [[key], [coffer]] = ["key", "coffer"].map((id) => all(world, id).map((thing) => world.positionOf(thing)));
  expect(Math.max(Math.abs(key.x - coffer.x), Math.abs(key.y - coffer.y))).toBeGreaterThan(1);
});

test("an affix adds to a pool, though no list names its stat", () => {
  const game = alone(0, [], { hero: "sorcerer" });
  const { world } = game;
  const before = poolOf(world, world.player, "mana").max;
  arrange(game, (world) => addAffix(world, equipped(world, world.player, "hand"), "ofSparks"));
  expect(poolOf(world, world.player, "mana").max).toBe(before + 6);
});

test("a shot passes a friend and stops at the first foe, but a skewer goes through", () => {
  const game = alone(0, [], { hero: "ranger", at: { x: 12, y: 5 } });
  arrange(game, (world) => {
    world.set(spawn(world, "allies.veteran", { x: 13, y: 5 }), Leader, world.player);
    for (const x of [16, 18]) world.set(spawn(world, "monsters.candle", { x, y: 5 }), Health, { hp: 500, max: 500 });
  });
  const [near, far] = all(game.world, "candle");
  const struck = (command) =>
    game
      .step(command)
      .flatMap(({ type, data }) =>
        /^(hit|missed)$/.test(type) && data.attacker === game.world.player ? data.target : [],
      );
  expect(struck(FireWeapon({ cell: { x: 18, y: 5 } }))).toEqual([near]);
  expect(struck(UseAbility({ ability: "skewer", cell: { x: 18, y: 5 } }))).toEqual([near, far]);
});
