import { Facing, glimpse, type Kind } from "@delvekit/core";
import type { Point, Rect, Size } from "@delvekit/grid";
import type { MapStyle, Scene } from "../game/definition";
import type { CellView, Look, MapView } from "./view";

/** What a dialog lays over the map. */
export interface Overlay {
  readonly cursor?: MapView["cursor"];
  readonly marks?: readonly (Point & { readonly look: Look })[];
}

const looks = new WeakMap<Kind, Look>();

/** How a kind is drawn, by its row. */
export function lookOf(kind: Kind): Look {
  let look = looks.get(kind);
  if (!look) {
    const { glyph, color, sprite, solid } = kind.row;
    look = {
      name: kind.name,
      glyph,
      category: kind.category,
      ...(color && { color }),
      ...(sprite && { sprite }),
      ...(solid && { solid }),
    };
    looks.set(kind, look);
  }
  return look;
}

/** The viewport that is centred on the focus, stopping at the edges. */
export function follow(bounds: Rect, focus: Point, room: Size): Rect {
  const width = Math.max(0, Math.min(bounds.width, Math.floor(room.width)));
  const height = Math.max(0, Math.min(bounds.height, Math.floor(room.height)));
  const start = (centre: number, size: number, least: number, extent: number): number =>
    Math.max(least, Math.min(centre - Math.floor(size / 2), least + extent - size));
  return {
    x: start(focus.x, width, bounds.x, bounds.width),
    y: start(focus.y, height, bounds.y, bounds.height),
    width,
    height,
  };
}

function drawCell(scene: Scene, style: MapStyle, cell: Point): CellView {
  const { world } = scene;
  const known = glimpse(world, cell);
  const { ground, thing, entity, seen } = known;
  if (!ground && !thing) return {};
  const facing = entity === undefined ? undefined : world.get(entity, Facing);
  const drawn = {
    ground: ground && lookOf(ground),
    thing: thing && (facing ? { ...lookOf(thing), facing } : lookOf(thing)),
    remembered: !seen && entity === undefined,
  };
  return style.cell?.(scene, cell, drawn, known) ?? drawn;
}

/** Gives equal cells one index. Most looks are shared objects, which need to be spelled out only once. */
class Palette {
  readonly cells: CellView[] = [];
  private readonly byObject = new Map<Look, number>();
  private readonly byText = new Map<string, number>();
  private readonly byLayers = new Map<number, number>();

  private number(look: Look | undefined): number {
    if (!look) return 0;
    let number = this.byObject.get(look);
    if (number === undefined) {
      const text = JSON.stringify(look);
      number = this.byText.get(text) ?? this.byText.size + 1;
      this.byText.set(text, number);
      this.byObject.set(look, number);
    }
    return number;
  }

  indexOf({ ground, thing, remembered }: CellView): number {
    const layers = (this.number(thing) * 2 ** 20 + this.number(ground)) * 2 + (remembered ? 1 : 0);
    let index = this.byLayers.get(layers);
    if (index === undefined) {
      index =
        this.cells.push({ ...(ground && { ground }), ...(thing && { thing }), ...(remembered && { remembered }) }) - 1;
      this.byLayers.set(layers, index);
    }
    return index;
  }
}

export function drawMap(
  scene: Scene,
  style: MapStyle = {},
  room: Size | undefined,
  { cursor, marks = [] }: Overlay,
): MapView {
  const { world } = scene;
  const { width, height } = world.level;
  const { bounds = { x: 0, y: 0, width, height }, cellWidth = 1, unknown = { name: "unknown", glyph: " " } } = style;
  const home = world.isPlaced(world.player) ? world.positionOf(world.player) : { x: width >> 1, y: height >> 1 };
  const focus = cursor ? { x: cursor.x, y: cursor.y } : home;
  const viewport = follow(bounds, focus, room ?? style.frame ?? bounds);
  const marked = new Map(marks.map(({ x, y, look }) => [y * width + x, look]));
  const palette = new Palette();
  const cells: number[] = [];
  for (let y = viewport.y; y < viewport.y + viewport.height; y++) {
    for (let x = viewport.x; x < viewport.x + viewport.width; x++) {
      const drawn = drawCell(scene, style, { x, y });
      const mark = marked.get(y * width + x);
      cells.push(palette.indexOf(mark ? { ground: drawn.ground, thing: mark } : drawn));
    }
  }
  return { ...viewport, bounds, focus, cellWidth, unknown, palette: palette.cells, cells, ...(cursor && { cursor }) };
}
