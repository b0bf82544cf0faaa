import type { CellView, MapView } from "@delvekit/play";
import type { Sprites } from "../options";
import { CORNER, EAST, NORTH, SOUTH, VARIANTS, WEST } from "./terrain";
import { drawTile, type TileStyle, terrainOf } from "./tiles";

/** The tiles that are kept for reuse. A game that recolours everything each turn must not fill the memory. */
const MOST_TILES = 2000;

const AROUND = [
  [0, -1, NORTH],
  [1, 0, EAST],
  [0, 1, SOUTH],
  [-1, 0, WEST],
  [-1, -1, CORNER],
  [1, -1, CORNER],
  [-1, 1, CORNER],
  [1, 1, CORNER],
] as const;

function variantAt(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x, 374761393) + Math.imul(y, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 9) % VARIANTS;
}

function neighboursOf(map: MapView, terrains: readonly string[], x: number, y: number, own: string): number {
  let mask = 0;
  for (const [dx, dy, bit] of AROUND) {
    if (x + dx < 0 || x + dx >= map.width) continue;
    const other = terrains[map.cells[(y + dy) * map.width + x + dx] ?? -1] ?? "void";
    if (own !== "wall") mask |= other === "wall" ? bit & (NORTH | WEST) : 0;
    // A wall at the edge of the known is someone's wall, not solid rock.
    else if (other === "void" || other === "fog") mask |= bit === SOUTH && hasRow(map, y + dy) ? SOUTH : 0;
    else if (other !== "wall") mask |= other === "door" ? CORNER : bit;
  }
  return mask;
}

function hasRow(map: MapView, y: number): boolean {
  return y >= 0 && y < map.height;
}

/** Keeps a canvas showing a map, and touches only the cells that have changed. */
export class Painter {
  private readonly tiles = new Map<string, Map<number, HTMLCanvasElement>>();
  private tileCount = 0;
  private shown: (HTMLCanvasElement | undefined)[] = [];
  private corner = { x: 0, y: 0 };
  private styleKey = "";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly sprites: Sprites,
  ) {}

  /** Drops every tile, as when a font has arrived. */
  forget(): void {
    this.tiles.clear();
    this.tileCount = 0;
    this.shown = [];
  }

  paint(map: MapView, style: TileStyle, steps: number): void {
    const { canvas } = this;
    const { width, height } = style;
    const styleKey = JSON.stringify([style, map.unknown]);
    if (styleKey !== this.styleKey || this.tileCount > MOST_TILES) this.forget();
    this.styleKey = styleKey;
    if (canvas.width !== map.width * width || canvas.height !== map.height * height) {
      Object.assign(canvas, { width: map.width * width, height: map.height * height });
      this.shown = [];
    }
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.scrollTo(context, map, style);
    const terrains = map.palette.map((cell) => terrainOf(cell, map.unknown, style.theme));
    const families = map.palette.map((cell) => this.familyOf(cell));
    for (const [at, entry] of map.cells.entries()) {
      const [x, y] = [at % map.width, Math.floor(at / map.width)];
      const cell = map.palette[entry] as CellView;
      const family = families[entry] as Map<number, HTMLCanvasElement>;
      const terrain = terrains[entry] as string;
      const textured = style.tiles && terrain !== "void";
      const neighbours = textured && terrain !== "fog" ? neighboursOf(map, terrains, x, y, terrain) : 0;
      const variant = textured ? variantAt(map.x + x, map.y + y) : 0;
      const frame = style.tiles && cell.thing?.facing ? walkingFrame(cell, map.x + x + map.y + y, steps) : 0;
      const key = (variant * 32 + neighbours) * 2 + frame;
      let tile = family.get(key);
      if (!tile) {
        tile = drawTile(style, this.sprites, cell, map.unknown, { neighbours, variant, frame });
        family.set(key, tile);
        this.tileCount++;
      }
      if (this.shown[at] === tile) continue;
      this.shown[at] = tile;
      context.clearRect(x * width, y * height, width, height);
      context.drawImage(tile, x * width, y * height);
    }
  }

  /** Moves what is drawn along with the viewport, so that a step costs one copy and a row of new cells. */
  private scrollTo(context: CanvasRenderingContext2D, map: MapView, { width, height }: TileStyle): void {
    const [dx, dy] = [map.x - this.corner.x, map.y - this.corner.y];
    this.corner = { x: map.x, y: map.y };
    if (dx === 0 && dy === 0) return;
    context.globalCompositeOperation = "copy";
    context.drawImage(this.canvas, -dx * width, -dy * height);
    context.globalCompositeOperation = "source-over";
    this.shown = map.cells.map((_, at) => {
      const column = (at % map.width) + dx;
      return column >= 0 && column < map.width ? this.shown[at + dx + dy * map.width] : undefined;
    });
  }

  private familyOf(cell: CellView): Map<number, HTMLCanvasElement> {
    const key = JSON.stringify(cell);
    const family = this.tiles.get(key) ?? new Map();
    this.tiles.set(key, family);
    return family;
  }
}

/** Each step to a side changes the parity of x + y, so frames alternate as a creature walks and rest when it does. */
function walkingFrame(cell: CellView, coordinateSum: number, steps: number): number {
  return (cell.thing?.facing?.length === 1 ? coordinateSum : steps) & 1;
}
