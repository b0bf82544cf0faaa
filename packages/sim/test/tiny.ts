import {
  action,
  Bumped,
  damage,
  defineRuleset,
  done,
  heal,
  kinds,
  Move,
  Moved,
  movement,
  on,
  option,
  type Part,
  perform,
  rounds,
  SteppedOn,
  terrain,
  Vision,
  Wait,
  type World,
} from "@delvekit/core";
import { distance, pointAt } from "@delvekit/grid";
import { bind, bindDirections, defineGame, type GameDefinition, type Presentation, WASD } from "@delvekit/play";
import * as v from "valibot";

const ground = terrain({
  rows: {
    floor: { glyph: "." },
    wall: { glyph: "#", solid: true },
    secret: { glyph: "+", solid: true, looksLike: "wall" },
  },
});
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 10 } } });
const rats = kinds("rats", { category: "monster", rows: { rat: { glyph: "r", hp: 2 } } });
const gems = kinds("gems", { category: "item", rows: { gem: { glyph: "*" } } });
const pits = kinds("pits", { category: "trap", rows: { pit: { glyph: "^" } } });
const stairs = kinds("stairs", { category: "stairs", rows: { down: { glyph: ">" } } });
const THINGS = { r: [rats, "rat"], "*": [gems, "gem"], "^": [pits, "pit"], ">": [stairs, "down"] } as const;

export const Luck = option("luck", v.picklist(["poor", "good"]), { default: "poor", about: "How pits treat you" });
export const Pray = action("pray");

export interface Tiny extends Partial<Pick<GameDefinition, "bots" | "exits">> {
  rows?: string[];
  rules?: Part[];
  /** Gives the game the action `pray`, on the key `p`. */
  pray?: (world: World) => void;
  /** How many cells away the hero sees, through anything, and with no memory. */
  sight?: number;
  presentation?: Partial<Presentation>;
}

/** A game on one drawn level: stairs win it, gems heal, pits hurt by chance, and a bump hurts a rat. */
export function tiny({ rows = ["@.^.", "....", "^..>"], rules = [], pray, sight, presentation, ...rest }: Tiny = {}) {
  const size = { width: rows[0]!.length, height: rows.length };
  const cells = [...rows.join("")];
  const look = (world: World) => {
    if (sight === undefined) return;
    const near = (_: string, i: number) => Number(distance(pointAt(size, i), world.positionOf(world.player)) <= sight);
    const none = () => new Uint16Array(cells.length);
    world.setSlice(Vision, { visible: Uint8Array.from(cells, near), ground: none(), things: none(), palette: [] });
  };
  const ruleset = defineRuleset({
    id: "tiny",
    version: 1,
    clock: rounds(),
    content: [ground, heroes, rats, gems, pits, stairs],
    rules: [
      [Luck, movement({ ways: 4 }), rules],
      pray ? perform(Pray, (world) => pray(world) ?? done()) : [],
      on(Bumped, (world, { actor, target }) => void (target && damage(world, target, 1, { source: actor }))),
      on(Moved, look),
      on(SteppedOn, (world, { actor, thing }) => {
        const { id, key } = world.kindOf(thing);
        if (id === "down") world.end("won");
        if (id === "pit")
          damage(world, actor, world.rng.range(0, world.option(Luck) === "good" ? 2 : 9), { cause: key });
        if (id !== "gem") return;
        heal(world, actor, 5);
        world.destroy(thing);
      }),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    score: (world) => (world.ending?.outcome === "won" ? 100 : 0),
    levels: {
      build(world) {
        const tiles = Uint8Array.from(cells, (glyph) => "#+".indexOf(glyph) + 1);
        world.setMap({ ...size, tiles, palette: ["floor", "wall", "secret"] });
        cells.forEach((glyph, i) => {
          const [table, id] = THINGS[glyph as "r"] ?? [];
          if (table) world.spawn(table, id, pointAt(size, i));
          if (glyph === "@") world.place(world.player, pointAt(size, i));
        });
        look(world);
      },
    },
  });
  const bindings = [
    bindDirections("Move", WASD, (direction) => Move({ direction })),
    bind("Pray", "p", pray ? Pray() : Wait()),
  ];
  return defineGame({
    title: "Tiny",
    about: "A game for tests.",
    ruleset,
    presentation: { panels: () => [], messages: [], controls: { directions: WASD, bindings }, ...presentation },
    ...rest,
  });
}
