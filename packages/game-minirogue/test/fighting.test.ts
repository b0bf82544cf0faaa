import { AttackAt, Experience, Hit, Missed } from "@delvekit/combat";
import {
  addStatus,
  eventsOf,
  type Game,
  Health,
  Move,
  Moved,
  Refused,
  setStat,
  stat,
  statusLeft,
} from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { Asleep, Charmed, Cheat, Invisible } from "@delvekit/game-minirogue";
import { Use } from "@delvekit/items";
import { describe, expect, test } from "vitest";
import { lifeOf, lyingAt, monster, placeOf, scene, sheet, slot, wait } from "./support";

const attack = (game: Game, target = monster(game)) => game.step(AttackAt({ cell: placeOf(game, target) }));
const attackers = (events: ReturnType<typeof wait>) =>
  events.filter(({ type }) => type === Hit.name || type === Missed.name).map(({ seen }) => seen.attacker);
const lull = (game: Game, turns = 10, entity = monster(game)) =>
  arrange(game, (world) => addStatus(world, entity, Asleep, turns));
const setLife = (game: Game, entity: number, hp: number) =>
  arrange(game, (world) => void Object.assign(world.need(entity, Health), { hp }));

/** The player's next blow kills the first monster, which drops nothing. */
function slay(game: Game) {
  setLife(game, monster(game), 1);
  rigRolls(game, [1, 0, 99]);
  attack(game);
}

describe("actors", () => {
  test("M17: the player's start, and life that never regenerates", () => {
    const game = scene(["I"]);
    expect(sheet(game)).toEqual({
      level: 1,
      xp: 0,
      hp: 200,
      max: 200,
      armor: 10,
      dexterity: 10,
      strength: 10,
      weapon: "sword",
    });
    expect(slot(game, 1)).toBeUndefined();
    setLife(game, game.world.player, 50);
    for (let i = 0; i < 100; i++) wait(game);
    expect(lifeOf(game)).toBe(50);
  });

  test.each([
    ["S", 70, 5, 10, 5, "ward", 15, 41, 20],
    ["G", 50, 5, 15, 10, "sword", 20, 28, 10],
    ["B", 100, 20, 10, 25, "axe", 10, 58, 20],
    ["D", 300, 30, 5, 50, "hammer", 10, 73, 25],
  ])("M18 M27 M30: the monster %s", (glyph, hp, armor, dexterity, strength, weapon, smell, worth, least) => {
    const game = scene([`I${glyph}`]);
    expect(sheet(game, monster(game))).toEqual({ hp, max: hp, armor, dexterity, strength, weapon });
    slay(game);
    expect(sheet(game).xp).toBe(worth);

    const veteran = scene([`I${glyph}`]);
    arrange(veteran, (world) => world.set(world.player, Experience, { level: 30, xp: 0 }));
    slay(veteran);
    expect(sheet(veteran).xp).toBe(least);

    const steps = (away: number) => eventsOf(wait(scene([`I${".".repeat(away - 1)}${glyph}`])), Moved).length;
    expect([steps(smell), steps(smell + 1)]).toEqual([1, 0]);
  });

  test.each([
    ["(", 1, 7, 8],
    ["[", 2, 4, 10],
    ["<", 3, 3, 12],
    ["{", 5, 7, 5],
  ])("M19 M22: the weapon %s, through walls", (wield, range, dexterityBonus, damageBonus) => {
    const game = scene([`I${"#".repeat(range - 1)}GG`], { wield });
    for (const index of [0, 1]) lull(game, 10, monster(game, index));
    expect(eventsOf(attack(game, monster(game, 1)), Refused)).toMatchObject([{ why: "outOfRange", cost: 0 }]);
    const draws: number[] = [];
    rigRolls(game, (n) => (draws.push(n) === 2 ? 0 : n - 1));
    expect(eventsOf(attack(game), Hit)).toMatchObject([{ damage: 10 + damageBonus }]);
    expect(draws.slice(0, 2)).toEqual([10 + dexterityBonus, 20]);
  });

  test("M22: distance is Manhattan, and nothing moves diagonally", () => {
    const game = scene(["I.", ".G"]);
    expect(eventsOf(attack(game), Refused)).toMatchObject([{ why: "outOfRange" }]);
    expect(eventsOf(game.step(Move({ direction: "se" })), Refused)).toMatchObject([{ why: "badDirection" }]);
  });
});

describe("combat", () => {
  /** Of all pairs of rolls in the turn's first attack, how many hit. */
  function hittingPairs(game: Game, act: (game: Game) => ReturnType<typeof wait>) {
    const sides: number[] = [];
    const probe = game.fork();
    rigRolls(probe, (n) => void sides.push(n));
    act(probe);
    const [attack = 0, defence = 0] = sides;
    let hits = 0;
    for (let pair = 0; pair < attack * defence; pair++) {
      const fork = game.fork();
      rigRolls(fork, [pair % attack, Math.floor(pair / attack)]);
      hits += eventsOf(act(fork), Hit).length;
    }
    return [hits, attack * defence];
  }

  test("ME1 M23 M24: the player against a goblin", () => {
    const game = scene(["IG"]);
    const goblin = monster(game);
    lull(game);
    expect(hittingPairs(game, attack)).toEqual([136, 340]);
    const lives = [9, 10, 10].map((roll) => {
      rigRolls(game, [roll, 9]);
      attack(game);
      return lifeOf(game, goblin);
    });
    expect(lives).toEqual([50, 32, 14]);
    rigRolls(game, [10, 9]);
    attack(game);
    expect([game.world.exists(goblin), sheet(game).xp]).toEqual([false, 28]);
  });

  test("ME2 M41: a goblin and a dragon against the player", () => {
    const goblin = scene(["IG"]);
    expect(hittingPairs(goblin, wait)).toEqual([230, 440]);
    rigRolls(goblin, [1, 0]);
    expect(eventsOf(wait(goblin), Hit)).toMatchObject([{ damage: 18 }]);
    const game = scene(["ID"]);
    expect(hittingPairs(game, wait)).toEqual([28, 160]);
    const lives = [1, 2, 3, 4].map(() => {
      rigRolls(game, [1, 0]);
      wait(game);
      return lifeOf(game);
    });
    expect(lives).toEqual([138, 76, 14, 0]);
    expect(game.ending).toEqual({ outcome: "died", cause: "monsters.dragon" });
  });

  test("M41: once the player is dead, the other monsters do not act", () => {
    const game = scene(["GIB"]);
    setLife(game, game.world.player, 1);
    rigRolls(game, [1, 0]);
    expect(attackers(wait(game))).toEqual(["monsters.goblin"]);
  });

  test.each([
    [49, "["],
    [50, ""],
  ])("M27: a drop roll of %i leaves '%s'", (roll, left) => {
    const game = scene(["IB"]);
    setLife(game, monster(game), 1);
    rigRolls(game, [1, 0, roll]);
    attack(game);
    expect(lyingAt(game, { x: 2, y: 1 })).toBe(left);
  });

  test("ME3 M28: a level gained", () => {
    const game = scene(["IS", "S#"]);
    lull(game, 10, monster(game, 1));
    setLife(game, game.world.player, 90);
    arrange(game, (world) => world.set(world.player, Experience, { level: 1, xp: 82 }));
    slay(game);
    expect(sheet(game)).toMatchObject({ level: 2, xp: 23, hp: 220, max: 220, armor: 12, dexterity: 13, strength: 13 });
    slay(game);
    expect(sheet(game).xp).toBe(23 + 39);
  });

  test("ME9 M15: the cheat", () => {
    const game = scene(["ID"]);
    arrange(game, (world) => world.set(world.player, Experience, { level: 1, xp: 30 }));
    expect(attackers(game.step(Cheat()))).toEqual([]);
    expect(game.world.turn).toBe(1);
    expect(sheet(game)).toMatchObject({ hp: 1000, max: 1000, armor: 1000, dexterity: 1000, strength: 1000 });
    rigRolls(game, [1, 0]);
    expect(eventsOf(attack(game), Hit)).toMatchObject([{ damage: 1008, hp: 0 }]);
    game.step(Cheat());
    expect(sheet(game)).toMatchObject({ level: 2, xp: 3, hp: 1020, max: 1020, strength: 1003 });
    expect(game.inputs()).not.toContainEqual(Cheat());
  });
});

describe("charm", () => {
  test("ME6 M25 M26: a goblin sleeps for three turns", () => {
    const game = scene(["IG"], { wield: "{" });
    rigRolls(game, [1, 0, 9, 1]);
    expect(attackers(attack(game))).toEqual(["heroes.player"]);
    expect(lifeOf(game, monster(game))).toBe(35);
    expect([2, 3, 4].map(() => attackers(wait(game)).length)).toEqual([0, 0, 1]);
  });

  test("ME6 M25 M26: the counter stops at 10, and damage does not wake", () => {
    const game = scene(["IG"], { wield: "{" });
    lull(game, 8);
    rigRolls(game, [1, 0, 0, 3]);
    attack(game);
    // The goblin has already slept through this turn.
    expect(statusLeft(game.world, monster(game), Asleep)).toBe(10 - 1);
  });

  test.each([
    ["a roll of 10", "{", 50, [1, 0, 10]],
    ["a miss", "{", 50, [0, 0, 0]],
    ["a kill", "{", 1, [1, 0, 0]],
    ["another weapon", "[", 50, [1, 0, 0]],
  ])("M25: %s does not charm", (_, wield, life, rolls) => {
    const game = scene(["IG"], { wield });
    setLife(game, monster(game), life);
    rigRolls(game, rolls);
    expect(eventsOf(attack(game), Charmed)).toEqual([]);
  });

  test("M25 M26: a snakewoman's ward charms the player, who loses those turns", () => {
    const game = scene([".I#S"]);
    rigRolls(game, [1, 0, 0, 0, 0, 0, 0, 0]);
    wait(game);
    for (let lost = 0; lost < 2; lost++) {
      expect(game.inputs()).toEqual([{ do: "continue" }]);
      game.step(Move({ direction: "w" }));
    }
    expect([game.awaiting, placeOf(game).x]).toEqual(["action", 2]);
  });
});

describe("monsters", () => {
  test("M11: each acts once, in order of creation", () => {
    const game = scene(["BIG", "#D#"]);
    expect(attackers(wait(game))).toEqual(["monsters.bogeyman", "monsters.goblin", "monsters.dragon"]);
  });

  test.each([
    [11, 11, 0],
    [10, 9, 0],
    [3, 2, 1],
    [1, 1, 1],
  ])("ME5 M29 M31: a bogeyman %i steps away", (before, after, attacks) => {
    const game = scene([`I${".".repeat(before - 1)}B`]);
    expect(attackers(wait(game))).toHaveLength(attacks);
    expect(placeOf(game, monster(game)).x - 1).toBe(after);
  });

  test("ME5 M22 M30: a snakewoman 17 steps away on foot stays, and attacks through the wall", () => {
    const game = scene(["I####S", ...Array(5).fill(".####."), "......"]);
    const events = wait(game);
    expect([eventsOf(events, Moved), attackers(events)]).toEqual([[], ["monsters.snakewoman"]]);
  });

  test("M30 M32: a monster is a wall to another, which walks around it or stands still", () => {
    const corridor = scene(["IG..G"]);
    const events = wait(corridor);
    expect([eventsOf(events, Moved), attackers(events)]).toEqual([[], ["monsters.goblin"]]);
    const room = scene(["IGG", "..."]);
    expect(eventsOf(wait(room), Moved)).toMatchObject([{ to: { x: 3, y: 2 } }]);
  });

  test("M30: it has no memory", () => {
    const game = scene(["I....G"]);
    wait(game);
    arrange(game, (world) => setStat(world, monster(game), stat("smell"), 3));
    expect(eventsOf(wait(game), Moved)).toEqual([]);
  });

  test.each([
    ["up before right", ["..I", "...", "G.."], { x: 1, y: 2 }],
    ["right before down", ["G..", "...", "..I"], { x: 2, y: 1 }],
    ["down before left", ["..G", "...", "I.."], { x: 3, y: 2 }],
    ["up before left", ["I..", "...", "..G"], { x: 3, y: 2 }],
  ])("M31: ties go %s", (_, drawing, to) => {
    const game = scene(drawing);
    game.step({ do: "pickUp" });
    expect(placeOf(game, monster(game))).toEqual(to);
  });

  test("M32: they walk over items and stairs", () => {
    const game = scene(["I.h+G"]);
    for (let i = 0; i < 3; i++) wait(game);
    expect([2, 3, 4].map((x) => lyingAt(game, { x, y: 1 }))).toEqual(["G", "h", "+"]);
  });
});

describe("invisibility", () => {
  test("ME7 M38: five monster phases without an attack", () => {
    const game = scene(["I...G"], { pack: "i" });
    const turns = [1, 2, 3, 4, 5, 6].map((turn) => {
      const events = turn === 1 ? game.step(Use({ item: slot(game, 1) })) : wait(game);
      return [placeOf(game, monster(game)).x - 1, attackers(events).length];
    });
    expect(turns).toEqual([
      [3, 0],
      [2, 0],
      [1, 0],
      [1, 0],
      [1, 0],
      [1, 1],
    ]);
  });

  test("M38: a second scroll resets the count, which runs during sleep", () => {
    const game = scene(["I"], { pack: "ii" });
    const left = () => statusLeft(game.world, game.world.player, Invisible);
    game.step(Use({ item: slot(game, 1) }));
    game.step(Use({ item: slot(game, 1) }));
    expect(left()).toBe(4);
    lull(game, 2, game.world.player);
    game.step({ do: "continue" });
    expect(left()).toBe(3);
  });
});
