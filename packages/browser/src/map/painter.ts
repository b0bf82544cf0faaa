import type { CellView, MapView } from "@delvekit/play";
import type { Art } from "../art/art";
import { sketch } from "../art/sketch";
import { CORNER, EAST, NORTH, SOUTH, VARIANTS, WEST } from "./terrain";
import { drawTile, type TileStyle, terrainOf } from "./tiles";

/** The tiles that are kept for reuse. A game that recolours everything each turn must not fill the memory. */
const MOST_TILES = 2000;

const SIDES = [
  [0, -1, NORTH],
  [1, 0, EAST],
  [0, 1, SOUTH],
  [-1, 0, WEST],
] as const;
const AROUND = [...SIDES, [-1, -1, CORNER], [1, -1, CORNER], [-1, 1, CORNER], [1, 1, CORNER]] as const;

/** A number that a cell always has, with no pattern among its neighbours. */
export function variantAt(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) + Math.imul(y, 668265263), 1274126177);
  return Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 9;
}

/** The palette's index for a cell of the viewport, or -1 beyond it. */
function entryAt(map: MapView, x: number, y: number): number {
  return x < 0 || x >= map.width || y < 0 || y >= map.height ? -1 : (map.cells[y * map.width + x] as number);
}

function neighboursOf(map: MapView, terrains: readonly string[], x: number, y: number, own: string): number {
  let mask = 0;
  for (const [dx, dy, bit] of AROUND) {
    const entry = entryAt(map, x + dx, y + dy);
    if (entry < 0) continue;
    const other = terrains[entry];
    if (own !== "wall") mask |= other === "wall" ? bit & (NORTH | WEST) : 0;
    // A wall at the edge of the known is someone's wall, not solid rock.
    else if (other === "void" || other === "fog") mask |= bit === SOUTH ? SOUTH : CORNER;
    else if (other !== "wall") mask |= other === "door" ? CORNER : bit;
  }
  return mask;
}

/** Keeps a canvas of its own showing a map's ground, and touches only the cells that have changed. */
export class Painter {
  readonly context = sketch({ width: 1, height: 1 });
  /** Whether some of the ground is animated. */
  animated = false;
  private readonly tiles = new Map<string, Map<number, HTMLCanvasElement>>();
  private tileCount = 0;
  private shown: (HTMLCanvasElement | undefined)[] = [];
  private corner = { x: 0, y: 0 };

  constructor(
    private readonly art: Art,
    private readonly style: TileStyle,
  ) {}

  /** Returns whether anything changed. */
  paint(map: MapView, time: number): boolean {
    const { context, style, art } = this;
    const { width, height } = style;
    if (this.tileCount > MOST_TILES) [this.tileCount] = [0, this.tiles.clear()];
    if (context.canvas.width !== map.width * width || context.canvas.height !== map.height * height) {
      Object.assign(context.canvas, { width: map.width * width, height: map.height * height });
      this.shown = [];
    }
    let changed = this.scrollTo(map);
    const { palette } = map;
    const terrains = palette.map((cell) => terrainOf(cell, map.unknown, style.theme));
    const bitmaps = palette.map(({ ground }, i) =>
      style.tiles && ground ? art.bitmap(ground, terrains[i]) : undefined,
    );
    const families = palette.map((cell) => this.familyOf(cell, map));
    this.animated = bitmaps.some((bitmap) => bitmap?.ms);
    for (let at = 0; at < map.cells.length; at++) {
      const [x, y] = [at % map.width, Math.floor(at / map.width)];
      const entry = map.cells[at] as number;
      const [terrain, bitmap] = [terrains[entry] as string, bitmaps[entry]];
      const textured = style.tiles && terrain !== "void" && !bitmap;
      const neighbours = textured && terrain !== "fog" ? neighboursOf(map, terrains, x, y, terrain) : 0;
      const chance = variantAt(map.x + x, map.y + y);
      let joined = 0;
      for (const [dx, dy, bit] of bitmap?.joins ? SIDES : []) {
        const other = entryAt(map, x + dx, y + dy);
        // A wall joins other walls and doors; a road or a river joins only its own sort.
        const wall =
          palette[entry]?.ground?.solid &&
          (terrains[other] === "door" || (bitmaps[other]?.joins && palette[other]?.ground?.solid));
        if (bitmaps[other] === bitmap || wall) joined |= bit;
      }
      const variant = textured ? chance % VARIANTS : 0;
      const picture = bitmap?.pick({ time, variant: chance, joined }) ?? 0;
      const key = (picture * VARIANTS + variant) * 32 + neighbours;
      const family = families[entry] as Map<number, HTMLCanvasElement>;
      let tile = family.get(key);
      if (!tile) {
        tile = drawTile(style, art, palette[entry] as CellView, map.unknown, { neighbours, variant, bitmap, picture });
        family.set(key, tile);
        this.tileCount++;
      }
      if (this.shown[at] === tile) continue;
      this.shown[at] = tile;
      changed = true;
      if (!style.lit) context.clearRect(x * width, y * height, width, height);
      context.drawImage(tile, x * width, y * height);
    }
    return changed;
  }

  /** Moves what is drawn along with the viewport, so that a step costs one copy and a row of new cells. */
  private scrollTo(map: MapView): boolean {
    const { context, style } = this;
    const [dx, dy] = [map.x - this.corner.x, map.y - this.corner.y];
    this.corner = { x: map.x, y: map.y };
    if (dx === 0 && dy === 0) return false;
    context.globalCompositeOperation = "copy";
    context.drawImage(context.canvas, -dx * style.width, -dy * style.height);
    context.globalCompositeOperation = "source-over";
    this.shown = map.cells.map((_, at) => {
      const column = (at % map.width) + dx;
      return column >= 0 && column < map.width ? this.shown[at + dx + dy * map.width] : undefined;
    });
    return true;
  }

  /** What moves is drawn apart, so cells that differ only in that share their tiles. */
  private familyOf(
    { ground, thing, veil, remembered, restyled }: CellView,
    map: MapView,
  ): Map<number, HTMLCanvasElement> {
    const covered = this.style.tiles && ground ? false : thing ? 1 : veil && 2;
    const key = JSON.stringify([ground ?? map.unknown, remembered && (thing ?? true), restyled, covered]);
    const family = this.tiles.get(key) ?? new Map();
    this.tiles.set(key, family);
    return family;
  }
}
