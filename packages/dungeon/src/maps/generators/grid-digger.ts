import type { Rng } from "@delvekit/core";
import type { Point, Rect } from "@delvekit/grid";
import { countOpen, odds } from "../digging";
import { type Draft, Tile } from "../dungeon";
import { carveDepthFirst } from "./depth-first";
import { linkPlots } from "./grid-links";

/** A grid of plots, and the chances of what they hold. */
export interface GridPlan {
  readonly columns: number;
  readonly rows: number;
  readonly gone: number;
  readonly loops: number;
  readonly dark: number;
  readonly mazes: number;
  readonly secretDoors: number;
  readonly secretCorridors: number;
  readonly openEdge: boolean;
}

/** What a plot holds: a single point if it is gone, and otherwise the box of the room with this index. */
interface Plot extends Rect {
  readonly holds: "point" | "room" | "maze";
  readonly room: number;
}

/** One attempt at a level of one room to a plot. The last row and column of each plot stay free for corridors. */
export class GridDigger {
  private readonly plots: Plot[] = [];
  private readonly plotWidth: number;
  private readonly plotHeight: number;

  constructor(
    private readonly draft: Draft,
    private readonly rng: Rng,
    private readonly plan: GridPlan,
  ) {
    this.plotWidth = Math.floor((draft.width - 1) / plan.columns);
    // A maze in the top row hangs one row lower, which in a single row would be the border.
    this.plotHeight = plan.rows === 1 ? draft.height - 1 : Math.floor(draft.height / plan.rows);
  }

  /** False if a maze has no way out on a side that needs one. With `force`, it is given one. */
  dig(force: boolean): boolean {
    const { draft, rng, plots } = this;
    const { columns, rows, gone, loops } = this.plan;
    const count = columns * rows;
    const isGone: boolean[] = [];
    while (isGone.length < count) isGone.push(false);
    for (let left = rng.range(0, Math.min(count - 1, Math.floor(count * gone))); left > 0; ) {
      const plot = rng.below(count);
      if (!isGone[plot]) left--;
      isGone[plot] = true;
    }
    for (let plot = 0; plot < count; plot++) plots.push(this.fill(plot, isGone[plot] as boolean));
    const pairs = linkPlots(columns, rows, rng.range(0, Math.floor(count * loops)), rng);
    for (let i = 0; i < pairs.length; i += 2) {
      const first = pairs[i] as number;
      const second = pairs[i + 1] as number;
      const down = second - first === columns;
      const from = this.openSide(plots[first] as Plot, down, true, force);
      const to = this.openSide(plots[second] as Plot, down, false, force);
      if (!from || !to) return false;
      this.digCorridor(from, to, down);
    }
    // Mazes are counted last, since corridors may have run through them.
    for (const room of draft.rooms)
      if (room.kind === "maze") (room as { tiles: number }).tiles = countOpen(draft, room);
    return true;
  }

  private fill(plot: number, isGone: boolean): Plot {
    const { draft, rng, plan, plotWidth, plotHeight } = this;
    const left = 1 + plotWidth * (plot % plan.columns);
    const top = plotHeight * Math.floor(plot / plan.columns);
    if (isGone) {
      const x = left + rng.range(1, plotWidth - 2);
      const y = top + rng.range(1, plotHeight - 2);
      draft.junctions.push({ x, y });
      return { x, y, width: 1, height: 1, holds: "point", room: -1 };
    }
    const dark = odds(rng, plan.dark);
    if (dark && odds(rng, plan.mazes)) return this.digMaze(left, top);
    for (;;) {
      const width = rng.range(4, plotWidth - 1);
      let height = rng.range(4, plotHeight - 1);
      const x = left + rng.below(plotWidth - width);
      let y = top + rng.below(plotHeight - height);
      if (y === 0) continue;
      if (y === top && plot > plan.columns && this.plots[plot - plan.columns]?.holds === "maze") {
        y++;
        height = Math.max(4, height - 1);
      }
      this.buildRoom({ x, y, width, height }, dark);
      return { x, y, width, height, holds: "room", room: draft.rooms.length - 1 };
    }
  }

  private buildRoom(box: Rect, dark: boolean): void {
    const { tiles, width: stride, rooms } = this.draft;
    const { wall, sideWall, floor } = Tile;
    const corner = box.y * stride + box.x;
    const width = box.width - 2;
    const height = box.height - 2;
    const down = (height + 1) * stride;
    for (let i = corner; i < corner + box.width; i++) tiles[i] = tiles[i + down] = wall;
    for (let row = corner + stride; row < corner + down; row += stride) {
      tiles[row] = tiles[row + width + 1] = sideWall;
      for (let i = row + width; i > row; i--) tiles[i] = floor;
    }
    rooms.push({
      kind: dark ? "dark-room" : "room",
      x: box.x + 1,
      y: box.y + 1,
      width,
      height,
      tiles: width * height,
      box,
    });
  }

  private digMaze(left: number, top: number): Plot {
    const { draft, rng } = this;
    const x = left === 1 && this.plan.openEdge ? 0 : left;
    const y = Math.max(1, top);
    const width = (this.plotWidth - 2) | 1;
    const area = { x, y, width, height: (this.plotHeight - 2) | 1 };
    const height = area.height - (y - top);
    const start = { x: x + (rng.below(width) & ~1), y: y + (rng.below(height) & ~1) };
    carveDepthFirst(draft, area, start, rng, (index) => this.digCell(index));
    draft.rooms.push({ kind: "maze", x, y, width, height: area.height, tiles: 0, box: { x, y, width, height } });
    return { x, y, width, height, holds: "maze", room: draft.rooms.length - 1 };
  }

  /** Opens the end of a corridor in the bottom or right side of a box (`far`), or in its top or left. */
  private openSide(plot: Plot, down: boolean, far: boolean, force: boolean): Point | undefined {
    const { draft, rng } = this;
    const { tiles, width } = draft;
    if (plot.holds === "point") {
      this.digCell(plot.y * width + plot.x);
      return { x: plot.x, y: plot.y };
    }
    const along = down ? 1 : width;
    const length = (down ? plot.width : plot.height) - 2;
    const corner = plot.y * width + plot.x + (!far ? 0 : down ? (plot.height - 1) * width : plot.width - 1);
    let index: number;
    if (plot.holds === "room") index = corner + along * rng.range(1, length);
    else {
      const usable: number[] = [];
      for (let i = 1; i <= length; i++) if (tiles[corner + along * i] !== Tile.rock) usable.push(corner + along * i);
      if (usable.length === 0 && !force) return undefined;
      // The second cell of a side always touches the maze.
      index = usable.length > 0 ? rng.pick(usable) : corner + 2 * along;
      if (usable.length === 0) this.digCell(index);
    }
    const y = (index / width) | 0;
    const x = index - y * width;
    if (plot.holds === "room") {
      const secret = odds(rng, this.plan.secretDoors);
      tiles[index] = !secret ? Tile.door : down ? Tile.secretDoor : Tile.secretSideDoor;
      draft.doors.push({ x, y, room: plot.room, secret });
    }
    return { x, y };
  }

  /** Digs the cells between two ends: straight, then the whole sideways shift, then straight on. */
  private digCorridor(from: Point, to: Point, down: boolean): void {
    const { width } = this.draft;
    const between = (down ? to.y - from.y : to.x - from.x) - 1;
    const shift = down ? to.x - from.x : to.y - from.y;
    const ahead = down ? width : 1;
    const aside = (down ? 1 : width) * (shift < 0 ? -1 : 1);
    const turn = between === 1 ? 1 : this.rng.range(2, between);
    let index = from.y * width + from.x;
    for (let step = 1; step <= between; step++) {
      index += ahead;
      this.digCell(index);
      for (let left = step === turn ? Math.abs(shift) : 0; left > 0; left--) {
        index += aside;
        this.digCell(index);
      }
    }
  }

  /** A cell that is dug more than once stays secret only if every roll says so. */
  private digCell(index: number): void {
    const { tiles } = this.draft;
    if (tiles[index] !== Tile.corridor)
      tiles[index] = odds(this.rng, this.plan.secretCorridors) ? Tile.secretCorridor : Tile.corridor;
  }
}
