import { Dormant, Experience } from "@delvekit/combat";
import {
  addStatus,
  component,
  type Entity,
  eventsOf,
  type Game,
  type GameEvent,
  glimpse,
  Health,
  type Input,
  type KindRow,
  Move,
  type Region,
  type Status,
  startGame,
  statusLeft,
  type Table,
  Wait,
  type World,
} from "@delvekit/core";
import { arrange, type Rolls, rigRolls } from "@delvekit/core/testing";
import { look } from "@delvekit/dungeon";
import { Felt, PutOn, Quaff, Read, rogue } from "@delvekit/game-rogue";
import type { Direction, Point } from "@delvekit/grid";
import { carried, enchant, stow, Zap } from "@delvekit/items";
import { createHost, type HostOptions } from "@delvekit/play";
import * as v from "valibot";

export const { ruleset } = rogue;

export const table = (name: string) => ruleset.tables.get(name) as Table<KindRow & Record<string, unknown>>;
export const status = (name: string) => ruleset.traits.get(name) as Status;
/** One of the game's own components, by the name that it has in saves. */
export const part = (name: string) => component(name, v.any());

/** Every draw at its least: attacks miss, saves fail, chances come true. */
export const LOW: Rolls = () => 0;
/** Every draw at its most: attacks hit, saves pass, chances fail. */
export const HIGH: Rolls = (n) => n - 1;

const PALETTE = ["rock", "wall", "side-wall", "floor", "passage", "door", "secret-side-door", "secret-passage"];
const MARKS = " -|.#+$~";

export const HALL = ["------------", "|..........|", "|.@........|", "|..........|", "------------"];
export const TWO_ROOMS = [
  "-----     -----",
  "|...|     |...|",
  "|.@.+#####+...|",
  "|...|     |...|",
  "-----     -----",
];

function roomsOf(rows: string[], kind: string): Region[] {
  return rows.flatMap((row, y) =>
    [...row.matchAll(/-{3,}/g)].flatMap(({ 0: { length: width }, index: x }) => {
      if (!/[|+$A-Z@]/.test(rows[y + 1]?.[x] ?? "")) return [];
      const height = rows.findIndex((other, below) => below > y && other[x] === "-") - y + 1;
      return { kind, x, y: y + 1, width, height, tiles: (width - 2) * (height - 2) };
    }),
  );
}

/** A game, with short ways to arrange and read it. Cells are those of the drawing, which sits one row down. */
export class Scene {
  constructor(readonly game: Game) {}

  get world() {
    return this.game.world;
  }
  get hero() {
    return this.world.player;
  }
  get health() {
    return this.world.need(this.hero, Health);
  }
  get strength() {
    return this.world.stat(this.hero, ruleset.stats.get("strength") as never);
  }
  get pack() {
    return carried(this.world, this.hero);
  }

  /** `$` is a secret door, `~` a secret passage, and a capital a sleeping monster. */
  draw(rows: string[], kind = "room") {
    const tiles = new Uint8Array(80 * 24);
    const creatures: [string, Point][] = [];
    for (const [y, row] of rows.entries()) {
      for (const [x, mark] of [...row].entries()) {
        const inPassage = /#/.test(`${row[x - 1]}${row[x + 1]}`);
        tiles[(y + 1) * 80 + x] = MARKS.includes(mark) ? MARKS.indexOf(mark) : inPassage ? 4 : 3;
        if (!MARKS.includes(mark)) creatures.push([mark, cell(x, y)]);
      }
    }
    this.set((world) => {
      world.setMap({ width: 80, height: 24, tiles, palette: PALETTE, regions: roomsOf(rows, kind) });
      for (const [mark, at] of creatures) {
        if (mark === "@") world.place(world.player, at);
        else
          world.spawn(
            table("monsters"),
            world.rows(table("monsters")).find(({ row }) => row.glyph === mark)?.id as string,
            at,
          );
      }
    });
    return this;
  }

  set<T>(change: (world: World) => T): T {
    let result: T | undefined;
    arrange(this.game, (world) => {
      result = change(world);
      look(world);
    });
    return result as T;
  }
  rig(rolls: Rolls) {
    rigRolls(this.game, rolls);
    return this;
  }
  /** Gives an input, and passes the turns of any run, fight or sleep that follows. */
  do(input: Input): GameEvent[] {
    const events = this.game.step(input);
    while (this.game.awaiting === "continue") events.push(...this.game.step({ do: "continue" }));
    return events;
  }
  /** The turns that an input takes. */
  cost(input: Input) {
    const before = this.world.turn;
    this.do(input);
    return this.world.turn - before;
  }
  move(direction: Direction) {
    return this.do(Move({ direction }));
  }
  wait(turns = 1) {
    return Array.from({ length: turns }, () => this.game.step(Wait())).flat();
  }
  answer(value: unknown) {
    return this.do({ do: "answer", prompt: this.game.prompt?.id as number, value });
  }
  put(key: string, x?: number, y?: number) {
    const [name, id] = key.split(".") as [string, string];
    return this.set((world) => world.spawn(table(name), id, x === undefined ? undefined : cell(x, y as number)));
  }
  give(key: string, bonuses: Record<string, number> = {}) {
    const item = this.put(key);
    return this.set((world) => {
      for (const [name, by] of Object.entries(bonuses)) enchant(world, item, name, by);
      return stow(world, world.player, item) as Entity;
    });
  }
  /** Uses something up, and declines to name it. */
  private use(input: Input) {
    const events = this.game.step(input);
    if (this.game.prompt?.question === "nameIt")
      events.push(...this.game.step({ do: "cancel", prompt: this.game.prompt.id }));
    return events;
  }
  quaff(id: string) {
    return this.use(Quaff({ item: this.give(`potions.${id}`) }));
  }
  read(id: string) {
    return this.use(Read({ item: this.give(`scrolls.${id}`) }));
  }
  zap(id: string, direction: Direction = "e", rolls?: Rolls) {
    const item = this.give(`sticks.${id}`);
    if (rolls) this.rig(rolls);
    return this.do(Zap({ item, direction }));
  }
  ring(id: string, ring = 0) {
    const item = this.give(`rings.${id}`, { ring });
    this.do(PutOn({ item }));
    return item;
  }
  monster(glyph?: string) {
    return this.world
      .things(table("monsters"))
      .find((it) => !glyph || this.world.kindOf(it).row.glyph === glyph) as Entity;
  }
  wake(monster = this.monster()) {
    this.set((world) => world.remove(monster, Dormant));
    return this;
  }
  hp(entity: Entity, hp: number, max = hp) {
    this.set((world) => world.set(entity, Health, { hp, max }));
    return this;
  }
  hpOf(entity: Entity) {
    return this.world.need(entity, Health).hp;
  }
  tough() {
    return this.hp(this.hero, 1000);
  }
  level(level: number, xp = 0) {
    this.set((world) => world.set(world.player, Experience, { level, xp }));
    return this;
  }
  afflict(name: string, turns?: number, entity = this.hero) {
    this.set((world) => addStatus(world, entity, status(name), turns));
    return this;
  }
  left(name: string, entity = this.hero) {
    return statusLeft(this.world, entity, status(name));
  }
  has(name: string, entity = this.hero) {
    return this.world.has(entity, part(name));
  }
  knows(key: string) {
    return (this.game.snapshot().slices.lore as Record<string, { known: boolean }>)[key]?.known;
  }
  where(entity = this.hero) {
    const { x, y } = this.world.positionOf(entity);
    return [x, y - 1];
  }
  goto(x: number, y: number, entity = this.hero) {
    this.set((world) => world.place(entity, cell(x, y)));
    return this;
  }
  /** What the player sees and remembers. */
  picture(height = 5) {
    const glyph = (x: number, y: number) => {
      const { thing, ground } = glimpse(this.world, cell(x, y));
      return (thing ?? ground)?.row.glyph ?? " ";
    };
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: 40 }, (_, x) => glyph(x, y))
        .join("")
        .trimEnd(),
    );
  }
}

export function cell(x: number, y: number): Point {
  return { x, y: y + 1 };
}

export function scene(rows = HALL, { seed = 1, depth = 1, kind = "room", wizard = false } = {}) {
  return new Scene(startGame(ruleset, { seed, depth, options: { wizard } })).draw(rows, kind);
}

/** The hall, with this for its middle row. */
export function hall(middle: string, options?: Parameters<typeof scene>[1]) {
  return scene(HALL.with(2, `|${middle.padEnd(10, ".")}|`), options);
}

export const felt = (events: GameEvent[]) => eventsOf(events, Felt).map(({ what }) => what);
export const types = (events: GameEvent[]) => events.map(({ type }) => type);
export const count = (events: GameEvent[], type: string) => types(events).filter((other) => other === type).length;
export const why = (events: GameEvent[]) =>
  (events.find(({ type }) => type === "refused")?.data as { why: string })?.why;

/** The game behind a Host, played by its keys. */
export async function hosted(rows: string[] | null = HALL, options: HostOptions = {}) {
  const host = createHost(rogue, { seed: 1, timer: null, ...options });
  await host.ready;
  const s = new Scene(host.game as Game);
  if (rows) s.draw(rows);
  const press = async (...keys: string[]) => {
    for (const key of keys) await host.send({ type: "key", key });
  };
  const message = () => {
    const { messages, current } = host.view().log;
    return current > 0 ? (messages.at(-1)?.text as string) : "";
  };
  const dialog = () => {
    const { title, lines = [], choices = [], fields = [], error } = host.view().dialog ?? {};
    const listed = choices.filter(({ unlisted }) => !unlisted).map(({ key, label }) => `${key}) ${label}`);
    return [title, ...lines, ...listed, ...fields.map(({ label }) => label), error]
      .filter((line) => line !== undefined)
      .join("\n");
  };
  const shown = (x: number, y: number) => {
    const map = host.view().map as NonNullable<ReturnType<typeof host.view>["map"]>;
    return map.palette[map.cells[y * map.width + x] as number] ?? {};
  };
  const statusLine = () =>
    (host.view().panels[0]?.rows[0] ?? []).map(({ label, text }) => (label ? `${label} ${text}` : text)).join("  ");
  return { host, s, press, type: (text: string) => press(...text), message, dialog, shown, statusLine };
}
