import { DelvekitError, type Rng } from "@delvekit/core";
import { createGrid, indexOf, inRect, labelRegions, type Point, type Rect } from "@delvekit/grid";
import { layCover } from "../covers";
import { cellIn, countOpen, eachIndex, grown, inside, isOpen } from "../digging";
import { type Draft, type Pass, Tile } from "../dungeon";
import { repair } from "./connect";
import { freeCells } from "./stairs";

/** A room drawn as text. */
export interface VaultOptions {
  /** `#` is wall, `.` floor and `+` a door; a space leaves the level as it is. From 3 x 3 to 200 x 200. */
  readonly rows: readonly string[];
  /** Further characters, each a floor tile that holds a thing of a kind: `{ $: "gold" }`. */
  readonly legend?: Readonly<Record<string, string>>;
  /** Characters that are floor under a cover: `{ "~": "shallows" }`. */
  readonly covers?: Readonly<Record<string, string>>;
  /** The kind of thing that opens its doors, which get the cover `lockedDoor`. One for each is laid outside all vaults. */
  readonly key?: string;
  /** Whether it may be turned by quarters and mirrored. True by default. */
  readonly rotate?: boolean;
}

/** Rows of equal length, one character to a cell. */
type Drawing = readonly (readonly string[])[];

const LONGEST_SIDE = 200;

/** The border, and a ring of rock in which a corridor can reach any door. */
const MARGIN = 2;

/** A vault that finds no place in this many tries is left out. */
const TRIES = 500;

/**
 * The pass that stamps a vault, lists it as a room, and digs corridors to its entrances and round it. It goes clear of
 * the stairs, doors and things, and of every room unless wholly within one. If there is no such place it is left out.
 */
export function stampVault({ rows, legend = {}, covers = {}, key, rotate = true }: VaultOptions): Pass {
  const drawing = readDrawing(rows, { ...covers, ...legend });
  const turns = [drawing];
  while (rotate && turns.length < 4) turns.push(turned(turns.at(-1) as Drawing));
  const poses = rotate ? turns.flatMap((pose) => [pose, pose.toReversed()]) : turns;
  return {
    smallest: { width: widthOf(drawing) + 2 * MARGIN, height: drawing.length + 2 * MARGIN },
    apply(draft: Draft, rng: Rng): void {
      const area = inside(draft, MARGIN);
      const fitting = poses.filter((pose) => widthOf(pose) <= area.width && pose.length <= area.height);
      for (let tries = 0; tries < TRIES; tries++) {
        const pose = rng.pick(fitting);
        const size = { width: widthOf(pose), height: pose.length };
        const corners = { ...area, width: area.width - size.width + 1, height: area.height - size.height + 1 };
        const box = { ...cellIn(rng, corners), ...size };
        if (!isVacant(draft, grown(box, 1))) continue;
        stamp(draft, pose, box, { legend, covers });
        if (key !== undefined) lockUp(draft, rng, key);
        return;
      }
    },
  };
}

function widthOf(drawing: Drawing): number {
  return drawing[0]?.length ?? 0;
}

function turned(drawing: Drawing): Drawing {
  return Array.from({ length: widthOf(drawing) }, (_, x) => drawing.map((row) => row[x] as string).reverse());
}

function readDrawing(rows: readonly string[], legend: Readonly<Record<string, string>>): Drawing {
  const lines = rows.map((row) => [...row.replace(/^\uFEFF/, "").trimEnd()]);
  while (lines.at(-1)?.length === 0) lines.pop();
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  if (Math.min(width, lines.length) < 3 || Math.max(width, lines.length) > LONGEST_SIDE)
    throw new DelvekitError(
      `stampVault.rows: each side must be 3 to ${LONGEST_SIDE}, but this is ${width} x ${lines.length}`,
    );
  lines.forEach((line, y) => {
    const x = line.findIndex((mark) => !"#.+ ".includes(mark) && !Object.hasOwn(legend, mark));
    if (x >= 0)
      throw new DelvekitError(
        `stampVault.rows[${y}]: ${JSON.stringify(line[x])} in column ${x + 1} is not in the legend`,
      );
  });
  if (!lines.some((line) => line.some((mark) => !"#+ ".includes(mark))))
    throw new DelvekitError("stampVault.rows: the vault has no floor");
  const withOutside = createGrid(width + 2, lines.length + 2, (x, y) => lines[y - 1]?.[x - 1] !== "#");
  const sealed = labelRegions(withOutside).regions[1];
  if (sealed)
    throw new DelvekitError(`stampVault.rows[${sealed.y - 1}]: part of this row cannot be reached from outside`);
  return lines.map((line) => Array.from({ length: width }, (_, x) => line[x] ?? " "));
}

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function isVacant({ rooms, doors, things, start, exit }: Draft, plot: Rect): boolean {
  const corner = { x: plot.x + plot.width - 1, y: plot.y + plot.height - 1 };
  const holds = (cell: Point | undefined): boolean => cell !== undefined && inRect(plot, cell);
  const fits = rooms.every(
    (room) => !overlaps(room.box, plot) || (room.kind !== "vault" && inRect(room, plot) && inRect(room, corner)),
  );
  return fits && !doors.some(holds) && !things.some(holds) && !holds(start) && !holds(exit);
}

function stamp(
  draft: Draft,
  pose: Drawing,
  box: Rect,
  { legend, covers }: Required<Pick<VaultOptions, "legend" | "covers">>,
): void {
  const room = draft.rooms.length;
  let cell = 0;
  eachIndex(draft, box, (index) => {
    const at = { x: box.x + (cell % box.width), y: box.y + Math.floor(cell++ / box.width) };
    const mark = pose[at.y - box.y]?.[at.x - box.x] as string;
    if (mark === " ") return;
    draft.tiles[index] = mark === "#" ? Tile.wall : mark === "+" ? Tile.door : Tile.floor;
    if (mark === "+") draft.doors.push({ ...at, room, secret: false });
    else if (Object.hasOwn(covers, mark)) layCover(draft, index, covers[mark] as string, Tile.floor);
    else if (mark !== "#" && mark !== ".") draft.things.push({ kind: legend[mark] as string, ...at });
  });
  const floor = grown(box, -1);
  draft.rooms.push({ kind: "vault", ...floor, tiles: countOpen(draft, floor), box });
  draft.junctions = draft.junctions.filter((junction) => isOpen(draft, indexOf(draft, junction)));
  repair(draft);
}

/** Locks the doors of the newest room. */
function lockUp(draft: Draft, rng: Rng, key: string): void {
  const isOutside = (cell: Point): boolean =>
    !draft.rooms.some(({ kind, box }) => kind === "vault" && inRect(box, cell));
  for (const door of draft.doors.filter(({ room }) => room === draft.rooms.length - 1)) {
    const spots = freeCells(draft, [Tile.floor, Tile.corridor]).filter(isOutside);
    if (spots.length === 0) return;
    layCover(draft, indexOf(draft, door), "lockedDoor", Tile.door);
    draft.things.push({ kind: key, ...rng.pick(spots) });
  }
}
