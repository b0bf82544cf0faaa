import { defineRuleset, kinds, movement, rounds, terrain } from "@delvekit/core";
import { doorFields, doors, Search, secretFields, secrets, stairs } from "@delvekit/dungeon";
import { defineGame } from "@delvekit/play";
import { planRun, playGame } from "@delvekit/sim";
import { barge, defineBot, descend, explore, search, type Tactic, warily } from "@delvekit/sim/bots";
import { expect, test } from "vitest";

const ground = terrain({
  fields: { ...doorFields, ...secretFields },
  rows: {
    wall: { glyph: "#", solid: true },
    floor: { glyph: "." },
    shut: { glyph: "+", solid: true, opensTo: "floor" },
    secret: { glyph: "#", solid: true, looksLike: "wall", revealsAs: "floor" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 1 } } });
const exits = kinds("exits", { category: "stairs", rows: { exit: { glyph: ">" } } });
const traps = kinds("traps", { category: "trap", rows: { pit: { glyph: "^" } } });

/** Plays a drawn level, in which `s` is a secret door. It gives the result and the cells that the bot stood on. */
function play(rows: string[], ...tactics: Tactic[]) {
  const cells = [...rows.join("")];
  const width = rows[0]!.length;
  const find = (glyph: string) => ({ x: cells.indexOf(glyph) % width, y: Math.floor(cells.indexOf(glyph) / width) });
  const ruleset = defineRuleset({
    id: "drawn",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, exits, traps],
    rules: [movement(), doors(), secrets({ odds: () => 2 }), stairs({ bottom: 1 })],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(cells, (glyph) => "#+s".indexOf(glyph) + 1);
        world.setMap({ width, height: rows.length, tiles, palette: ["floor", "wall", "shut", "secret"] });
        world.place(world.player, find("@"));
        world.spawn(exits, "exit", find(">"));
        if (cells.includes("^")) world.spawn(traps, "pit", find("^"));
      },
    },
  });
  const trail: string[] = [];
  const track: Tactic = ({ position: { x, y } }) => void trail.push(`${x},${y}`);
  const bot = defineBot({ about: "", tactics: () => [track, ...tactics, () => ({ do: "wait" })] });
  const presentation = { panels: () => [], controls: { bindings: [] }, messages: [] };
  const game = defineGame({ title: "Drawn", about: "", ruleset, presentation, bots: { bot } });
  return { ...playGame(game, planRun(game, { maxSteps: 100 }), 0), trail };
}

test("a bot walks through a door that a step opens", () => {
  expect(play(["#######", "#@.+.>#", "#######"], descend())).toMatchObject({ outcome: "won", steps: 6 });
});

test("a secret door stops a bot until it searches the dead end", () => {
  const rows = ["########", "#@..s.>#", "########"];
  expect(play(rows, descend(), explore()).outcome).toBe("unfinished");
  expect(play(rows, descend(), search({ command: Search() })).outcome).toBe("won");
});

test("a bot crosses a known trap only when it barges", () => {
  const rows = ["#######", "#@.^.>#", "#######"];
  expect(play(rows, descend()).outcome).toBe("unfinished");
  expect(play(rows, barge(descend())).outcome).toBe("won");
});

test("a wary bot steps around danger, and faces it when there is no other way", () => {
  const rows = ["#######", "#@...>#", "#.....#", "#######"];
  const around = play(
    rows,
    warily(({ x, y }) => Number(x === 3 && y === 1), descend()),
  );
  expect(around.outcome).toBe("won");
  expect(around.trail).not.toContain("3,1");
  expect(
    play(
      rows,
      warily(({ x }) => Number(x === 3), descend()),
    ).outcome,
  ).toBe("won");
});
