import { damage, Health, modify, Reluctance, slice } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { burst } from "@delvekit/grid";
import { bind } from "@delvekit/play";
import { decodeRecording, memoryStore, openReplay } from "@delvekit/save";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { cellar, play } from "./cellar";

const walled = (...rows) => [
  "#".repeat(rows[0].length + 2),
  ...rows.map((row) => `#${row}#`),
  "#".repeat(rows[0].length + 2),
];

describe("look", () => {
  test("tells of each thing and the terrain, cycles through what is known, and takes no time", async () => {
    const { keys, dialog, host } = await play(cellar(walled("@.!..r~...........")));
    await keys(";");
    expect(dialog().lines.slice(0, 2)).toEqual(["! Elixir: Heals 8.", "Underfoot: floor."]);
    await keys(" ");
    expect(dialog().lines[0]).toBe("r Rat: It gnaws. Health 4/4.");
    await keys("l");
    expect(dialog().lines[0]).toBe("You see: coals. They burn.");
    await keys("llll");
    expect(dialog().lines[0]).toBe("You know nothing of that place.");
    await keys("Escape");
    expect(host.view().steps).toBe(0);
  });

  test("a hover describes a cell and shows the way, until the next press", async () => {
    const { send, keys, host, shown } = await play(cellar(walled("@..!S")));
    await send({ type: "point", cell: { x: 4, y: 1 } });
    expect(host.view().tip).toEqual({ x: 4, y: 1, lines: ["! Elixir: Heals 8.", "Underfoot: floor."] });
    expect(shown("path").map(({ x }) => x)).toEqual([2, 3, 4]);
    await send({ type: "point", cell: { x: 5, y: 1 } });
    expect(host.view().tip.lines).toEqual(["You see: wall."]);
    await keys(".");
    expect([host.view().tip, shown("path")]).toEqual([undefined, []]);
  });

  test("the legend has what is on the player's map, and nothing else", async () => {
    const { keys, labels } = await play(cellar(walled("@.!S.r")));
    await keys("/");
    expect(labels()).toEqual(["you", "elixir", "wall", "floor"]);
  });
});

describe("travel", () => {
  test("a click goes round traps and coals, by ordinary inputs that replay", async () => {
    const game = cellar(walled("@.^..", "..~..", "....."));
    const { send, at, host } = await play(game);
    await send({ type: "cell", x: 5, y: 1 });
    expect(at()).toEqual({ x: 5, y: 1 });
    expect(host.game.world.need(host.game.world.player, Health).hp).toBe(20);
    const replay = openReplay(game.ruleset, decodeRecording(host.recording()));
    replay.seek(4);
    expect(replay.game.hash()).toBe(host.game.hash());
  });

  test("it never crosses a known danger, and stops short of it", async () => {
    const { send, at } = await play(cellar(walled("@..~..")));
    await send({ type: "cell", x: 6, y: 1 });
    expect(at()).toEqual({ x: 3, y: 1 });
  });

  test.each([
    [{}, 2],
    [{ cutCorners: false }, 4],
    [{ ways: 4 }, 4],
  ])("it walks as the game does: %o", async (gait, steps) => {
    const { send, keys, at, host } = await play(cellar(walled("@#.", "..."), {}, [], gait));
    await keys("jllkjhhk");
    const before = host.view().steps;
    await send({ type: "cell", x: 3, y: 1 });
    expect([at(), host.view().steps - before]).toEqual([{ x: 3, y: 1 }, steps]);
  });

  test("the way that it shows does not tell of a danger that came out of sight", async () => {
    const Blaze = slice("blaze", v.boolean(), () => false);
    const burns = modify(Reluctance, { add: (world, { to }) => (world.slice(Blaze) && to.x === 2 ? 50 : 0) });
    const { keys, send, shown, host } = await play(cellar(walled("@............."), {}, [Blaze, burns]));
    await keys("llllllllllll");
    arrange(host.game, (world) => world.setSlice(Blaze, true));
    await send({ type: "point", cell: { x: 1, y: 1 } });
    expect(shown("path")).toHaveLength(12);
    await send({ type: "cell", x: 1, y: 1 });
    expect(host.game.world.positionOf(host.game.world.player).x).toBe(3);
  });

  test("> walks to known stairs through a door and takes them", async () => {
    const { keys, host } = await play(cellar(walled("@+.>")));
    expect(await keys(">")).toEqual(["You have not found such stairs here."]);
    await keys("l>");
    expect(host.game.world.level.depth).toBe(2);
  });

  test("a key that is pressed on the way ends it", async () => {
    const waits = [];
    const after = (_ms, callback) => {
      waits.push(callback);
      return () => {};
    };
    const timer = { now: () => 0, after };
    const { host, at } = await play(cellar(walled("@.....")), { timer });
    void host.send({ type: "cell", x: 6, y: 1 });
    await expect.poll(() => waits.length).toBe(1);
    const pressed = host.send({ type: "key", key: "Escape" });
    waits[0]();
    await pressed;
    expect(at().x).toBe(2);
  });
});

describe("explore", () => {
  test("stops for each new thing, fetches loot, and says when it is done", async () => {
    const { keys, at } = await play(cellar(walled("@.........!.....", "###############.", ">...............")));
    expect(await keys("x")).toEqual(["You see an elixir."]);
    expect(at().x).toBe(5);
    expect(await keys("x")).toEqual(["You pick up an elixir.", "You see a staircase down."]);
    expect(await keys("x")).toEqual(["There is nothing more to explore."]);
  });

  test("asks twice with a foe in sight, but not with a neutral", async () => {
    const wary = await play(cellar(walled("I..@...........")));
    expect(await wary.keys("x")).toEqual(["Not with the idol in sight. Ask again to go on anyway."]);
    await wary.keys("x");
    const calm = await play(cellar(walled("m..@...........")));
    await calm.keys("x");
    expect([wary.at().x > 4, calm.at().x > 4]).toEqual([true, true]);
  });

  test("does not know of a secret door", async () => {
    const { keys, host } = await play(cellar(walled("@.S..")));
    expect([await keys("x"), host.view().steps]).toEqual([["There is nothing more to explore."], 0]);
  });
});

test("Space closes with the nearest foe and strikes it, and a click on oneself takes the stairs or waits", async () => {
  const { keys, send, at, host } = await play(cellar(walled("m@>.I")));
  await send({ type: "cell", ...at() });
  expect([host.view().steps, at().x]).toEqual([1, 2]);
  expect((await keys("   "))[0]).toMatch(/^You hit the idol/);
  await keys("h");
  await send({ type: "cell", ...at() });
  expect(host.game.world.level.depth).toBe(2);
});

test("rest goes on until healed", async () => {
  const { keys, host } = await play(cellar(walled("@.")));
  arrange(host.game, (world) => damage(world, world.player, 4));
  expect([await keys("Z"), host.view().steps]).toEqual([["You are fully rested."], 12]);
});

describe("aim", () => {
  const picked = [];
  const bindings = (kit) => [
    bind("Blast", "B", async (ui) => {
      const area = (cell) => burst(ui.world.transparent, cell, 1);
      picked.push(await kit.aim(ui, { range: 5, line: true, area }));
    }),
    bind("Point", "P", async (ui) => void picked.push(await ui.direction())),
  ];
  const range = () => play(cellar(walled("@.I.Im.I", "........"), { bindings }));

  test("cycles through the foes in range, previews, tells who would be hit, and remembers the last", async () => {
    const { keys, host, dialog, shown } = await range();
    await keys("B");
    expect(host.view().map.cursor).toMatchObject({ x: 3, y: 1 });
    await keys("Tab");
    expect(shown("path").map(({ x }) => x)).toEqual([2, 3, 4, 5]);
    expect(shown("area")).toContainEqual({ x: 6, y: 1 });
    expect(dialog().lines[1]).toMatch(/^It would hit the (idol, the monk|monk, the idol)\.$/);
    await keys("Enter", "B");
    expect(host.view().map.cursor).toMatchObject({ x: 5, y: 1 });
    await keys(" ", "Enter");
    expect(picked.splice(0)).toEqual([
      { x: 5, y: 1 },
      { x: 3, y: 1 },
    ]);
  });

  test("a hover moves the cursor, and a click answers a direction too", async () => {
    const { keys, send, host } = await range();
    await keys("B");
    await send({ type: "point", cell: { x: 2, y: 2 } });
    expect(host.view({ width: 9, height: 9 }).map).toMatchObject({ cursor: { x: 2, y: 2 }, focus: { x: 1, y: 1 } });
    await keys("Escape", "P");
    await send({ type: "cell", x: 2, y: 2 });
    expect(picked.splice(0)).toEqual(["se"]);
  });
});

test("a changed key leaves its old command, steers the cursor too, is stored, and can be restored", async () => {
  const [game, store] = [cellar(walled("@....")), memoryStore()];
  const first = await play(game, { store });
  await first.keys("=");
  const east = first.dialog().choices.find(({ label }) => label === "Move east");
  expect(await first.keys(east.key, "x")).toEqual(["Move east is now on x, which Explore gives up."]);
  await first.host.close();
  const { keys, at, host } = await play(game, { store });
  await keys("x;x");
  expect([at().x, host.view().map.cursor.x]).toEqual([2, 3]);
  await keys("Escape", "=0");
  expect(host.view().commands.find(({ label }) => label === "Explore").keys).toEqual(["x"]);
});
