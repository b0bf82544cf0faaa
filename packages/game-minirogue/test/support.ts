import { Experience } from "@delvekit/combat";
import {
  type Entity,
  type Game,
  Health,
  type KindRow,
  Move,
  type Ruleset,
  startGame,
  stat,
  type Table,
  type World,
} from "@delvekit/core";
import { arrange } from "@delvekit/core/testing";
import { minirogue } from "@delvekit/game-minirogue";
import type { Point } from "@delvekit/grid";
import { carried, equip, equipped, stow, takeOut } from "@delvekit/items";
import { createHost, type Host } from "@delvekit/play";

export const { ruleset } = minirogue;

/** Spawns the first kind that has a glyph. */
export function spawn(world: World, glyph: string, at?: Point): Entity {
  const kind = [...world.ruleset.kinds.values()].find(({ row }) => row.glyph === glyph);
  if (!kind) throw new Error(`no kind is drawn as ${glyph}`);
  return world.spawn(world.ruleset.tables.get(kind.table) as Table<KindRow>, kind.id, at);
}

export interface Kit {
  wield?: string;
  pack?: string;
  /** Laid under the player, oldest first. */
  underfoot?: string;
}

/** Replaces the level with a drawing, walled in, so that its first cell is (1, 1). Things are made in reading order. */
export function draw(game: Game, drawing: string[], { wield, pack = "", underfoot = "" }: Kit = {}): Game {
  const width = Math.max(...drawing.map((row) => row.length)) + 2;
  const rows = ["", ...drawing, ""].map((row) => `#${row}`.padEnd(width, "#"));
  arrange(game, (world) => {
    const tiles = Uint8Array.from(rows.join(""), (glyph) => Number(glyph !== "#"));
    world.setMap({ width, height: rows.length, tiles, palette: ["wall", "floor"] });
    for (const [y, row] of rows.entries()) {
      for (const [x, glyph] of [...row].entries()) {
        if (glyph === "I") world.place(world.player, { x, y });
        else if (!"#.".includes(glyph)) spawn(world, glyph, { x, y });
      }
    }
    if (wield) {
      const sword = equipped(world, world.player, "weapon") as Entity;
      equip(world, world.player, "weapon", spawn(world, wield));
      world.destroy(takeOut(world, world.player, sword));
    }
    for (const glyph of pack) stow(world, world.player, spawn(world, glyph));
    for (const glyph of underfoot) spawn(world, glyph, world.positionOf(world.player));
  });
  return game;
}

export const scene = (drawing: string[], kit?: Kit, rules: Ruleset = ruleset) =>
  draw(startGame(rules, { seed: 1 }), drawing, kit);

/** Bumps into the wall above. */
export const wait = (game: Game) => game.step(Move({ direction: "n" }));

export const glyphs = (game: Game, things: readonly Entity[]) =>
  things.map((thing) => game.world.kindOf(thing).row.glyph).join("");
export const packOf = (game: Game) => glyphs(game, carried(game.world, game.world.player));
export const slot = (game: Game, number: number) => carried(game.world, game.world.player)[number - 1] as Entity;
export const monster = (game: Game, index = 0) => game.world.actors()[index] as Entity;
export const lifeOf = (game: Game, entity = game.world.player) => game.world.need(entity, Health).hp;
export const placeOf = (game: Game, entity = game.world.player) => game.world.positionOf(entity);
export const lyingAt = (game: Game, cell = placeOf(game)) => glyphs(game, game.world.at(cell)).replace("I", "");

export function sheet({ world }: Game, entity = world.player) {
  const read = (name: string) => world.stat(entity, stat(name));
  return {
    ...world.need(entity, Health),
    ...world.get(entity, Experience),
    armor: read("armor"),
    dexterity: read("dexterity"),
    strength: read("strength"),
    weapon: world.kindOf(equipped(world, entity, "weapon") as Entity).id,
  };
}

/** A host on a drawn level, with ways to type at it and read its screen. */
export async function seat(drawing?: string[], kit?: Kit) {
  const host: Host = createHost(minirogue, { seed: 1, timer: null });
  await host.ready;
  const game = host.game as Game;
  if (drawing) draw(game, drawing, kit);
  return {
    host,
    game,
    async keys(keys: string) {
      for (const key of keys) await host.send({ type: "key", key: key === "\n" ? "Enter" : key });
    },
    async lines(...lines: string[]) {
      for (const text of lines) await host.send({ type: "line", text });
    },
    said() {
      const { messages, current } = host.view().log;
      return messages
        .slice(messages.length - current)
        .map(({ text }) => text)
        .join(" ");
    },
    asked: () => host.view().dialog?.lines.join(" "),
    figures: () =>
      host
        .view()
        .panels[0]?.rows.map((row) => row.map(({ label, text }) => `${label ?? ""} ${text}`.trim()).join(", ")),
    row(y: number) {
      const { cells, palette, width } = host.view().map as NonNullable<ReturnType<Host["view"]>["map"]>;
      return cells
        .slice(y * width, (y + 1) * width)
        .map((i) => (palette[i]?.thing ?? palette[i]?.ground)?.glyph)
        .join("");
    },
  };
}
