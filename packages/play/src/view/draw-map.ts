import { type Entity, type Glimpse, glimpse, sizeOf, thingsSeen } from "@delvekit/core";
import type { Point, Rect, Rgb, Size } from "@delvekit/grid";
import type { MapStyle, Scene } from "../game/definition";
import { hasWideGlyphs, idOf, lookOf, lookOfThing } from "./looks";
import { Palette } from "./palette";
import type { CellView, Highlight, Look, MapView, ThingView, Veil } from "./view";

/** What a dialog or the pointer lays over the map. */
export interface Overlay {
  readonly cursor?: MapView["cursor"];
  /** What the camera follows, if not the cursor. */
  readonly camera?: Point | undefined;
  readonly marks?: readonly (Point & { readonly look: Look })[];
  /** The way that a walk or a shot would take, and the cells that a shot would fill. */
  readonly path?: readonly Point[] | undefined;
  readonly area?: readonly Point[] | undefined;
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

const UNKNOWN: CellView = {};

function drawCell(scene: Scene, style: MapStyle, cell: Point, known: Glimpse, veil: Veil | undefined): CellView {
  const { world } = scene;
  const { ground, thing, entity, seen } = known;
  if (!ground && !thing) return UNKNOWN;
  let drawn: CellView = {
    ground: ground && lookOf(ground),
    thing: entity === undefined ? thing && lookOf(thing) : lookOfThing(world, entity),
    remembered: !seen && entity === undefined,
  };
  if (veil && veil.density > 0) drawn = { ...drawn, veil };
  const size = entity === undefined ? 1 : sizeOf(world, entity);
  if (entity !== undefined && size > 1) {
    const corner = world.positionOf(entity);
    drawn = { ...drawn, part: { x: cell.x - corner.x, y: cell.y - corner.y, size } };
  }
  const changed = style.cell?.(scene, cell, drawn, known);
  return changed ? withRestyling(changed, drawn.ground) : drawn;
}

/** Marks ground that has a new glyph or colour, and no new sprite to go with it. */
function withRestyling(cell: CellView, was: Look | undefined): CellView {
  const { ground } = cell;
  if (!ground || !was || (ground.sprite ?? was.sprite) !== was.sprite) return cell;
  // A glyph that is only repeated, to fill a wide cell, is no new one.
  const restyled = { glyph: ground.glyph.replaceAll(was.glyph, "") !== "", color: ground.color !== was.color };
  return restyled.glyph || restyled.color ? { ...cell, restyled } : cell;
}

function packed([red, green, blue]: Rgb): number {
  const part = (value: number): number => Math.max(0, Math.min(255, Math.round(value)));
  return (part(red) << 16) | (part(green) << 8) | part(blue);
}

/** Lists a cell's things, each as `map.cell` would draw it on top. A large one ends up after all that lies under it. */
function listThings(scene: Scene, style: MapStyle, cell: Point, top: Look, things: Map<Entity, ThingView>): void {
  const { world } = scene;
  const pile = thingsSeen(world, cell);
  for (const entity of pile) {
    const { x, y } = world.positionOf(entity);
    const size = sizeOf(world, entity);
    const alone = (): Glimpse => ({ ...glimpse(world, cell), entity, thing: world.appearanceOf(entity) });
    const look = entity === pile.at(-1) ? top : drawCell(scene, style, cell, alone(), undefined).thing;
    if (!look) continue;
    things.delete(entity);
    things.set(entity, { id: idOf(world, entity), x, y, look, ...(size > 1 && { size }) });
  }
}

function highlightsOf(scene: Scene, style: MapStyle, { path, area }: Overlay): Highlight[] {
  const all: Highlight[] = [
    ...(style.highlights?.(scene) ?? []),
    { kind: "area", cells: area ?? [] },
    { kind: "path", cells: path ?? [] },
  ];
  // The shape of an area in the dark would give away the walls that cut it.
  const known = (cell: Point): boolean => {
    const { ground, thing } = glimpse(scene.world, cell);
    return !!(ground ?? thing);
  };
  return all
    .map((highlight) => ({ ...highlight, cells: highlight.cells.filter(known).map(({ x, y }) => ({ x, y })) }))
    .filter(({ cells }) => cells.length > 0);
}

export function drawMap(scene: Scene, style: MapStyle = {}, room: Size | undefined, overlay: Overlay): MapView {
  const { world } = scene;
  const { cursor, marks = [] } = overlay;
  const { width, height } = world.level;
  const { bounds = { x: 0, y: 0, width, height }, unknown = { name: "unknown", glyph: " " } } = style;
  const cellWidth = Math.max(style.cellWidth ?? 1, hasWideGlyphs(world.ruleset) ? 2 : 1);
  const home = world.isPlaced(world.player) ? world.positionOf(world.player) : { x: width >> 1, y: height >> 1 };
  const extent = room ?? style.frame ?? bounds;
  const { camera } = overlay;
  // In a small window the camera gives way, so that the cursor is never lost from it.
  const holds = (at: Point): boolean =>
    !cursor || (Math.abs(cursor.x - at.x) < extent.width / 2 - 1 && Math.abs(cursor.y - at.y) < extent.height / 2 - 1);
  const centre = camera && holds(camera) ? camera : (cursor ?? home);
  const focus = { x: centre.x, y: centre.y };
  const viewport = follow(bounds, focus, extent);
  const marked = new Map(marks.map(({ x, y, look }) => [y * width + x, look]));
  const [lightAt, veilAt] = [style.light?.(scene), style.veil?.(scene)];
  const palette = new Palette();
  const things = new Map<Entity, ThingView>();
  const cells: number[] = [];
  const light: number[] = [];
  for (let y = viewport.y; y < viewport.y + viewport.height; y++) {
    for (let x = viewport.x; x < viewport.x + viewport.width; x++) {
      const cell = { x, y };
      const known = glimpse(world, cell);
      const drawn = drawCell(scene, style, cell, known, known.seen ? veilAt?.(cell) : undefined);
      const mark = marked.get(y * width + x);
      cells.push(palette.indexOf(mark ? { ground: drawn.ground, thing: mark } : drawn));
      if (lightAt) light.push(known.seen ? packed(lightAt(cell)) : -1);
      if (known.entity !== undefined && drawn.thing) listThings(scene, style, cell, drawn.thing, things);
    }
  }
  const highlights = highlightsOf(scene, style, overlay);
  return {
    ...viewport,
    bounds,
    focus,
    cellWidth,
    unknown,
    palette: palette.cells,
    cells,
    things: [...things.values()],
    ...(lightAt && { light }),
    ...(highlights.length > 0 && { highlights }),
    ...(cursor && { cursor }),
  };
}
