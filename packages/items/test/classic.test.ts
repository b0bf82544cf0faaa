import {
  DelvekitError,
  defineRuleset,
  eventsOf,
  type Game,
  type Input,
  kinds,
  movement,
  Refused,
  rounds,
  startGame,
  terrain,
  Wait,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import {
  askName,
  askToIdentify,
  Call,
  Charges,
  Count,
  Cursed,
  countOf,
  curses,
  enchant,
  enchantmentOf,
  enchantments,
  equip,
  equipment,
  feed,
  GrewHungry,
  hunger,
  identification,
  inventory,
  isEnchanted,
  Label,
  liftCurses,
  loreOf,
  Nourishment,
  shuffleLooks,
  stow,
  Throw,
  throwing,
  Zap,
  zapEffect,
  zapping,
} from "@delvekit/items";
import { expect, test } from "vitest";

const ground = terrain({ rows: { floor: { glyph: "." } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 5 } } });
const tools = kinds("tools", { category: "item", rows: { knife: { glyph: ")" }, twig: { glyph: "/" } } });
const wands = kinds("wands", {
  category: "item",
  rows: { feast: { glyph: "/", traits: ["feeds"] }, dud: { glyph: "/" } },
});
const [WAND, KNIVES] = [2, 3];

const ruleset = defineRuleset({
  id: "satchel",
  version: 1,
  clock: rounds(),
  content: [ground, heroes, tools, wands],
  rules: [
    [movement(), inventory(), equipment({ slots: { hand: tools } }), curses(), enchantments(), zapping()],
    identification({ unknownAs: () => "tools.twig" }),
    throwing({ onHit: () => true }),
    hunger({ stages: { peckish: 4, famished: 2 } }),
    zapEffect("feeds", (world, { actor }) => feed(world, actor, 100, 50)),
  ],
  player(world) {
    const hero = world.spawn(heroes, "hero");
    shuffleLooks(world, wands, ["oak", "ash", "elm"]);
    world.set(hero, Nourishment, { food: 5, stage: null });
    stow(world, hero, world.spawn(wands, "feast"));
    equip(world, hero, "hand", world.spawn(tools, "knife"));
    world.set(WAND, Charges, 1);
    world.set(KNIVES, Count, 3);
    return hero;
  },
  levels: {
    build(world) {
      world.setMap({ width: 5, height: 1, tiles: new Uint8Array(5), palette: ["floor"] });
      world.place(world.player, { x: 0, y: 0 });
    },
  },
});

const begin = (seed = 1) => startGame(ruleset, { seed });
const why = (game: Game, input: Input) => eventsOf(game.step(input), Refused)[0]?.why;
const answer = (game: Game, value: unknown) => game.step({ do: "answer", prompt: game.prompt?.id as number, value });

test("looks are shuffled by seed and never shared, and too few are an error", () => {
  const looks = (seed: number) => ["wands.feast", "wands.dud"].map((key) => loreOf(begin(seed).world, { key })?.look);
  expect(new Set(Array.from({ length: 60 }, (_, seed) => looks(seed).join()))).toEqual(
    new Set(["oak,ash", "oak,elm", "ash,oak", "ash,elm", "elm,oak", "elm,ash"]),
  );
  expect(() => arrange(begin(), (world) => shuffleLooks(world, wands, ["oak", "oak"]))).toThrow(DelvekitError);
});

test("an unknown kind wears a stand-in and can be named, until it is identified", () => {
  const game = begin();
  const { world } = game;
  const state = () => [world.appearanceOf(WAND).id, loreOf(world, world.kindOf(WAND))?.called];
  arrange(game, (it) => askName(it, it.kindOf(WAND)));
  expect(answer(game, " tasty ") && state()).toEqual(["twig", "tasty"]);
  arrange(game, (it) => askToIdentify(it, ["wands"]));
  expect(answer(game, WAND) && state()).toEqual(["feast", undefined]);
  expect([
    why(game, Call({ item: WAND, name: "x" })),
    why(game, Call({ item: KNIVES, name: "Sting" })),
    world.get(KNIVES, Label),
  ]).toEqual(["alreadyKnown", undefined, "Sting"]);
  expect(game.step(Call({ item: KNIVES, name: "\x1b[2J" })).map(({ type }) => type)).toEqual(["rejected"]);
});

test("a cursed item cannot be thrown until the curse is lifted; then one unit flies, with its bonus", () => {
  const game = begin();
  const { world } = game;
  const hurl = Throw({ item: KNIVES, direction: "e" });
  arrange(game, (it) => {
    it.set(KNIVES, Cursed, true);
    enchant(it, KNIVES, "edge", -2);
  });
  expect(why(game, hurl)).toBe("cannotDrop");
  arrange(game, (it) => liftCurses(it, it.player));
  game.step(hurl);
  const [fallen = 0] = world.at({ x: 4, y: 0 });
  expect([
    countOf(world, KNIVES),
    enchantmentOf(world, fallen, "edge"),
    isEnchanted(world, fallen),
    isEnchanted(world, WAND),
  ]).toEqual([2, -2, true, false]);
});

test("hunger passes through its stages and kills, unless a charge feeds", () => {
  const starved = begin();
  const stages = Array.from({ length: 7 }, () => eventsOf(starved.step(Wait()), GrewHungry)[0]?.stage ?? "-");
  expect([stages.join(" "), starved.ending?.cause]).toEqual(["- peckish - famished - - -", "starvation"]);
  const fed = begin();
  const zap = Zap({ item: WAND, direction: "e" });
  expect([why(fed, zap), why(fed, zap), why(fed, Zap({ item: KNIVES, direction: "e" }))]).toEqual([
    undefined,
    "noCharges",
    "cannotZap",
  ]);
  expect(fed.world.get(fed.world.player, Nourishment)).toEqual({ food: 48, stage: null });
});
