import {
  action,
  damage,
  decides,
  defineRuleset,
  done,
  event,
  kinds,
  Move,
  movement,
  perform,
  rounds,
  sizeFields,
  terrain,
  trait,
  Wait,
} from "@delvekit/core";
import { shadowcasting, sight } from "@delvekit/dungeon";
import { createLighting, distance, line } from "@delvekit/grid";
import { ARROWS, bind, bindDirections, defineGame, tell } from "@delvekit/play";

const ground = terrain({
  rows: {
    floor: { glyph: ".", color: "gray" },
    wall: { glyph: "#", color: "#b0a48c", solid: true },
    water: { glyph: "~", color: "#9fd4ff", background: "#1d4f9c" },
    grass: { glyph: '"', color: "green" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", color: "white", hp: 900 } } });
const beastsWith = (glyph) =>
  kinds("beasts", {
    category: "monster",
    fields: sizeFields,
    rows: {
      bat: { glyph: "b", color: "magenta", hp: 9, traits: ["flits"] },
      ogre: { glyph, color: "green", hp: 900, size: 2, sprite: "ogre" },
    },
  });
const lamps = kinds("lamps", { category: "feature", rows: { brazier: { glyph: "*", color: "cyan", sprite: "3" } } });
const Hurled = event("hurled");
const FIRE = { name: "fire", glyph: "^", color: "orange" };
const GAS = { name: "poison gas", glyph: ":", color: "#7fd84a" };

/** Where things are, seen from the hero's first cell. */
export const HOME = { x: 40, y: 25 };
const near = (x, y) => ({ x: HOME.x + x, y: HOME.y + y });
export const SPOTS = {
  ogre: near(3, -3),
  fire: near(-6, 2),
  gas: near(7, 3),
  water: near(-7, -4),
  brazier: near(-3, -3),
  pillar: near(1, 3),
};

function tileAt(cell, width, height) {
  const { x, y } = cell;
  const edge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const pillar = (y === SPOTS.pillar.y && Math.abs(x - SPOTS.pillar.x) <= 1) || (x % 13 === 0 && y % 9 < 2);
  if (edge || pillar) return 1;
  const within = (spot, radius) => Math.hypot(x - spot.x, y - spot.y) <= radius;
  return within(SPOTS.water, 2.5) ? 2 : within(SPOTS.fire, 3.5) ? 3 : 0;
}

/**
 * An 80 x 50 hall with one of everything that can be drawn. `spread` is the radius of the fire, `bats` how many things
 * move each turn, `glyph` is the ogre's, and without `range` all of it is in sight.
 */
export function cavern({ lit = true, spread = 2, bats = 0, range = 0, glyph = "O", map = {}, ...presentation } = {}) {
  const [width, height] = [80, 50];
  const beasts = beastsWith(glyph);
  const cells = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
  const tiles = Uint8Array.from(cells, (cell) => tileAt(cell, width, height));
  const lighting = createLighting({ width, height, cells: tiles.map((tile) => +(tile !== 1)) });
  lighting.set("fire", { ...SPOTS.fire, radius: 6 + spread, color: [255, 130, 40] });
  lighting.set("brazier", { ...SPOTS.brazier, radius: 5, color: [40, 140, 255] });
  const ruleset = defineRuleset({
    id: "cavern",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, beasts, lamps],
    rules: [
      movement(),
      range ? sight({ shape: shadowcasting(range) }) : [],
      trait("flits", [decides((world) => Move({ direction: world.rng.pick(["n", "e", "s", "w"]) }))]),
      perform(action("hurl"), (world) => {
        world.emit(Hurled, {});
        damage(world, world.occupant(SPOTS.ogre), 7, { cause: "fire" });
        return done();
      }),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    levels: {
      build(world) {
        world.setMap({ width, height, tiles: tiles.slice(), palette: ["floor", "wall", "water", "grass"] });
        world.place(world.player, HOME);
        world.spawn(beasts, "ogre", SPOTS.ogre);
        world.spawn(lamps, "brazier", SPOTS.brazier);
        const free = cells.filter((cell, i) => tiles[i] === 0 && distance(cell, HOME) > 5);
        for (const cell of world.rng.shuffle(free).slice(0, bats)) world.spawn(beasts, "bat", cell);
      },
    },
  });
  const veil = (cell) => {
    const thick = (spot, radius) => 1 - Math.hypot(cell.x - spot.x, cell.y - spot.y) / radius;
    if (tiles[cell.y * width + cell.x] === 1) return undefined;
    const [fire, gas] = [thick(SPOTS.fire, spread), thick(SPOTS.gas, 2 + spread)];
    return fire > 0 ? { look: FIRE, density: fire, glows: true } : { look: GAS, density: gas };
  };
  const light = ({ world }) => {
    lighting.set("torch", { ...world.positionOf(world.player), radius: 9, color: [255, 225, 170], falloff: "smooth" });
    return (cell) => lighting.at(cell);
  };
  const burst = cells.filter((cell) => Math.hypot(cell.x - SPOTS.ogre.x, cell.y - SPOTS.ogre.y) < 2.5);
  const aim = async (ui) => void (await ui.aim({ origin: ui.world.positionOf(ui.world.player), range: 9 }));
  return defineGame({
    title: "Cavern",
    about: "A test.",
    ruleset,
    presentation: {
      map: { ...(lit && { light }), ...(spread > 0 && { veil: () => veil }), ...map },
      panels: () => [],
      controls: {
        directions: ARROWS,
        bindings: [
          bindDirections("Walk", ARROWS, (direction) => Move({ direction })),
          bind("Hurl", "f", { do: "hurl" }),
          bind("Aim", "a", aim),
          bind("Wait", ".", Wait()),
        ],
      },
      messages: [
        tell(Hurled, (_, { effect }) => effect({ kind: "flight", path: line(HOME, SPOTS.ogre), burst, look: FIRE })),
      ],
      ...presentation,
    },
  });
}
