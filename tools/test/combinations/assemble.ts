import * as core from "@delvekit/core";
import { generate, listGenerators, pickCell, placeStairs, stairFields, toLevelMap } from "@delvekit/dungeon";
import { defineGame, untold } from "@delvekit/play";
import type { Combination } from "./draw";
import { modules, packages } from "./modules";

const heroes = core.kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 40 } } });
const flights = core.kinds("flights", {
  category: "stairs",
  fields: stairFields,
  rows: { up: { glyph: "<", leads: "up" }, down: { glyph: ">" } },
});

const merged = (parts, field) => Object.assign({}, ...parts.map((part) => part?.[field]));

/** Random play stays near its start, so that is where most things are put. */
function strew(world, table, id) {
  const [here, thing] = [world.positionOf(world.player), world.spawn(table, id)];
  const fits = (cell) => core.hasRoomAt(world, thing, cell) && world.at(cell).length === 0;
  const reach = world.rng.pick([2, 4, 8]);
  const near = Array.from({ length: 30 }, () => ({
    x: here.x + world.rng.range(-reach, reach),
    y: here.y + world.rng.range(-reach, reach),
  }));
  const cell = near.find(fits) ?? pickCell(world, { where: (_, at) => fits(at) });
  if (cell) world.place(thing, cell);
  else world.destroy(thing);
}

function levelsOf(chosen, content, rng) {
  const generator = rng.pick(listGenerators()).create();
  const passes = chosen.flatMap((module) => module.pass?.(rng) ?? []);
  const least = (side, wanted) => Math.max(wanted, ...[generator, ...passes].map((part) => part.smallest?.[side] ?? 0));
  const size = { width: least("width", 26), height: least("height", 16) };
  const tiles = {
    wall: "wall",
    floor: "floor",
    ...merged(
      chosen.map((module) => module.terrain),
      "tiles",
    ),
  };
  const covers = merged(
    chosen.map((module) => module.terrain),
    "covers",
  );
  const strewn = content.filter(({ category }) => category && category !== "projectile");
  return {
    keep: chosen.some((module) => module.keep),
    build(world, depth) {
      const dungeon = generate(generator, { rng: world.rng, ...size, passes: [...passes, placeStairs()] });
      world.setMap(toLevelMap(dungeon, { ...tiles, covers }, "box"));
      world.place(world.player, dungeon.start);
      if (depth > 1) world.spawn(flights, "up", dungeon.start);
      world.spawn(flights, "down", dungeon.exit);
      strew(world, flights, "down");
      for (const table of strewn) for (const { id } of world.rows(table)) strew(world, table, id);
      for (const module of chosen) module.level?.(world);
    },
  };
}

/** The game that a combination stands for: its modules' rules in order, and levels full of their things. */
export function assemble({ seed, clock, ways, names }: Combination) {
  const rng = core.createRng(seed, "assembly");
  // A stream for each, so that leaving one module out does not change the options of the others.
  const own = (name) => Object.assign(core.createRng(seed, name), { ways });
  const chosen = names.map((name) => modules[name]);
  const minded = names.filter((name) => modules[name].behaviour);
  const [terrains, monsters] = [chosen.map((module) => module.terrain), chosen.map((module) => module.monsters)];
  const ground = core.terrain({
    fields: merged(terrains, "fields"),
    rows: { floor: { glyph: "." }, wall: { glyph: "#", solid: true }, ...merged(terrains, "rows") },
  });
  const beast = (traits) => ({ glyph: "b", hp: 4, ...merged(monsters, "row"), traits });
  const beasts = core.kinds("beasts", {
    category: "monster",
    fields: merged(monsters, "fields"),
    rows: { idler: beast([]), ...Object.fromEntries(minded.map((name) => [name, beast([`${name}Mind`])])) },
  });
  const content = [beasts, ...new Set(chosen.flatMap((module) => module.content ?? []))];
  const rest = rng.shuffle([
    ...new Set([core.Upkeep, core.Expiry, ...chosen.flatMap((module) => module.phases ?? [])]),
  ]);
  const monsterPhase = core.monsterTurns({ order: rng.pick(["oldest", "newest", "reading"]) });
  const definition = {
    id: "combination",
    version: 1,
    clock: core.rounds([core.PlayerTurn, monsterPhase, ...rest]),
    content: [ground, heroes, flights, ...content],
    rules: [
      names.map((name) => modules[name].rules?.(own(name)) ?? []),
      minded.map((name) => core.trait(`${name}Mind`, [core.decides(modules[name].behaviour(own(name)))])),
    ],
    player(world) {
      const hero = world.spawn(heroes, "hero");
      for (const module of chosen) module.player?.(world, hero);
      return hero;
    },
    levels: levelsOf(chosen, content, rng),
  };
  // Only a ruleset knows all its actions, and a clock for real time must name them.
  const playerActs = core.playerDoes(...core.defineRuleset(definition).actions.values());
  const ruleset = core.defineRuleset({
    ...definition,
    clock: modules[clock].clock({ monsters: monsterPhase, playerActs, rest }),
  });
  const tokens = [...ruleset.tokens.values(), ...packages.flatMap(({ exported }) => Object.values(exported))];
  const messages = untold(...tokens.filter((token) => token?.type === "event"));
  const presentation = { controls: { bindings: [] }, panels: () => [], messages };
  return defineGame({ title: "Combination", about: "Modules drawn by chance.", ruleset, presentation });
}
