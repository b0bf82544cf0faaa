import { activity, integer, question, restoreGame, startGame, task, Vision } from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { expect, test } from "vitest";
import { tiny } from "../../core/test/tiny";

const Wish = question("wish", { kind: "number", limits: (_, { max }) => ({ min: 1, max }), answered() {} });
const Count = task("count", () => {}, integer(0));
const Rest = activity("rest", () => undefined, integer(0));
const ruleset = tiny(["@.o"], { creatures: { orc: { glyph: "o", hp: 3 } }, rules: [Wish, Count, Rest], keep: true });
const game = startGame(ruleset, { seed: 1 });
arrange(game, (world) => {
  world.enterLevel(2);
  const [visible, ground, things] = [new Uint8Array(3), Uint16Array.of(1, 0, 0), new Uint16Array(3)];
  world.setSlice(Vision, { visible, ground, things, palette: ["terrain.floor"] });
});

function pile(snapshot) {
  for (let i = 0; i < 50_001; i++) {
    snapshot.places.push([snapshot.nextId, 1, 0]);
    snapshot.entities.push({ id: snapshot.nextId++, kind: "monsters.orc" });
  }
}
const waiting =
  (name, args, type = "task") =>
  (s) =>
    s.agenda.unshift({ type, name, args });

test("a sound snapshot is restored, and shares nothing with its game", () => {
  const snapshot = game.snapshot();
  restoreGame(ruleset, snapshot).step({ do: "move", direction: "e" });
  expect(restoreGame(ruleset, snapshot).hash()).toBe(game.hash());
});

test.each([
  ["level.tiles: 3 tiles do not make a map of 4 x 1", (s) => s.level.width++],
  ["level.tiles: a tile is not in the palette", (s) => s.level.tiles.fill(2)],
  ["kept[0].level.tiles: a tile is not in the palette", (s) => s.kept[0].level.tiles.fill(2)],
  ["kept[0].places: have none for the player", (s) => s.kept[0].places.shift()],
  ["places[2]: expected an entity and a cell on the map", (s) => s.places.push([2, 3, 0])],
  ["places[2]: this entity is already placed", (s) => s.places.push([1, 1, 0])],
  ["places: name a missing entity", (s) => s.places.push([99, 1, 0])],
  ["places: more than 50000 things lie in one cell", pile],
  ["player: is not on the map", (s) => s.places.shift()],
  ["player: names no entity", (s) => s.entities.shift()],
  ["entities[1]: expected an id above the one before", (s) => s.entities.reverse()],
  ['entities[0].parts.wings: no component "wings"', (s) => (s.entities[0].parts.wings = 2)],
  ["entities[0].parts.health.hp: expected number", (s) => (s.entities[0].parts.health.hp = "3")],
  ['entities[0].parts.traits[0]: no trait "odd"', (s) => (s.entities[0].parts.traits = ["odd"])],
  ["slices.vision: is not the size of the map", (s) => (s.slices.vision.things = new Uint16Array(2))],
  ["slices.vision: a memory is not in the palette", (s) => s.slices.vision.things.fill(2)],
  ['slices.vision.palette[1]: no kind "x.y"', (s) => s.slices.vision.palette.push("x.y")],
  [/^entities\[0\]\.kind: no kind "x{191}…$/, (s) => (s.entities[0].kind = "x".repeat(9999))],
  ["options.easy: no such option", (s) => (s.options.easy = true)],
  ["visits: expected named entries", (s) => (s.visits = [])],
  ["agenda: awaits no input", (s) => s.agenda.pop()],
  ["agenda: must be empty", (s) => (s.ending = { outcome: "won", cause: null })],
  ['agenda[0]: no task "nap"', waiting("nap")],
  ["agenda[0].args.cost: is missing", waiting("finishAction", { actor: 1 })],
  ["agenda[0].args.actors: expected Array", waiting("takeTurns", { actors: 1, next: 0, taken: 0 })],
  ["agenda[0].args: must be at least 0", waiting("count", -1)],
  ["activity.progress: expected number", (s) => (s.activity = { name: "rest" })],
  ["this snapshot does not fit tiny", (s) => s.agenda.push({ type: "question", name: "wish" })],
  ['tick[0]: no action "fly"', (s) => s.tick.push({ do: "fly" })],
])("refuses %s", (message, spoil) => {
  const snapshot = game.snapshot();
  spoil(snapshot);
  expect(() => restoreGame(ruleset, snapshot)).toThrow(message);
});
