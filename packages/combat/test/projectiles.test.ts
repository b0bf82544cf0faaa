import { Hit, launch, projectiles, Shoot, shooting } from "@delvekit/combat";
import { eventsOf, Refused, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { expect, test } from "vitest";
import { darts, range } from "./range";

const EAST = Shoot({ direction: "e" });
const gun = (id?: string) => [shooting({ table: darts, ammunition: () => id, range: 3, ways: 4 })];

test.each([
  ["@....", ["@o...", "@o...", "@.o..", "@.o..", "@..o.", "@..o.", "@...."]],
  ["@.#..", ["@o#..", "@o#..", "@.#.."]],
  ["@.", ["@o", "@o", "@."]],
])("a projectile keeps its pace until its range, a wall or the edge: %s", (row, frames) => {
  const { game, picture } = range(row, gun("slug"));
  expect(frames.map((_, turn) => game.step(turn === 0 ? EAST : Wait()) && picture())).toEqual(frames);
});

test("a shot is refused while reloading, off the lines and without ammunition, and is then not offered", () => {
  const { game } = range("@....", gun("slug"));
  const why = (input = EAST, of = game) => eventsOf(of.step(input), Refused)[0]?.why;
  expect([why(Shoot({ direction: "ne" })), why(), why()]).toEqual(["badDirection", undefined, "reloading"]);
  expect(game.inputs()).not.toContainEqual(EAST);
  expect([why(Wait()), why(), why(Wait()), why()]).toEqual([undefined, "reloading", undefined, undefined]);
  expect(why(EAST, range("@.", gun()).game)).toBe("noAmmunition");
});

test("what two projectiles have killed does not stop a third", () => {
  const { game, hero, picture } = range("@.d.", [projectiles()]);
  arrange(game, (world) => {
    for (let i = 0; i < 3; i++) launch(world, hero, { table: darts, id: "dart", direction: "e", range: 5 });
  });
  const hits = eventsOf([...game.step(Wait()), ...game.step(Wait())], Hit);
  expect([hits.map(({ manner }) => manner), picture()]).toEqual([["shot", "shot"], "@.-."]);
});

test.each([
  [true, 6],
  [false, 9],
])("stepping onto a monster's projectile, its shooter alive: %s", (alive, left) => {
  const { game, dummy, hp, picture } = range("@.d", [projectiles()]);
  arrange(game, (world) => {
    launch(world, dummy, { table: darts, id: "slug", direction: "w", range: 5 });
    if (!alive) world.destroy(dummy);
  });
  game.step({ do: "move", direction: "e" });
  expect([hp(), picture().slice(0, 2)]).toEqual([left, ".@"]);
});
