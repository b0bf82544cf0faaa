import { guard, guardOf, Hit, postGuard } from "@delvekit/combat";
import { eventsOf, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { describe, expect, it } from "vitest";
import { arena } from "./arena";

function posted(row: string, range = 1) {
  const scene = arena([row], guard({ range }));
  arrange(scene.game, (world) => postGuard(world, scene.beast, scene.gem));
  return { ...scene, strikes: () => eventsOf(scene.game.step(Wait()), Hit).length === 1 };
}

describe("guard", () => {
  it("attacks by the distance from the guarded thing, not from itself", () => {
    const strikes = [posted("@*...b"), posted("@.*b"), posted("@.*b", 2), posted("*b@")].map((scene) =>
      scene.strikes(),
    );
    expect(strikes).toEqual([true, false, true, false]);
  });

  it("guards its own cell once the thing is gone", () => {
    const { game, gem, strikes } = posted("*b@");
    arrange(game, (world) => world.destroy(gem));
    expect(strikes()).toBe(true);
  });

  it("is the thing's guard until it leaves the map", () => {
    const { game, gem, beast } = posted("*b@");
    expect(guardOf(game.fork().world, gem)).toBe(beast);
    arrange(game, (world) => world.destroy(beast));
    expect(guardOf(game.world, gem)).toBeUndefined();
  });
});
