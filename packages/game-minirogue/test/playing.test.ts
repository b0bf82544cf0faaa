import { addStatus, type Game, Health, statusLeft } from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import { Asleep, Invisible } from "@delvekit/game-minirogue";
import { describe, expect, test } from "vitest";
import { lifeOf, lyingAt, monster, packOf, placeOf, seat, sheet, spawn } from "./support";

const turnsPassed = (game: Game) => game.world.turn - 1;
const FULL = "hhhhhhhhh[";

describe("commands", () => {
  test("M13: w, a, s and d step up, left, down and right", async () => {
    const { game, keys } = await seat(["I.", ".."]);
    const places = [];
    for (const key of "dsaw") {
      await keys(key);
      places.push(Object.values(placeOf(game)).join());
    }
    expect(places).toEqual(["2,1", "2,2", "1,2", "1,1"]);
  });

  test("M13: a wall or a monster blocks, and the turn is spent without an attack", async () => {
    const { game, keys } = await seat(["IG"]);
    await keys("wddd");
    expect([turnsPassed(game), placeOf(game), lifeOf(game, monster(game))]).toEqual([4, { x: 1, y: 1 }, 50]);
  });

  test("M11 M15: unknown input and the cheat are free", async () => {
    const { game, keys, lines, said } = await seat(["I."]);
    await keys("z");
    expect(said()).toMatch(/^Keys: w a s d move/);
    await lines("dance");
    expect(said()).toMatch(/^Keys:/);
    await keys("c");
    expect([turnsPassed(game), lifeOf(game)]).toEqual([0, 1000]);
  });

  test("M12: lines, live keys, and live keys with Enter all play the same game", async () => {
    const commands = [..."dpi1fdfqn"];
    const [lined, live, confirmed] = [await seat(["IhG"]), await seat(["IhG"]), await seat(["IhG"])];
    await lined.lines(...commands);
    await live.keys(commands.join(""));
    await confirmed.keys(commands.map((key) => `${key}\n`).join(""));
    expect(turnsPassed(live.game)).toBeGreaterThan(1);
    expect([lined.game.hash(), confirmed.game.hash()]).toEqual([live.game.hash(), live.game.hash()]);
    await confirmed.keys("q\ny\n");
    expect(confirmed.asked()).toContain("Play again?");
  });

  test("M14: p takes the whole pile, newest first, and what does not fit stays", async () => {
    const { game, keys, said } = await seat(["I"], { pack: "hhhhhhhh", underfoot: "[sd" });
    await keys("p");
    expect([packOf(game), lyingAt(game), turnsPassed(game)]).toEqual(["hhhhhhhhds", "[", 1]);
    expect(said()).toContain("no room for the axe");
    await keys("p");
    expect([said(), lyingAt(game), turnsPassed(game)]).toEqual(["Your inventory is full.", "[", 2]);
  });

  test("M14: an empty tile costs the turn, and stepping on an item leaves it there", async () => {
    const { game, keys, said } = await seat(["Ih"]);
    await keys("pd");
    expect([turnsPassed(game), packOf(game), said()]).toEqual([2, "", "Here: health scroll."]);
  });

  test("M26: a sleeper passes each turn with one key, and can still quit", async () => {
    const { game, keys, asked, figures } = await seat(["I."]);
    arrange(game, (world) => addStatus(world, world.player, Asleep, 3));
    await keys("dq");
    expect([asked(), figures()?.[0]]).toEqual(["Give up this run? (y/n)", expect.stringContaining("Asleep 2")]);
    await keys("nzi");
    expect([turnsPassed(game), placeOf(game).x, game.awaiting, asked()]).toEqual([3, 1, "action", undefined]);
  });
});

describe("attack mode", () => {
  test("ME4 M20 M21: the cursor stops at the weapon's range, and nothing costs a turn", async () => {
    const floor = ".".repeat(14);
    const { game, host, keys } = await seat([floor, floor, floor, floor, ".........I...."], { wield: "[" });
    await keys("f");
    expect(host.view().map?.cursor).toEqual({ x: 10, y: 5, glyph: "|" });
    await keys("dddwf");
    expect(host.view().map?.cursor).toMatchObject({ x: 12, y: 5 });
    expect(host.view().dialog?.error).toBe("There is no monster under the cursor.");
    await keys("z");
    expect(host.view().dialog?.error).toContain('"z"');
    await keys("q");
    expect([host.view().dialog, turnsPassed(game)]).toEqual([null, 0]);
  });

  test("M20 M21: it crosses walls but not the outer ring, and f on a monster spends the turn", async () => {
    const { game, host, keys } = await seat(["I#G"], { wield: "{" });
    rigRolls(game, [1, 0, 99]);
    await keys("fwasddd");
    expect(host.view().map?.cursor).toMatchObject({ x: 3, y: 1 });
    await keys("f");
    expect([host.view().dialog, turnsPassed(game), lifeOf(game, monster(game))]).toEqual([null, 1, 35]);
  });

  test("a click on a monster in range attacks it", async () => {
    const { game, host } = await seat(["I.G"], { wield: "[" });
    rigRolls(game, [1, 0]);
    await host.send({ type: "cell", x: 3, y: 1 });
    expect(lifeOf(game, monster(game))).toBe(30);
  });
});

describe("the inventory", () => {
  test("ME8 M33 M35 M37: two scrolls and a weapon", async () => {
    const { game, keys } = await seat(["I"], { pack: "h[l" });
    await keys("i1");
    expect([sheet(game).hp, sheet(game).max, packOf(game)]).toEqual([230, 200, "[l"]);
    await keys("i1");
    expect([sheet(game).weapon, packOf(game)]).toEqual(["axe", "(l"]);
    await keys("i2");
    expect(sheet(game)).toMatchObject({ level: 2, xp: 0, hp: 230, max: 220 });
    expect(turnsPassed(game)).toBe(3);
  });

  test("M37: dexterity and strength", async () => {
    const { game, keys } = await seat(["I"], { pack: "dss" });
    await keys("i1i1i1");
    expect(sheet(game)).toMatchObject({ armor: 10, dexterity: 15, strength: 20 });
  });

  test("M33: an empty slot or another key keeps the window open, and leaving is free", async () => {
    const { game, host, keys } = await seat(["I."], { pack: "h" });
    await keys("i4");
    expect(host.view().dialog?.error).toBe("Slot 4 is empty.");
    await keys("d");
    expect(host.view().dialog?.error).toBe("That is not the number of a slot.");
    await keys("q");
    expect([host.view().dialog, turnsPassed(game), packOf(game)]).toEqual([null, 0, "h"]);
  });

  test("M34 M35: ten slots without stacking, the last named by 0 or by the line 10", async () => {
    const { game, host, keys, lines } = await seat(["I"], { pack: FULL });
    await keys("i");
    expect(
      host
        .view()
        .dialog?.choices.map(({ key }) => key)
        .join(""),
    ).toBe("1234567890x");
    await keys("0");
    expect([sheet(game).weapon, packOf(game)]).toEqual(["axe", "hhhhhhhhh("]);
    await lines("i", "10");
    expect([sheet(game).weapon, packOf(game)]).toEqual(["sword", FULL]);
  });

  test("M36: x and a number drops an item, for a turn", async () => {
    const { game, host, keys } = await seat(["I"], { pack: "h[l" });
    await keys("ixq");
    await keys("ix2");
    expect([packOf(game), lyingAt(game), turnsPassed(game), host.view().dialog]).toEqual(["hl", "[", 1, null]);
  });
});

describe("stairs and endings", () => {
  test("M39: p on + leads down with no monster phase, and everything carries over", async () => {
    const { game, keys } = await seat(["I+#G"], { wield: "<", pack: "si[" });
    await keys("i1i1d");
    const before = sheet(game);
    expect(game.world.level.depth).toBe(1);
    rigRolls(game, () => {
      throw new Error("a monster acted");
    });
    await keys("p");
    expect([game.world.level.depth, sheet(game), packOf(game)]).toEqual([2, before, "["]);
    expect(statusLeft(game.world, game.world.player, Invisible)).toBe(3);
  });

  test("M14 M39: an item on the stairs comes first, unless it does not fit", async () => {
    const { game, keys } = await seat(["I"], { pack: FULL.slice(1), underfoot: "+sd" });
    game.step({ do: "descend" });
    await keys("p");
    expect([game.world.level.depth, lyingAt(game)]).toEqual([1, "+s"]);
    await keys("p");
    expect(game.world.level.depth).toBe(2);
  });

  test("M40 M42: the fifth + wins, and Y begins a new game", async () => {
    const { game, host, keys, asked } = await seat();
    for (const depth of [1, 2, 3, 4, 5]) {
      expect([game.world.level.depth, game.ending]).toEqual([depth, null]);
      arrange(game, (world) => void spawn(world, "+", placeOf(game)));
      await keys("p");
    }
    expect(game.ending?.outcome).toBe("won");
    expect(asked()).toMatch(/golden idol.*Play again\?/);
    await keys("Y");
    expect([host.game?.ending, host.game?.world.level.depth]).toEqual([null, 1]);
  });

  test("M2 M41 M42: a dead player is an X, and any other key exits", async () => {
    const { game, host, keys, asked, row } = await seat(["IG"]);
    arrange(game, (world) => world.set(world.player, Health, { hp: 18, max: 200 }));
    rigRolls(game, [1, 0]);
    await keys("w");
    expect([row(1), asked()]).toEqual(["#XG#", "The goblin ends your run. Play again? (y/n)"]);
    await keys("k");
    await host.closed;
    expect(host.view().closed).toBe(true);
  });

  test("M16 M42: only y quits, and then a new game is offered", async () => {
    const { game, host, keys, asked } = await seat(["I."]);
    await keys("qd");
    expect([asked(), turnsPassed(game)]).toEqual([undefined, 0]);
    await keys("qy");
    expect(asked()).toBe("You give up this run. Play again? (y/n)");
    await keys("y");
    expect(host.game?.world.level.width).toBe(50);
    await keys("qyn");
    await host.closed;
    expect(host.view().closed).toBe(true);
  });
});

describe("the screen", () => {
  test("M4: all is visible; actors cover items, the newest item older ones, and items the stairs", async () => {
    const { game, keys, row } = await seat(["I.#+#+#G"], { underfoot: "h[" });
    arrange(game, (world) => {
      for (const x of [6, 8]) spawn(world, "s", { x, y: 1 });
    });
    expect(row(1)).toBe("#I #+#s#G#");
    await keys("d");
    expect(row(1)).toBe("#[I#+#s#G#");
  });

  test("M43: the figures, and this turn's messages only", async () => {
    const { game, keys, said, figures } = await seat(["IG"], { pack: "i" });
    rigRolls(game, [1, 0, 0, 0]);
    await keys("fdf");
    expect(said()).toBe("You hit the goblin for 18. The goblin misses you.");
    await keys("i1");
    expect(said()).toBe("You read the invisible scroll. You fade from sight.");
    expect(figures()).toEqual([
      "Depth 1, Lv 1, Exp 0, Sword, Range 1, Invisible 4",
      "Life 200/200, Arm 10, Dex 10, Str 10",
    ]);
    rigRolls(game, [1, 0, 1, 0, 0]);
    await keys("fdffdf");
    expect(said()).toBe(
      "You hit the goblin for 18. The goblin dies. The goblin drops the sword. You gain 28 experience.",
    );
  });
});
