import { SpawnPoint } from "@delvekit/combat";
import {
  type Command,
  type Game,
  type GameEvent,
  Health,
  type KindRow,
  Move,
  type Stat,
  setStat,
  startGame,
  type Table,
  type World,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { look } from "@delvekit/dungeon";
import { Haul, mazerunner, Shoot } from "@delvekit/game-mazerunner";
import { addGold } from "@delvekit/items";

export const { ruleset } = mazerunner;

const TEST_MAZE = ["|-|-|-|-|", "|     | |", "| |-| | |", "| |     |", "| |-|-|-|", "|       E", "|-|-|-|-|"];
const KINDS = { Z: "monsters.zombie", "@": "items.lost", "+": "items.health", $: "gold.coins" };

type Cell = [x: number, y: number];

export interface Setting {
  johnny: Cell;
  things?: [keyof typeof KINDS, ...Cell][];
  stats?: Record<string, number>;
  hp?: number;
  gold?: number;
  found?: number;
}

export const statNamed = (name: string) => ruleset.stats.get(name) as Stat;

/** Replaces a game's maze with that of the worked examples. Its spawn point is (1, 1), and 28 items were lost. */
export function setScene(game: Game, { johnny, things = [], stats = {}, hp = 100, gold = 0, found = 0 }: Setting) {
  arrange(game, (world: World) => {
    const tiles = Uint8Array.from(TEST_MAZE.join(""), (glyph) => " |-E".indexOf(glyph));
    world.setMap({ width: 9, height: 7, tiles, palette: ["path", "post", "beam", "exit"] });
    world.place(world.player, { x: johnny[0], y: johnny[1] });
    world.setSlice(SpawnPoint, { x: 1, y: 1 });
    for (const [glyph, x, y] of things) {
      const [table, id] = KINDS[glyph].split(".") as [string, string];
      world.spawn(ruleset.tables.get(table) as Table<KindRow>, id, { x, y });
    }
    for (const [name, base] of Object.entries(stats)) setStat(world, world.player, statNamed(name), base);
    world.need(world.player, Health).hp = hp;
    addGold(world, world.player, gold);
    world.set(world.player, Haul, { found, total: 28 });
    look(world);
  });
}

const SIDES = { w: "n", a: "w", s: "s", d: "e", "↑": "n", "←": "w", "↓": "s", "→": "e" } as const;

export function scene(setting: Setting, seed: string | number = 1) {
  const game = startGame(ruleset, { seed });
  setScene(game, setting);
  const { world } = game;
  const command = (key: string): Command =>
    ("wasd".includes(key) ? Move : Shoot)({ direction: SIDES[key as keyof typeof SIDES] });
  const all = (id: string) => world.things().filter((thing) => world.kindOf(thing).id === id);
  const cellOf = (thing: number) => Object.values(world.positionOf(thing));
  return {
    game,
    world,
    /** Plays up to and including a tick, with the keys that are listed by tick. */
    through(last: number, keys: Record<number, string> = {}) {
      const events: GameEvent[] = [];
      while (world.turn <= last && game.awaiting === "tick")
        events.push(...game.step({ do: "tick", actions: [...(keys[world.turn] ?? "")].map(command) }));
      return events;
    },
    answer: (value: string) => game.step({ do: "answer", prompt: game.prompt?.id ?? 0, value }),
    where: () => cellOf(world.player),
    hp: () => world.need(world.player, Health).hp,
    stat: (name: string) => world.stat(world.player, statNamed(name)),
    cells: (id: string) => all(id).map(cellOf),
    zombieHp: () => all("zombie").map((zombie) => world.need(zombie, Health).hp),
  };
}
