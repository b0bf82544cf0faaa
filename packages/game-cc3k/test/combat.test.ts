import { Hit, Missed } from "@delvekit/combat";
import { eventsOf, extendRuleset, Moved, Rejected, setStat, startGame, Wait } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { Atk, cc3k, Def, Freeze } from "@delvekit/game-cc3k";
import { Amount, addGold } from "@delvekit/items";
import { describe, expect, it } from "vitest";
import {
  all,
  alwaysMiss,
  at,
  atkDef,
  attack,
  drink,
  gold,
  hp,
  ids,
  move,
  neverMiss,
  scene,
  setHp,
  slay,
  where,
} from "./support";

const GLYPHS = [..."HWEOMDL"];
const duel = (glyph: string, race: string, seed = 1) => scene([`\\@${glyph}`], { race }, seed);

describe("races", () => {
  it.each([
    ["C8", "shade", 125, 25, 25],
    ["C9", "drow", 150, 25, 15],
    ["C10", "vampire", 50, 25, 25],
    ["C11", "troll", 120, 25, 15],
    ["C12", "goblin", 110, 15, 20],
    ["C13", "sheep", 200, 10, 100],
  ])("%s, C14: a %s starts on floor 1 with its figures and no gold", (_, race, ...figures) => {
    const game = duel("H", race);
    expect([hp(game), ...atkDef(game)]).toEqual(figures);
    expect([game.world.level.depth, gold(game)]).toEqual([1, 0]);
  });

  it("C13: the sheep needs the DLC", () => {
    expect(() => startGame(cc3k.ruleset, { seed: 1, options: { race: "sheep" } })).toThrow(/comes with the DLC/);
  });

  it("X5 (C10, C18): a vampire gains from a human and loses from a dwarf", () => {
    for (const [glyph, left] of [
      ["H", 85],
      ["W", 25],
    ] as const) {
      const game = duel(glyph, "vampire");
      alwaysMiss(game);
      slay(game);
      expect(hp(game)).toBe(left);
    }
  });

  it("C10: a miss gives a vampire nothing", () => {
    const game = duel("L", "vampire");
    alwaysMiss(game);
    attack(game, "e");
    expect(hp(game)).toBe(50);
  });

  it("X5, C16: a vampire on 5 HP dies of a dwarf, but is paid for the kill first", () => {
    const game = duel("W", "vampire");
    setHp(game, 5);
    setHp(game, 1, at(game, 3, 1));
    attack(game, "e");
    expect(game.ending?.outcome).toBe("died");
    expect(all(game, "enemies")).toEqual([]);
    expect([1, 2]).toContain(game.score);
  });

  it("X6 (C26, C38): an attacked merchant strikes back in the same turn", () => {
    const game = duel("M", "vampire");
    neverMiss(game);
    const hits = eventsOf(attack(game, "e"), Hit);
    expect(hits.map(({ damage, hp }) => [damage, hp])).toEqual([
      [24, 6],
      [56, 0],
    ]);
    expect(game.ending).toEqual({ outcome: "died", cause: "enemies.merchant" });
  });

  it("X7 (C11, C37, C38): a troll heals between its action and the enemies'", () => {
    const game = duel("O", "troll");
    neverMiss(game);
    setHp(game, 100);
    expect(eventsOf(attack(game, "e"), Hit).map(({ hp }) => hp)).toEqual([160, 78]);
    const alone = scene(["\\@."], { race: "troll" });
    setHp(alone, 118);
    move(alone, "n");
    expect(hp(alone)).toBe(118);
    move(alone, "e");
    expect(hp(alone)).toBe(120);
  });

  it("C38: a poisoned troll does not heal back to life", () => {
    const game = scene(["\\@3"], { race: "troll" });
    setHp(game, 10);
    drink(game, "e");
    expect([hp(game), game.ending?.outcome]).toEqual([0, "died"]);
  });

  it("X11 (C13, C15): a sheep grows with kills until the stairs, and shrugs off bad potions", () => {
    const game = scene(["\\@M", "34H"], { race: "sheep" });
    alwaysMiss(game);
    game.step(Freeze());
    expect(slay(game)).toBe(3);
    expect(atkDef(game)).toEqual([15, 101]);
    expect(eventsOf(attack(game, "se"), Hit)[0]?.damage).toBe(13);
    drink(game, "sw");
    drink(game, "s");
    expect([hp(game), ...atkDef(game), all(game, "potions").length]).toEqual([200, 15, 101, 0]);
    move(game, "w");
    expect(atkDef(game)).toEqual([10, 100]);
    expect(all(game, "potions").map((potion) => game.world.appearanceOf(potion).id)).toEqual(["PH", "WA"]);
  });

  it("X14 (C8, C50): the score is the gold, and half as much again for a shade", () => {
    const score = (race: string, amount: number) => {
      const game = duel("H", race);
      arrange(game, (world) => addGold(world, world.player, amount));
      return game.score;
    };
    expect([score("shade", 13), score("drow", 13), score("shade", 20), score("troll", 20)]).toEqual([19, 13, 30, 20]);
  });
});

describe("damage (C17, C18, C19, C20, C21, C22, C23, C41, C42)", () => {
  it.each([
    ["shade", [21, 20, 23, 20, 24, 21, 21], [7, 5, 7, 9, 2, 8, 5]],
    ["goblin", [13, 12, 14, 12, 15, 13, 13], [11, 9, 10, 15, 2, 12, 8]],
    ["sheep", [9, 8, 10, 8, 10, 9, 9], [16, 13, 14, 23, 3, 17, 12]],
  ])("X1: what a %s deals", (race, damages, hits) => {
    const results = GLYPHS.map((glyph) => {
      const game = duel(glyph, race);
      neverMiss(game);
      setHp(game, 10_000);
      return [eventsOf(attack(game, "e"), Hit)[0]?.damage, 1 + slay(game)];
    });
    expect(results).toEqual(damages.map((damage, i) => [damage, hits[i]]));
  });

  it.each([
    ["shade", [16, 16, 24, 24, 56, 16, 12]],
    ["vampire", [16, 16, 24, 24, 56, 16, 12]],
    ["drow", [18, 18, 27, 27, 61, 18, 14]],
    ["troll", [18, 18, 27, 27, 61, 18, 14]],
    ["goblin", [17, 17, 25, 38, 59, 17, 13]],
    ["sheep", [10, 10, 15, 15, 35, 10, 8]],
  ])("X2: what a %s takes", (race, damages) => {
    const taken = GLYPHS.map((glyph) => {
      const game = duel(glyph, race);
      neverMiss(game);
      return eventsOf(attack(game, "e"), Hit)[1]?.damage;
    });
    expect(taken).toEqual(damages);
  });

  it("X3: damage is rounded once, exactly", () => {
    const game = duel("H", "shade");
    arrange(game, (world) => {
      setStat(world, world.player, Atk, 39);
      setStat(world, at(game, 3, 1), Def, 56);
    });
    expect(eventsOf(attack(game, "e"), Hit)[0]?.damage).toBe(25);
    const goblin = scene(["\\5@O"], { race: "goblin" });
    neverMiss(goblin);
    expect(eventsOf(drink(goblin, "w"), Hit)[0]?.damage).toBe(40);
  });

  it("C41: Atk 0 deals 0 and still hits", () => {
    const game = duel("H", "vampire");
    alwaysMiss(game);
    arrange(game, (world) => setStat(world, world.player, Atk, 0));
    expect(eventsOf(attack(game, "e"), Hit)[0]?.damage).toBe(0);
    expect(hp(game)).toBe(55);
  });

  it("X4 (C19, C40): an elf rolls two misses, and one against a drow", () => {
    const shares = (race: string, full: number) => {
      const counts: Record<number, number> = {};
      const game = duel("E", race);
      for (let turn = 0; turn < 4000; turn++) {
        setHp(game, full);
        setHp(game, 140, at(game, 3, 1));
        attack(game, "e");
        counts[full - hp(game)] = (counts[full - hp(game)] ?? 0) + 1 / 4000;
      }
      return counts;
    };
    const near = (share: number) => expect.closeTo(share, 1.3);
    expect(shares("shade", 125)).toEqual({ 0: near(0.25), 24: near(0.5), 48: near(0.25) });
    expect(shares("drow", 150)).toEqual({ 0: near(0.5), 27: near(0.5) });
  });

  it("C23, C40: the player misses only halflings, on half of the rolls", () => {
    const misses = (glyph: string, roll: number) => {
      const game = duel(glyph, "shade");
      rigRolls(game, [roll]);
      return eventsOf(attack(game, "e"), Missed).some(({ attacker }) => attacker === game.world.player);
    };
    expect(GLYPHS.filter((glyph) => misses(glyph, 49))).toEqual(["L"]);
    expect(misses("L", 50)).toBe(false);
  });
});

describe("potions", () => {
  it("X8 (C9, C15, C28, C29, C30): a drow's potions are stronger, and boosts end with the floor", () => {
    const game = scene(["15.", "\\@H", "30."], { race: "drow" });
    game.step(Freeze());
    alwaysMiss(game);
    drink(game, "nw");
    drink(game, "n");
    expect(atkDef(game)).toEqual([32, 8]);
    drink(game, "sw");
    expect(hp(game)).toBe(135);
    setHp(game, 140);
    drink(game, "s");
    expect(hp(game)).toBe(150);
    neverMiss(game);
    expect(eventsOf(attack(game, "e"), Hit).map(({ damage }) => damage)).toEqual([27, 19]);
    move(game, "w");
    expect([hp(game), ...atkDef(game)]).toEqual([131, 25, 15]);
  });

  it("X9 (C29, C30, C16): stats stop at 0, poison kills, and a vampire has no maximum", () => {
    const goblin = scene(["444", "\\@4", "21."], { race: "goblin" });
    const atk = (["nw", "n", "ne", "e", "s"] as const).map((way) => drink(goblin, way) && atkDef(goblin)[0]);
    expect(atk).toEqual([10, 5, 0, 0, 5]);
    drink(goblin, "sw");
    expect(atkDef(goblin)).toEqual([5, 25]);
    const shade = scene(["\\@3"]);
    setHp(shade, 7);
    drink(shade, "e");
    expect([hp(shade), shade.ending]).toEqual([0, { outcome: "died", cause: "potions.PH" }]);
    const vampire = scene(["\\@0"], { race: "vampire" });
    drink(vampire, "e");
    expect(hp(vampire)).toBe(60);
  });

  it("C14, C15, C31: a kind is known once drunk, on later floors too", () => {
    const game = scene(["\\@112"]);
    const looks = () => all(game, "potions").map((potion) => game.world.appearanceOf(potion).id);
    expect(looks()).toEqual(["unknown", "unknown", "unknown"]);
    drink(game, "e");
    expect(looks()).toEqual(["BA", "unknown"]);
    move(game, "w");
    expect(looks()).toEqual(["BA", "BA", "unknown"]);
  });
});

describe("gold", () => {
  it("C32, C54, C15: stepping on a pile collects it, and gold is kept", () => {
    const game = scene(["@768G\\"]);
    expect([1, 2, 3, 4, 5].map(() => move(game, "e") && gold(game))).toEqual([1, 3, 7, 9, 9]);
    expect(game.world.level.depth).toBe(2);
  });

  it.each([..."WEOL"])("X10, C12, C34: %s pays a goblin 6 or 7 at once, equally often", (glyph) => {
    const paid = Array.from({ length: 200 }, (_, seed) => {
      const game = duel(glyph, "goblin", seed);
      setHp(game, 1, at(game, 3, 1));
      slay(game);
      expect(all(game, "piles")).toEqual([]);
      return gold(game);
    });
    expect(new Set(paid)).toEqual(new Set([6, 7]));
    expect(Math.abs(paid.filter((amount) => amount === 6).length - 100)).toBeLessThan(25);
  });

  it.each([
    ["H.", ["normal", "normal"], 9],
    ["M.", ["merchant"], 9],
    ["D9", ["hoard"], 11],
  ])("X10 (C12, C33, C35): %s pays 5 at once and the rest on foot", (drawn, left, total) => {
    const game = duel(drawn, "goblin");
    alwaysMiss(game);
    slay(game);
    expect([gold(game), ids(game, "piles")]).toEqual([5, left]);
    move(game, "e");
    move(game, "e");
    expect(gold(game)).toBe(total);
  });

  it("C35: with no free tile, a human leaves one pile of 4", () => {
    const game = duel("H", "shade");
    alwaysMiss(game);
    slay(game);
    expect(all(game, "piles").map((pile) => game.world.get(pile, Amount))).toEqual([4]);
  });

  it("C33: a guarded hoard stays, and must be stepped on again", () => {
    const game = scene(["\\@9D"]);
    alwaysMiss(game);
    move(game, "e");
    slay(game);
    expect(gold(game)).toBe(0);
    move(game, "w");
    move(game, "e");
    expect(gold(game)).toBe(6);
  });
});

const blows = (events: Parameters<typeof eventsOf>[0], game: ReturnType<typeof scene>) =>
  [...eventsOf(events, Hit), ...eventsOf(events, Missed)].filter(({ target }) => target === game.world.player);

describe("enemies", () => {
  it("C24, C38: stepping next to an enemy is met with a blow, in a doorway too", () => {
    const game = scene(["\\@+H."]);
    expect(blows(move(game, "e"), game)).toHaveLength(1);
    expect(where(game, all(game, "enemies")[0])).toEqual({ x: 4, y: 1 });
  });

  it("C38: an enemy that steps next to the player does not attack yet", () => {
    const game = scene(["\\@..H"]);
    expect(blows(move(game, "e"), game)).toEqual([]);
    expect(at(game, 4, 1)).toBeDefined();
  });

  it("C24, C25: an enemy wanders over free tiles alone, and never heals or fights its own", () => {
    const game = scene(["@.+#+.H6", "|||||.0\\", "|||||O.."]);
    const [human, orc] = all(game, "enemies") as [number, number];
    setHp(game, 9, human);
    const visited = new Set<string>();
    for (let turn = 0; turn < 200; turn++) {
      for (const { actor, to } of eventsOf(move(game, turn % 2 ? "w" : "e"), Moved))
        if (actor !== game.world.player) visited.add(`${to.x},${to.y}`);
    }
    expect([...visited].sort()).toEqual(["6,1", "6,2", "6,3", "7,1", "7,3", "8,3"]);
    expect([hp(game, human), hp(game, orc)]).toEqual([9, 180]);
  });

  it("C25: an enemy with no free tile stays", () => {
    const game = scene(["@.\\H6"]);
    expect(eventsOf(move(game, "e"), Moved)).toHaveLength(1);
  });

  it.each([
    ["chamber", [1, 0, 0]],
    ["floor", [1, 1, 0]],
    ["game", [1, 1, 1]],
  ])("C21, C26: with merchantAnger %s, a killing blow angers %j", (merchantAnger, expected) => {
    const game = scene(["|M|||", "M@+M\\", "|||.|"], { merchantAnger });
    game.step(Freeze());
    alwaysMiss(game);
    move(game, "e");
    expect(blows(move(game, "w"), game)).toEqual([]);
    setHp(game, 1, at(game, 2, 1));
    const sameChamber = blows(attack(game, "n"), game).length;
    move(game, "e");
    const otherChamber = blows(move(game, "se"), game).length;
    move(game, "ne");
    expect([sameChamber, otherChamber, Math.min(1, blows(move(game, "e"), game).length)]).toEqual(expected);
  });

  it("X12 (C22, C27, C33): a dragon attacks beside its hoard, and only there", () => {
    const struckAt = (x: number, dragonReach = "hoard") => {
      const row = (y: number) => (y === 4 ? ".........9D.." : y === 1 ? "@...........\\" : ".............");
      const game = scene([1, 2, 3, 4, 5].map(row), { dragonReach });
      arrange(game, (world) => world.place(world.player, { x, y: 5 }));
      const struck = blows(move(game, "n"), game).length;
      expect([gold(game), where(game, all(game, "enemies")[0])]).toEqual([0, { x: 11, y: 4 }]);
      const events = attack(game, "e").concat(attack(game, "w"));
      return [
        struck,
        eventsOf(events, Hit).some(({ attacker }) => attacker === game.world.player),
        blows(events, game).length,
      ];
    };
    expect([8, 9, 10, 12].map((x) => struckAt(x))).toEqual([
      [0, false, 0],
      [1, false, 0],
      [1, true, 1],
      [0, true, 0],
    ]);
    expect(struckAt(12, "hoardOrDragon")).toEqual([1, true, 1]);
  });

  it("X13 (C39): enemies act once each, in reading order", () => {
    const empty = ".".repeat(20);
    const game = scene([`@${empty.slice(2)}\\`, empty, empty, empty, empty]);
    const order: number[] = [];
    arrange(game, (world) => {
      for (const [x, y] of [
        [4, 4],
        [20, 3],
        [5, 3],
      ] as const)
        order.unshift(world.spawn(world.ruleset.tables.get("enemies") as never, "orc", { x, y }));
    });
    rigRolls(game, [4]);
    const moves = eventsOf(move(game, "e"), Moved).slice(1);
    expect(moves.map(({ actor }) => actor)).toEqual(order);
    expect(moves[0]?.to).toEqual({ x: 5, y: 4 });
  });

  it("C38: the turn stops when the player dies", () => {
    const game = scene(["HHH", "\\@H"]);
    neverMiss(game);
    setHp(game, 1);
    expect(blows(attack(game, "e"), game)).toHaveLength(1);
  });

  it("freeze stops moves until it is given again, across floors, and attacks only by option", () => {
    const game = scene(["\\@.O..H."]);
    game.step(Freeze());
    move(game, "w");
    const events = move(game, "e");
    expect([eventsOf(events, Moved).length, blows(events, game).length]).toEqual([1, 1]);
    game.step(Freeze());
    expect(eventsOf(attack(game, "e"), Moved)).toHaveLength(1);
    const calm = scene(["\\@HD"], { freezeStops: "movesAndAttacks" });
    calm.step(Freeze());
    expect(blows(attack(calm, "e"), calm)).toEqual([]);
  });

  it("a mod's enemy, made of existing traits, appears", () => {
    const ogre = { glyph: "Q", hp: 50, stats: { atk: 50, def: 0 }, weight: 1000, traits: ["hostile", "twoBlows"] };
    const game = startGame(extendRuleset(cc3k.ruleset, { content: { enemies: { ogre } } }), { seed: 1 });
    expect(all(game, "enemies.ogre").length).toBeGreaterThan(15);
  });
});

describe("turns", () => {
  it("C36: diagonals pass corners and doorways; walls, void, potions and enemies block", () => {
    const game = scene(["0M|#\\", " @+||"]);
    game.step(Freeze());
    for (const way of ["nw", "n", "ne", "w", "s"] as const) expect(eventsOf(move(game, way), Moved)).toEqual([]);
    expect(hp(game, at(game, 2, 1))).toBe(30);
    move(game, "e");
    move(game, "ne");
    expect(where(game)).toEqual({ x: 4, y: 1 });
  });

  it("C37: refusals and freeze take no turn, and there is no waiting", () => {
    const game = scene(["\\@H"], { race: "troll" });
    setHp(game, 50);
    const events = [move(game, "n"), move(game, "e"), attack(game, "w"), drink(game, "e"), game.step(Freeze())].flat();
    expect([blows(events, game), hp(game), game.world.turn]).toEqual([[], 50, 1]);
    expect(eventsOf(game.step(Wait()), Rejected)).toHaveLength(1);
  });

  it("C1, C43: the stairway leads on at once, a troll still heals, and the fifth wins", () => {
    const game = scene(["H@", "H\\"], { race: "troll" });
    setHp(game, 50);
    for (const depth of [2, 3, 4, 5]) {
      expect(blows(move(game, "s"), game)).toEqual([]);
      expect([game.world.level.depth, hp(game)]).toEqual([depth, 45 + 5 * depth]);
    }
    move(game, "s");
    expect(game.ending?.outcome).toBe("won");
  });
});
