import { mazerunner } from "@delvekit/game-mazerunner";
import { createHost, type Timer, type View } from "@delvekit/play";
import { expect, test } from "vitest";
import { type Setting, setScene } from "./support";

function fakeTimer() {
  const alarms = new Set<{ at: number; ring: () => void }>();
  let now = 0;
  const timer: Timer = {
    now: () => now,
    after(ms, ring) {
      const alarm = { at: now + ms, ring };
      alarms.add(alarm);
      return () => void alarms.delete(alarm);
    },
  };
  const pass = async (ms: number, inSteps = 50) => {
    for (const end = now + ms; now < end; ) {
      now += inSteps;
      for (const alarm of [...alarms]) if (alarm.at <= now && alarms.delete(alarm)) alarm.ring();
      await new Promise((resolve) => setImmediate(resolve));
    }
  };
  return { timer, pass };
}

async function open(setting?: Setting, timer: Timer | null = null) {
  const host = createHost(mazerunner, { seed: 1, timer });
  await host.ready;
  const press = async (...keys: string[]) => {
    for (const key of keys) await host.send({ type: "key", key });
  };
  const lines = async (...all: string[]) => {
    for (const text of all) await host.send({ type: "line", text });
  };
  if (setting) {
    await press("Enter");
    setScene(host.game!, setting);
  }
  const where = () => Object.values(host.game!.world.positionOf(host.game!.world.player));
  return { host, press, lines, where, dialog: () => host.view().dialog };
}

function picture({ map }: View): string[] {
  const glyphs = map!.cells.map((index) => {
    const { thing, ground } = map!.palette[index]!;
    const { glyph } = thing ?? ground ?? map!.unknown;
    return glyph.length === 3 ? glyph : ` ${glyph} `;
  });
  return Array.from({ length: map!.height }, (_, y) => glyphs.slice(y * map!.width, (y + 1) * map!.width).join(""));
}

test("Z1 Z2 Z3 Z4 Z27: the sheet's screen", async () => {
  const things: Setting["things"] = [
    ["@", 5, 1],
    ["$", 3, 3],
    ["+", 6, 3],
    ["+", 7, 3],
    ["Z", 7, 3],
    ["Z", 1, 5],
  ];
  const { host, lines } = await open({ johnny: [5, 3], hp: 92, gold: 35, found: 4, things });
  await lines("<Right>");
  const view = host.view();
  expect(picture(view)).toEqual([
    " #  #  #  #  #  #  #  #  # ",
    " #  #  #  #     @  |  #  # ",
    " #  #  # --- |     |     # ",
    " #  #  #  $     J  *  Z  # ",
    " #  #  # --- | --- | --- # ",
    " #  #  #  #  #  #  #  #  # ",
    " #  #  #  #  #  #  #  #  # ",
  ]);
  expect([view.map?.cellWidth, view.game.theme.style, ...new Set(view.panels.map(({ side }) => side))]).toEqual([
    3,
    "console",
    "right",
  ]);
  const words = view.panels.flatMap(({ rows }) => rows.flat().map(({ label = "", text }) => `${label} ${text}`.trim()));
  expect(words.slice(0, 7)).toEqual([
    "Lives 3",
    "HP 92/100",
    "Attack 5",
    "Armor 2",
    "Vision 2",
    "Items 4/28",
    "Gold 35/40",
  ]);
  expect(
    words
      .slice(7)
      .map((text) => text[0])
      .join(""),
  ).toBe("JZ+@$*E#WAP");
});

test("Z5: a small window centres on Johnny, and stops at the edges", async () => {
  const corner = async (johnny: Setting["johnny"]) => {
    const { x, y } = (await open({ johnny })).host.view({ width: 5, height: 5 }).map!;
    return [x, y];
  };
  expect([await corner([5, 3]), await corner([1, 1]), await corner([7, 5])]).toEqual([
    [3, 1],
    [0, 0],
    [4, 2],
  ]);
});

test("Z6: the size screen refuses what is out of range", async () => {
  const { host, dialog } = await open();
  const submit = (width: string) =>
    host.send({ type: "form", dialog: dialog()!.id, values: { width, height: "21" }, submit: true });
  expect(dialog()?.fields?.map(({ value }) => value)).toEqual(["20", "20"]);
  for (const wrong of ["19", "101", "2x", "20.5"]) {
    await submit(wrong);
    expect([host.game, dialog()?.fields?.[0]?.error]).toEqual([undefined, expect.any(String)]);
  }
  await submit("30");
  expect(host.game?.world.level).toMatchObject({ width: 61, height: 43 });
});

test.each([
  [[""], 41, 41],
  [["30", ""], 61, 41],
  [["30", "21"], 61, 43],
  [["30 21"], 61, 43],
])("Z6: the piped lines %j answer the size screen", async (answers, width, height) => {
  const { host, lines } = await open();
  await lines(...answers);
  expect(host.game?.world.level).toMatchObject({ width, height });
});

test("Z14 Z16 Z17: letters of either case step, arrows shoot, and a piped line is one tick", async () => {
  const { host, lines, where } = await open({ johnny: [1, 1] });
  const trail = [];
  for (const line of ["D", "a", "", "S", "w", "ds", "<Down>"]) trail.push((await lines(line)) ?? where().join());
  expect(trail).toEqual(["2,1", "1,1", "1,1", "1,2", "1,1", "1,2", "1,2"]);
  expect([host.game?.world.turn, picture(host.view())[3]?.[4]]).toEqual([8, "*"]);
});

test("ZE9 Z12 Z15 Z18 Z34: time runs by itself, stops for a pause, and does not rush after a stall", async () => {
  const { timer, pass } = fakeTimer();
  const { host, press, where } = await open({ johnny: [1, 1], things: [["Z", 7, 1]] }, timer);
  const { world } = host.game!;
  await pass(19 * 50);
  await press("P");
  const paused = host.game!.hash();
  await press("d", "ArrowDown");
  await pass(60_000, 1000);
  expect([world.turn, host.game!.hash(), host.view().ticking]).toEqual([20, paused, false]);
  await press("p");
  await pass(50);
  expect([world.turn, where(), world.positionOf(world.actors()[0]!)]).toEqual([21, [1, 1], { x: 7, y: 2 }]);
  await pass(60_000, 60_000);
  expect(world.turn).toBeLessThan(25);
  await press("p", "Q");
  await host.closed;
});

test("Z36 Z37: the shop takes keys 1 to 4, and marks what is capped", async () => {
  const { press, lines, dialog, where } = await open({ johnny: [1, 1], gold: 40, stats: { vision: 5 } });
  await lines("");
  await press("3", "Escape", "d");
  const labels = dialog()?.choices.map(({ key, label }) => `${key} ${label}`);
  expect(labels).toEqual(["1 Total HP +20", "2 Armor +1", "3 Vision (max)", "4 Attack +1"]);
  await press("4");
  await lines("");
  expect([dialog(), where()]).toEqual([null, [1, 1]]);
});

test.each<[string, Setting, string[]]>([
  ["VICTORY", { johnny: [7, 5], found: 28 }, []],
  ["DISGRACE", { johnny: [7, 5], found: 25 }, ["Y"]],
  ["DEATH", { johnny: [3, 5], found: 2, hp: 1, stats: { lives: 1 }, things: [["Z", 4, 5]] }, []],
])("Z39 Z40 Z41 Z42: %s", async (title, setting, keys) => {
  for (const last of ["R", "q"]) {
    const { host, press, lines, dialog } = await open(setting);
    await lines("d");
    if (keys.length > 0) expect(dialog()?.lines[0]).toBe("3 items are still missing.");
    await press(...keys, "d");
    expect([dialog()?.title, dialog()?.lines.at(-1)]).toEqual([title, `Items found: ${setting.found} of 28.`]);
    expect(dialog()?.lines.some((line) => /^Killed by: zombie/i.test(line))).toBe(title === "DEATH");
    await press(last);
    if (last === "R") expect(dialog()?.title).toMatch(/MAZE SIZE/);
    else await host.closed;
  }
});
