import { DelvekitError } from "@delvekit/core";
import type { Point, Rect } from "@delvekit/grid";
import { quoted } from "../places";
import { GID_MASK } from "./cells";
import { checked, type MapData, type ObjectData, objectSchema, templateSchema } from "./documents";
import type { TiledObject } from "./map";
import { beside, type Opener, readReferred, type Tilesets } from "./tilesets";

/** How far across and down a tile object its position lies, from 0 to 1. */
function anchorOf(alignment: string, isometric: boolean): Point {
  const named = /^(unspecified)?$/.test(alignment) ? (isometric ? "bottom" : "bottomleft") : alignment;
  const along = (start: string, end: string): number => (named.includes(start) ? 0 : named.includes(end) ? 1 : 0.5);
  return { x: along("left", "right"), y: along("top", "bottom") };
}

/** The corners of an object, in pixels from the map's origin. */
function outlineOf({ x, y, width, height, rotation, polygon, polyline }: ObjectData, anchor: Point): Point[] {
  const box = [0, 1].flatMap((i) => [0, 1].map((j) => ({ x: (i - anchor.x) * width, y: (j - anchor.y) * height })));
  const points = polygon ?? polyline ?? [];
  const [sin, cos] = [Math.sin((rotation * Math.PI) / 180), Math.cos((rotation * Math.PI) / 180)];
  // Rounded, since engines differ in the last digits of a sine, and a level must not.
  const round = (pixels: number): number => Math.round(pixels * 1024) / 1024;
  return (points.length > 0 ? points : box).map((p) => ({
    x: round(x + p.x * cos - p.y * sin),
    y: round(y + p.x * sin + p.y * cos),
  }));
}

/** Along one axis: the cell of the middle, the first cell covered, and how many are. */
function spanOf(places: readonly number[]): [number, number, number] {
  const [low, high] = [places.reduce((a, b) => Math.min(a, b)), places.reduce((a, b) => Math.max(a, b))];
  const [middle, first, end] = [Math.floor((low + high) / 2), Math.round(low) + 0, Math.round(high)];
  return end > first ? [middle, first, end - first] : [middle, middle, 1];
}

/** Reads the objects of one map. */
export class ObjectReader {
  private readonly templates = new Map<string, ObjectData>();

  constructor(
    private readonly map: MapData,
    private readonly bounds: Rect,
    private readonly tilesets: Tilesets,
    private readonly open: Opener | undefined,
  ) {}

  /** A template's object, with its tile numbered as in the map. */
  private template(path: string): ObjectData {
    const template =
      this.templates.get(path) ??
      readReferred(this.open, "template", path, (document) => {
        const { tileset, object: written } = checked(templateSchema, document);
        const object = checked(objectSchema, written);
        if (!object.gid || !tileset) return object;
        const own = this.tilesets.from(beside(path, tileset.source ?? ""));
        if (!own) throw new DelvekitError(`its tileset ${quoted(tileset.source)} is not one of the map's`);
        return { ...object, gid: (object.gid & GID_MASK) - tileset.firstgid + own.firstgid };
      });
    this.templates.set(path, template);
    return template;
  }

  private withTemplate(written: unknown): ObjectData {
    const own = checked(objectSchema, written);
    if (own.template === undefined) return own;
    const template = this.template(own.template);
    const merged = checked(objectSchema, { ...template, ...(written as object) });
    const type = own.class || own.type || template.class || template.type;
    return { ...merged, class: type, properties: { ...template.properties, ...own.properties } };
  }

  /** `offset` is that of the object's layer and groups, in pixels. */
  read(written: unknown, offset: Point): Omit<TiledObject, "layer" | "groups"> {
    const { map, bounds, tilesets } = this;
    const object = this.withTemplate(written);
    const gid = (object.gid ?? 0) & GID_MASK;
    const tile = gid ? tilesets.tile(gid) : undefined;
    const isometric = map.orientation === "isometric";
    // An isometric map measures both of its axes in tile heights, but tile objects and offsets on the screen.
    const unit = { x: isometric ? map.tileheight : map.tilewidth, y: map.tileheight };
    const shift = isometric ? { x: 0, y: 0 } : offset;
    const sized = tile && (isometric || !object.width) ? { ...object, width: unit.x, height: unit.y } : object;
    const anchor = tile ? anchorOf(tilesets.holding(gid)?.objectalignment ?? "", isometric) : { x: 0, y: 0 };
    const outline = outlineOf(sized, tile && isometric ? { x: anchor.y, y: anchor.y } : anchor);
    const [x, left, width] = spanOf(outline.map((p) => (p.x + shift.x) / unit.x - bounds.x));
    const [y, top, height] = spanOf(outline.map((p) => (p.y + shift.y) / unit.y - bounds.y));
    return {
      id: object.id,
      name: object.name,
      class: object.class || object.type || tile?.class || "",
      properties: { ...tile?.properties, ...object.properties },
      tile,
      at: { x, y },
      area: { x: left, y: top, width, height },
    };
  }
}
