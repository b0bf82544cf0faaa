import { Escaped, flee, hunt, roam } from "@delvekit/combat";
import { type Behaviour, Bumped, eventsOf, Move, Moved, Wait } from "@delvekit/core";
import { directionTo } from "@delvekit/grid";
import { describe, expect, it } from "vitest";
import { arena } from "./arena";

/** What the beast does in one turn. */
function turn(picture: string, behaviour: Behaviour) {
  const events = arena(picture.split(" "), behaviour).game.step(Wait());
  const [moved] = eventsOf(events, Moved);
  if (moved) return directionTo(moved.from, moved.to);
  return eventsOf(events, Escaped).length > 0 ? "escapes" : eventsOf(events, Bumped).length > 0 ? "bumps" : "stays";
}

describe("moods", () => {
  it.each([
    [0, 1],
    [2, 1 / 2],
    [6, 1 / 4],
  ])("roam with pause %i steps in %f of its turns", (pause, share) => {
    const { game } = arena(["@#b.."], roam({ pause }));
    const steps = Array.from({ length: 2000 }, () => eventsOf(game.step(Wait()), Moved)).flat();
    expect(steps.length / 2000).toBeCloseTo(share, 1);
  });

  it.each([
    ["b.. ..@", "e"],
    ["b. .@", "s"],
    ["b#. ..@", "s"],
    ["... b#@", "stays"],
    ["b@", "bumps"],
    ["@...b.", "e"],
  ])("hunt on %s: %s", (picture, expected) => {
    expect(turn(picture, hunt({ range: 3, otherwise: () => Move({ direction: "e" }) }))).toBe(expected);
  });

  it.each([
    ["..... ..... .@.b. ..... .....", "e"],
    ["..... ..... .@.b# ..... .....", "n"],
    ["..... ...#. .@.b# ..... .....", "s"],
    ["..... ...#. .@.b# ...#. .....", "stays"],
    ["..... ..... ..b.@ ..... .....", "n"],
    ["... .@b ...", "escapes"],
  ])("flee on %s: %s", (picture, expected) => {
    expect(turn(picture, flee({ offMap: true }))).toBe(expected);
  });

  it("flee stays on the map unless told", () => {
    expect(turn("... .@b ...", flee())).toBe("n");
  });
});
