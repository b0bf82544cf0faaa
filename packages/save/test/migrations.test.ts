import {
  activity,
  component,
  defineRuleset,
  entitySchema,
  extendRuleset,
  glimpse,
  Holding,
  kinds,
  mentionsOf,
  option,
  question,
  ref,
  ruleField,
  slice,
  startGame,
  table,
  task,
  terrain,
  Vision,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { loadGame, saveGame } from "@delvekit/save";
import * as v from "valibot";
import { expect, test } from "vitest";
import { draw, find, tiny } from "../../core/test/tiny";

const monster = ref("monsters");
const ORC_TO_URUK = { renamed: { "monsters.orc": "uruk" }, removed: ["monsters.rat"] };
const before = (rules = []) =>
  tiny(["@.o", ".#r"], { creatures: { orc: { glyph: "o" }, rat: { glyph: "r" } }, rules, keep: true });
const after = (rules = [], migrations = { 2: ORC_TO_URUK }) =>
  tiny(["@"], { creatures: { uruk: { glyph: "U" } }, rules, keep: true, version: 9, migrations });

function saved(ruleset, change = () => {}) {
  const game = startGame(ruleset, { seed: 1 });
  arrange(game, (world) => change(world, find(game, "rat"), find(game, "orc")));
  return saveGame(game);
}

test("renames and removals reach entities, kept levels and the mod", () => {
  const modded = extendRuleset(before(), { content: { monsters: { orc: { hp: 7 }, rat: { hp: 2 } } } });
  const game = loadGame(
    after(),
    saved(modded, (world) => world.enterLevel(2)),
  );
  expect(draw(game)).toEqual(["@.U", ".#."]);
  expect(game.ruleset.mod).toEqual({ content: { monsters: { uruk: { hp: 7 } } } });
  arrange(game, (world) => world.enterLevel(1));
  expect(draw(game)).toEqual(["@.U", ".#."]);
});

const tagged = (tag, id) => v.object({ tag: v.literal(tag), id });
const onlyUruk = v.pipe(monster, v.regex(/^uruk$/));
const tree = v.object({ id: monster, young: v.array(v.lazy(() => tree)) });
const leaf = (id) => ({ id, young: [] });

test.each([
  ["a list", v.array(monster), ["rat", "orc"], ["uruk"]],
  ["the keys of a record", v.record(monster, v.number()), { orc: 1, rat: 2 }, { uruk: 1 }],
  ["a nullable field", v.object({ a: v.nullable(monster) }), { a: "rat" }, { a: null }],
  ["an optional field", v.object({ a: v.optional(monster), b: monster }), { a: "rat", b: "orc" }, { b: "uruk" }],
  ["a required field", v.object({ a: monster }), { a: "rat" }, undefined],
  [
    "tuples",
    v.array(v.tuple([monster, v.number()])),
    [
      ["rat", 1],
      ["orc", 2],
    ],
    [["uruk", 2]],
  ],
  ["a key of any kind", ref("kinds"), "monsters.orc", "monsters.uruk"],
  ["plain text", v.string(), "orc", "orc"],
  ["a union that the old id no longer fits", v.array(v.union([v.number(), onlyUruk])), [1, "orc", "rat"], [1, "uruk"]],
  [
    "one side of a variant",
    v.array(v.variant("tag", [tagged("foe", onlyUruk), tagged("word", v.string())])),
    [
      { tag: "foe", id: "orc" },
      { tag: "foe", id: "rat" },
      { tag: "word", id: "rat" },
    ],
    [
      { tag: "foe", id: "uruk" },
      { tag: "word", id: "rat" },
    ],
  ],
  ["a tree", tree, { id: "orc", young: [leaf("rat"), leaf("orc")] }, { id: "uruk", young: [leaf("uruk")] }],
  [
    "an intersection",
    v.intersect([v.object({ a: monster }), v.object({ b: monster })]),
    { a: "orc", b: "orc" },
    { a: "uruk", b: "uruk" },
  ],
])("a migration follows refs in %s", (_, schema, old, expected) => {
  const [Old, Note] = [component("note", v.unknown()), component("note", schema)];
  const { world } = loadGame(
    after([Note]),
    saved(before([Old]), (world) => world.set(world.player, Old, old)),
  );
  expect(world.get(world.player, Note)).toEqual(expected);
});

const strayed = v.object({ id: monster });
test.each([
  ["v.lazy", v.lazy(() => strayed)],
  ["v.intersect", v.intersect([v.object({}), strayed])],
  ["v.lazy in a union in a pipe", v.pipe(v.union([v.number(), v.lazy(() => strayed)]), v.readonly())],
])("a ref inside %s is checked in saves, options and rows", (_, schema) => {
  const Note = component("note", schema);
  const text = saved(before([Note]), (world) => world.set(world.player, Note, { id: "orc" }));
  const kept = after([Note], {
    2: {
      removed: ["monsters.rat"],
      upgrade: (old) => ({ ...old, entities: old.entities.slice(0, 1), places: old.places.slice(0, 1) }),
    },
  });
  expect(() => loadGame(kept, text)).toThrow('entities[0].parts.note.id: no monster "orc"');
  expect(() => after([option("foe", schema, { default: { id: "orc" } })])).toThrow('options.foe.id: no monster "orc"');
  expect(() => after([table("foes", { fields: { foe: schema }, rows: { a: { foe: { id: "orc" } } } })])).toThrow(
    'foes.a.foe.id: no monster "orc"',
  );
});

test("refs in the schema that a rule binds to a field are checked, and renamed in a mod", () => {
  const Summon = { ...task("summon", () => {}), type: "spell", fields: { summon: monster } };
  const fields = { casts: ruleField((declared) => v.optional(mentionsOf(declared, "spell"))) };
  const books = (summon) => [Summon, table("books", { fields, rows: { tome: { casts: [{ summon }] } } })];
  expect(() => after(books("orc"))).toThrow('books.tome.casts[0].summon: no monster "orc"');
  const mod = (...ids) => ({ content: { books: { tome: { casts: ids.map((summon) => ({ summon })) } } } });
  const text = saved(extendRuleset(before(books("rat")), mod("orc", "rat")));
  expect(loadGame(after(books("uruk")), text).ruleset.mod).toEqual(mod("uruk"));
});

test("a row moves to another table, with its things, the mod's changes and the refs that can follow", () => {
  const bosses = kinds("bosses", { category: "monster", rows: { chief: { glyph: "C" } } });
  const notes = (moved) => component("notes", v.object({ key: ref("kinds"), stayed: v.array(monster), moved }));
  const [Old, New] = [notes(monster), notes(ref("bosses"))];
  const text = saved(extendRuleset(before([Old]), { content: { monsters: { orc: { hp: 7 } } } }), (world) =>
    world.set(world.player, Old, { key: "monsters.orc", stayed: ["orc"], moved: "orc" }),
  );
  const migration = { renamed: { "monsters.orc": "bosses.chief" }, removed: ["monsters.rat"] };
  const game = loadGame(after([New, bosses], { 2: migration }), text);
  expect(draw(game)).toEqual(["@.C", ".#."]);
  expect(game.world.get(game.world.player, New)).toEqual({ key: "bosses.chief", stayed: [], moved: "chief" });
  expect(game.ruleset.mod.content.bosses).toEqual({ chief: { hp: 7 } });
});

test("a removed entity takes what it holds, and leaves the places that name it", () => {
  const Slots = component("slots", v.record(v.string(), entitySchema));
  const old = before([Slots]);
  const text = saved(old, (world, rat, orc) => {
    const held = world.spawn(old.monsters, "orc");
    world.set(rat, Holding, [held]);
    world.set(world.player, Holding, [rat, orc]);
    world.set(world.player, Slots, { rat, held, orc });
  });
  const game = loadGame(after([Slots]), text);
  const orc = find(game, "uruk");
  expect(game.snapshot().entities).toHaveLength(2);
  expect(game.snapshot().entities[0].parts).toMatchObject({ holding: [orc] });
  expect(game.world.get(game.world.player, Slots)).toEqual({ orc });
});

test("what waits on the agenda is renamed, or dropped so that play goes on", () => {
  const Tame = question("tame", { kind: "number", schema: monster, limits: () => ({ min: 1, max: 2 }), answered() {} });
  const Summon = task("summon", () => {}, monster);
  const Stalk = activity("stalk", () => undefined, monster);
  const rules = [Tame, Summon, Stalk];
  const waitingOn = (id) =>
    saved(before(rules), (world) => {
      world.begin(Stalk, id);
      world.ask(Tame, id);
      world.schedule(Summon, id);
    });
  const renamed = loadGame(after(rules), waitingOn("orc")).snapshot();
  expect([renamed.activity.progress, ...renamed.agenda.slice(-2).map(({ args }) => args)]).toEqual([
    "uruk",
    "uruk",
    "uruk",
  ]);
  expect(loadGame(after(rules), waitingOn("rat")).awaiting).toBe("action");

  const Grow = task("grow", (world) => world.enterLevel(5));
  const text = saved(before([Tame, Grow]), (world) => {
    world.ask(Tame, "rat");
    world.schedule(Grow, undefined);
  });
  const game = loadGame(after([Tame, Grow]), text);
  expect([game.awaiting, game.world.level.depth]).toEqual(["action", 5]);
});

test("memories follow their kinds, on kept levels too", () => {
  const text = saved(before(), (world) => {
    world.setSlice(Vision, {
      visible: new Uint8Array(6),
      ground: Uint16Array.of(2, 2, 0, 0, 0, 0),
      things: Uint16Array.of(1, 3, 0, 0, 0, 0).reverse(),
      palette: ["monsters.rat", "terrain.floor", "monsters.orc"],
    });
    world.enterLevel(2);
  });
  const game = loadGame(after(), text);
  arrange(game, (world) => world.enterLevel(1));
  const seen = (x, y) => glimpse(game.world, { x, y });
  expect([seen(1, 0).ground.id, seen(1, 1).thing.id, seen(2, 1).thing]).toEqual(["floor", "uruk", undefined]);
});

test("terrain can be renamed, but not removed from under a level", () => {
  const text = saved(before(), (world) => world.enterLevel(2));
  const { definition } = before();
  const rock = terrain({ rows: { floor: { glyph: "." }, rock: { glyph: "%", solid: true } } });
  const next = (migration) =>
    defineRuleset({
      ...definition,
      version: 2,
      content: [rock, ...definition.content.slice(1)],
      migrations: { 2: migration },
    });
  const game = loadGame(next({ renamed: { "terrain.wall": "rock" } }), text);
  expect(draw(game)).toEqual(["@.o", ".%r"]);
  expect(game.snapshot().kept[0].level.palette).toEqual(["floor", "rock"]);
  expect(() => loadGame(next({ removed: ["terrain.wall"] }), text)).toThrow(/level\.palette: no .* "wall"/);
});

test("a chain runs each later step once, in order, and an upgrade before its own renames", () => {
  const Kin = component("kin", monster);
  const Family = component("family", v.array(monster));
  const text = saved(before([Kin]), (world) => world.set(world.player, Kin, "orc"));
  const seen = [];
  const note = (snapshot) => {
    seen.push([snapshot.version, snapshot.entities[1].kind]);
    return snapshot;
  };
  const move = (snapshot) => {
    const { kin, ...parts } = note(snapshot).entities[0].parts;
    snapshot.entities[0].parts = { ...parts, family: [kin] };
    return snapshot;
  };
  const migrations = {
    7: { upgrade: move, renamed: { "monsters.hob": "uruk" } },
    2: { upgrade: note, renamed: { "monsters.orc": "hob" }, removed: ["monsters.rat"] },
  };
  for (const outside of [1, 10])
    expect(() => after([Family], { ...migrations, [outside]: { upgrade: note } })).toThrow("migrations");
  const game = loadGame(after([Family], migrations), text);
  expect(seen).toEqual([
    [1, "monsters.orc"],
    [6, "monsters.hob"],
  ]);
  expect(game.world.get(game.world.player, Family)).toEqual(["uruk"]);
  expect(loadGame(after([Family], migrations), saveGame(game)).hash()).toBe(game.hash());
});

test("two ids can be swapped, and a freed id used again", () => {
  const swap = { renamed: { "monsters.orc": "rat", "monsters.rat": "orc" } };
  const next = defineRuleset({ ...before().definition, version: 3, migrations: { 2: swap, 3: {} } });
  expect(draw(loadGame(next, saved(before())))).toEqual(["@.r", ".#o"]);
});

test("new slices and options get their initial values, each kept level its own", () => {
  const Depth = slice("depth", v.number(), (world) => world.level.depth, { perLevel: true });
  const Hard = option("hard", v.boolean(), { default: true });
  const game = loadGame(
    after([Depth, Hard]),
    saved(before(), (world) => world.enterLevel(2)),
  );
  expect([game.world.slice(Depth), game.snapshot().kept[0].slices.depth, game.world.option(Hard)]).toEqual([
    2,
    1,
    true,
  ]);
});

test("a migration that is missing or fails is named", () => {
  const text = saved(before());
  expect(() => loadGame(after([], {}), text)).toThrow('no kind "monsters.orc"');
  expect(() => loadGame(after([], { 4: { upgrade: ({ none }) => none.at } }), text)).toThrow("up to version 4");
  expect(() => loadGame(after([], { 2: { removed: ["heroes.hero"] } }), text)).toThrow(
    '"heroes.hero", which has been removed',
  );
});
