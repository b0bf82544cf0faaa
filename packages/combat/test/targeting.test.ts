import { AttackAt, attackAtRange, attacks, chaseBySmell, Hit } from "@delvekit/combat";
import {
  CanSee,
  decides,
  defineRuleset,
  eventsOf,
  kinds,
  movement,
  overrule,
  type Part,
  Refused,
  rounds,
  startGame,
  terrain,
  trait,
  Wait,
} from "@delvekit/core";
import { findPath, gridFromRows } from "@delvekit/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const ground = terrain({ rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true } } });
const folk = kinds("folk", {
  category: "monster",
  rows: { hero: { glyph: "@", hp: 9 }, hound: { glyph: "h", hp: 9, traits: ["nose"] }, ox: { glyph: "o", hp: 9 } },
});

function play(rows: string[], nose: Parameters<typeof chaseBySmell>[0], ...rules: Part[]) {
  const [cells, width] = [[...rows.join("")], rows[0]?.length ?? 0];
  const ruleset = defineRuleset({
    id: "range",
    version: 1,
    clock: rounds(),
    content: [ground, folk],
    rules: [
      movement(),
      attacks({ fighter: () => 0, formula: () => ({ hit: true, damage: 1 }) }),
      trait("nose", [decides(chaseBySmell(nose))]),
      rules,
    ],
    levels: {
      build(world) {
        world.setMap({
          width,
          height: rows.length,
          tiles: Uint8Array.from(cells, (cell) => Number(cell === "#")),
          palette: ["floor", "wall"],
        });
        for (const [i, cell] of cells.entries()) {
          const at = { x: i % width, y: Math.floor(i / width) };
          if (cell === "@") world.place(world.player, at);
          else if (cell === "h") world.spawn(folk, "hound", at);
          else if (cell === "o") world.spawn(folk, "ox", at);
        }
      },
    },
    player: (world) => world.spawn(folk, "hero"),
  });
  return startGame(ruleset, { seed: 1 });
}

describe("attackAtRange", () => {
  const field = ["@#o.", "....", "o..o"];
  const shoot = (x: number, y: number, ...rules: Part[]) => {
    const events = play(field, { range: 0 }, rules).step(AttackAt({ cell: { x, y } }));
    return eventsOf(events, Refused)[0]?.why ?? eventsOf(events, Hit)[0]?.manner;
  };

  test("needs a creature in range, with a clear line", () => {
    const cells = [
      [0, 2],
      [2, 0],
      [3, 2],
      [1, 1],
      [0, 0],
      [-1, 0],
    ] as const;
    expect(cells.map(([x, y]) => shoot(x, y, attackAtRange({ range: 2 })))).toEqual([
      "ranged",
      "noClearLine",
      "outOfRange",
      "noTarget",
      "noTarget",
      "noTarget",
    ]);
    expect(shoot(2, 0, attackAtRange({ range: 2, throughWalls: true }))).toBe("ranged");
  });

  test("offers exactly the targets that it would accept, and gives no hidden one away", () => {
    const offered = (...rules: Part[]) =>
      play(field, { range: 0 }, rules)
        .inputs()
        .filter((input) => input.do === "attackAt");
    expect(offered(attackAtRange({ range: 2 }))).toEqual([AttackAt({ cell: { x: 0, y: 2 } })]);
    const blind = [attackAtRange({ range: 2 }), overrule(CanSee, () => false)];
    expect([offered(blind), shoot(0, 2, blind)]).toEqual([[], "noTarget"]);
  });
});

describe("chaseBySmell", () => {
  test("on any map, it gets one step nearer exactly when the walk is from 2 to its range long", () => {
    const cells = fc.array(fc.constantFrom(..."......#o"), { minLength: 34, maxLength: 34 });
    fc.assert(
      fc.property(
        cells,
        fc.nat(34),
        fc.nat(12),
        fc.constantFrom(4 as const, 8 as const),
        (cells, place, range, ways) => {
          const rows = `@${cells.toSpliced(place, 0, "h").join("")}`.match(/.{6}/g) as string[];
          const game = play(rows, { range, ways });
          const walk = () => {
            const hound = game.world.positionOf(game.world.actors()[0] as number);
            const found = findPath(
              gridFromRows(rows, "#o"),
              hound,
              { x: 0, y: 0 },
              { ways, diagonal: 1, corners: "squeeze" },
            );
            return found.found ? found.path.length : Infinity;
          };
          const before = walk();
          game.step(Wait());
          expect(walk()).toBe(before > 1 && before <= range ? before - 1 : before);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });
});
