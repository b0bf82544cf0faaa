import {
  defineRuleset,
  eventsOf,
  type Game,
  glimpse,
  kinds,
  Move,
  movement,
  overrule,
  type Part,
  Refused,
  rounds,
  startGame,
  terrain,
} from "@delvekit/core";
import { arrange, rigRolls } from "@delvekit/core/testing";
import {
  CanOpen,
  CanSpring,
  CloseDoor,
  doorFields,
  doors,
  exitToward,
  Found,
  Hidden,
  lightRoom,
  Run,
  regionAt,
  regionSight,
  regionsAt,
  running,
  Search,
  secretFields,
  secrets,
  TrapSprung,
  traps,
  wayFields,
} from "@delvekit/dungeon";
import { expect, test } from "vitest";

const ground = terrain({
  fields: { ...wayFields, ...secretFields, ...doorFields },
  rows: {
    wall: { glyph: "#", solid: true },
    floor: { glyph: "." },
    arch: { glyph: "'", way: "door", closesTo: "shut" },
    tunnel: { glyph: ":", way: "passage" },
    shut: { glyph: "+", solid: true, way: "door", opensTo: "arch" },
    panel: { glyph: "S", solid: true, way: "door", looksLike: "wall", revealsAs: "arch" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@" } } });
const pits = kinds("pits", { category: "trap", rows: { pit: { glyph: "^" } } });

/** A lit room and a dark one, with this for the row through both. */
function begin(middle: string, ...rules: Part[]): Game {
  const rows = ["#############", middle, "#############"].join("");
  const box = { y: 0, width: 5, height: 3, tiles: 3 };
  const ruleset = defineRuleset({
    id: "cellar",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, pits],
    rules: [doors(), movement(), regionSight(), running(), secrets({ odds: () => 4 }), traps(), rules],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(rows, (glyph) => "#.':+S".indexOf(glyph.replace(/[@^]/, ".")));
        const regions = [
          { ...box, kind: "room", x: 0 },
          { ...box, kind: "dark-room", x: 8 },
        ];
        world.setMap({ width: 13, height: 3, tiles, palette: Object.keys(ground.rows), regions });
        if (middle.includes("^")) world.set(world.spawn(pits, "pit", { x: middle.indexOf("^"), y: 1 }), Hidden, true);
        world.place(world.player, { x: middle.indexOf("@"), y: 1 });
      },
    },
  });
  return startGame(ruleset, { seed: 1 });
}

const known = ({ world }: Game) =>
  Array.from({ length: 13 }, (_, x) => glimpse(world, { x, y: 1 }))
    .map(({ thing, ground }) => (thing ?? ground)?.row.glyph ?? " ")
    .join("");
const east = (game: Game) => game.step(Move({ direction: "e" }));

function run(game: Game, careful = false) {
  game.step(Run({ direction: "e", careful }));
  while (game.awaiting === "continue") game.step({ do: "continue" });
  return known(game);
}

test("a run stops on each door; a lit room shows whole, and a dark floor is forgotten until it is lit", () => {
  const game = begin("#@..':::'...#");
  expect([known(game), run(game), run(game), run(game)]).toEqual([
    "#@..'        ",
    "#...@:       ",
    "#...':::@.   ",
    "#...':::' .@#",
  ]);
  arrange(game, lightRoom);
  expect(known(game)).toBe("#...':::'..@#");
  expect(run(begin("#@..':::'...#"), true)).toBe("#..@'        ");
});

test("a door belongs to its room and touches the passage, and leads from region to region", () => {
  const { world } = begin("#@..':::S...#");
  const at = (x: number) => ({ x, y: 1 });
  expect([regionAt(world, at(4)), regionAt(world, at(6)), regionsAt(world, at(8)), regionAt(world, at(-1))]).toEqual([
    0,
    2,
    [1, 2],
    -1,
  ]);
  expect([1, 4, 6, 9].map((x) => exitToward(world, at(x), at(11))?.x)).toEqual([4, 8, 8, undefined]);
});

test("searching finds neighbouring secrets by their odds", () => {
  const game = begin("#.^@S:::'...#");
  rigRolls(game, [1, 1, 0, 0]);
  expect([eventsOf(game.step(Search()), Found), known(game).trim()]).toEqual([[], "#..@#"]);
  expect([eventsOf(game.step(Search()), Found).length, known(game).trim()]).toEqual([2, "#.^@'"]);
});

test("a trap stops a run and is then known, unless a rule keeps it from springing", () => {
  const game = begin("#@^.':::'...#");
  expect([run(game).trim(), east(game) && known(game).trim()]).toEqual(["#.@.'", "#.^@'"]);
  expect(
    eventsOf(
      east(
        begin(
          "#@^.':::'...#",
          overrule(CanSpring, () => false),
        ),
      ),
      TrapSprung,
    ),
  ).toEqual([]);
});

test("a step opens a door unless it is locked, and only an empty doorway shuts", () => {
  const game = begin("#..@+:::'...#");
  const why = (events: ReturnType<typeof east>) => eventsOf(events, Refused)[0]?.why;
  expect([east(game) && known(game).trim(), game.inputs().filter((input) => input.do === "closeDoor")]).toEqual([
    "#..@'",
    [CloseDoor({ direction: "e" })],
  ]);
  expect([
    game.step(CloseDoor({ direction: "e" })) && known(game).trim(),
    why(game.step(CloseDoor({ direction: "w" }))),
  ]).toEqual(["#..@+", "noDoor"]);
  east(game);
  arrange(game, (world) => world.spawn(pits, "pit", { x: 4, y: 1 }));
  expect(why(game.step(CloseDoor({ direction: "e" })))).toBe("doorBlocked");
  expect(
    why(
      east(
        begin(
          "#..@+:::'...#",
          overrule(CanOpen, () => false),
        ),
      ),
    ),
  ).toBe("doorLocked");
});
