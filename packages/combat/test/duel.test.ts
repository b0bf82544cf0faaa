import { duel, type Formula, Hit, resolveDuel } from "@delvekit/combat";
import { createRng, eventsOf, setStat } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena } from "./arena";

const steady: Formula<{ hp: number; power: number }> = ({ power }) => ({ hit: true, damage: power });

describe("resolveDuel", () => {
  it("is won by whoever needs fewer strikes, and by the first on a tie", () => {
    const fighter = fc.record({ hp: fc.integer({ min: 1, max: 50 }), power: fc.integer({ min: 1, max: 9 }) });
    fc.assert(
      fc.property(fighter, fighter, (a, b) => {
        const { winner, hp, strikes } = resolveDuel(Object.freeze(a), Object.freeze(b), steady, createRng(1));
        const [byA, byB] = [Math.ceil(b.hp / a.power), Math.ceil(a.hp / b.power)];
        expect([winner, hp, strikes.length]).toEqual(
          byA <= byB
            ? ["first", { first: a.hp - (byA - 1) * b.power, second: 0 }, 2 * byA - 1]
            : ["second", { first: 0, second: b.hp - byB * a.power }, 2 * byB],
        );
      }),
      { seed: 1 },
    );
  });

  it("shows the formula the HP that is left", () => {
    const desperate: Formula<{ hp: number }> = ({ hp }) => ({ hit: true, damage: hp < 4 ? 100 : 1 });
    const { strikes } = resolveDuel({ hp: 9 }, { hp: 5 }, desperate, createRng(1));
    expect(strikes.map(({ by, damage }) => `${by} ${damage}`)).toEqual([
      "first 1",
      "second 1",
      "first 1",
      "second 100",
    ]);
  });

  it("calls a draw between fighters who cannot hurt each other", () => {
    const harmless = { hp: 1, power: 0 };
    expect(resolveDuel(harmless, harmless, steady, createRng(1)).winner).toBeNull();
  });
});

describe("duel", () => {
  it("takes turns from the first striker, and removes the loser", () => {
    const { game, hero, beast } = arena(["@..b"]);
    const events = arrange(game, (world) =>
      expect([duel(world, beast, hero), world.exists(beast)]).toEqual([hero, false]),
    );
    expect(eventsOf(events, Hit).map(({ hp }) => hp)).toEqual([8, 4, 6, 1, 4, 0]);
  });

  it("ends in a draw if nobody can win", () => {
    const { game, hero, beast, Power } = arena(["@b"]);
    arrange(game, (world) => {
      for (const side of [hero, beast]) setStat(world, side, Power, 0);
      expect(duel(world, hero, beast)).toBeUndefined();
    });
  });
});
