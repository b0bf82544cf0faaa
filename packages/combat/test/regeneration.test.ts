import { disturb, naturalHealing, Regeneration, regenerates, strike } from "@delvekit/combat";
import { action, boost, damage, done, type Input, Move, type Part, perform, trait, Wait } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { expect, test } from "vitest";
import { range } from "./range";

function wounded(rules: Part[], traits: string[] = []) {
  const scene = range("#@d", rules, traits);
  arrange(scene.game, (world) => damage(world, scene.hero, 5));
  return { ...scene, after: (...inputs: Input[]) => inputs.map((input) => scene.game.step(input) && scene.hp()) };
}

test("a trait heals after each action that takes time, even one that ends the turn, up to the maximum", () => {
  const Leave = action("leave");
  const leaving = perform(Leave, (world) => world.endTurn() ?? done());
  const { after } = wounded([leaving, trait("troll", [regenerates(2)])], ["troll"]);
  expect(after(Move({ direction: "w" }), Wait(), Leave(), Wait())).toEqual([4, 6, 8, 9]);
});

const everyThird = naturalHealing({ gain: (_world, _player, quiet) => Number(quiet >= 3) });

test("rest heals, and an attack or other trouble starts the count again", () => {
  const { game, hero, dummy, after } = wounded([everyThird]);
  expect(after(Wait(), Wait(), Wait(), Wait(), Wait())).toEqual([4, 4, 5, 5, 5]);
  arrange(game, (world) => void strike(world, hero, dummy));
  expect(after(Wait(), Wait())).toEqual([5, 5]);
  arrange(game, (world) => disturb(world, hero));
  expect(after(Wait(), Wait(), Wait())).toEqual([5, 5, 6]);
});

test("steady regeneration takes the place of rest", () => {
  const { after } = wounded([everyThird, trait("ring", [boost(Regeneration, 1)])], ["ring"]);
  expect(after(Wait(), Wait(), Wait(), Wait())).toEqual([5, 6, 7, 8]);
});
