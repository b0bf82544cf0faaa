import { coverAt, type Dungeon, Tile } from "@delvekit/dungeon";
import { indexOf, type Lighting, neighbours, type Point, pointAt } from "@delvekit/grid";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Tiling, tilingOf } from "./tiling";

const ROCK = "#0e1018";
const EDGE = "#596080";
const TONES: Readonly<Record<number, string>> = {
  [Tile.floor]: "#262b3d",
  [Tile.corridor]: "#352f33",
  [Tile.door]: "#c8955f",
  [Tile.secretDoor]: "#b477cc",
  [Tile.secretSideDoor]: "#b477cc",
  [Tile.secretCorridor]: "#5d4069",
  [Tile.stairsUp]: "#6db3ff",
  [Tile.stairsDown]: "#6fdc7a",
};

const COVER_TONES: Readonly<Record<string, string>> = {
  water: "#16355e",
  river: "#2b62a3",
  shallows: "#2c566e",
  chasm: "#000000",
  bridge: "#96703f",
  sand: "#8d8259",
  marsh: "#3a5348",
  grass: "#3b6236",
  forest: "#214427",
  hills: "#625f42",
  mountain: "#94959f",
  road: "#b39a6b",
  town: "#ff7d66",
  lockedDoor: "#ff4f64",
};

/** Hexes are drawn with up to this many pixels across the level, and as squares once they would be too small to tell. */
const HEX_PIXELS = 1600;
const SMALLEST_HEX = 6;

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function toneOf(level: Dungeon, cell: Point): string | undefined {
  const toneAt = (at: Point): string | undefined => TONES[level.tiles[indexOf(level, at)] as number];
  const own = COVER_TONES[coverAt(level, cell) ?? ""] ?? toneAt(cell);
  return own ?? (neighbours(cell).some((next) => coverAt(level, next) ?? toneAt(next)) ? EDGE : undefined);
}

function paint(canvas: HTMLCanvasElement, level: Dungeon, hexes: Tiling | undefined): void {
  const scale = Math.min(32, Math.floor(HEX_PIXELS / Math.max(level.width, level.height)));
  const tiling = scale >= SMALLEST_HEX ? hexes : undefined;
  canvas.width = tiling ? tiling.width * scale : level.width;
  canvas.height = tiling ? tiling.height * scale : level.height;
  canvas.style.imageRendering = tiling ? "auto" : "";
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = ROCK;
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (tiling) context.scale(scale, scale);
  for (const index of level.tiles.keys()) {
    const cell = pointAt(level, index);
    const tone = toneOf(level, cell);
    if (!tone) continue;
    context.fillStyle = tone;
    if (tiling) context.fill(new Path2D(tiling.outline(cell)));
    else context.fillRect(cell.x, cell.y, 1, 1);
  }
}

/** The light as it looks from a cell, to lay over the level. */
function Glow({ level, lighting, viewer }: { level: Dungeon; lighting: Lighting; viewer: Point }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const picture = new ImageData(level.width, level.height);
    lighting.pixels({ viewer, into: picture.data });
    canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
  }, [lighting, viewer]);
  return <canvas ref={canvas} class="glow" width={level.width} height={level.height} />;
}

interface ChartProps {
  readonly level: Dungeon;
  readonly hexes: boolean;
  readonly lighting: Lighting | undefined;
  readonly seen: readonly Point[];
  readonly path: readonly Point[];
  readonly from: Point;
  readonly to: Point;
  readonly point: (cell: Point) => void;
  readonly anchor: (cell: Point) => void;
}

/** A level, with what can be seen from the pointer and the way to it. */
export function Chart({ level, hexes, lighting, seen, path, from, to, point, anchor }: ChartProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const tiling = useMemo(() => tilingOf(level, hexes), [level, hexes]);
  const { width, height, centre, outline } = tiling;
  useLayoutEffect(() => paint(canvas.current as HTMLCanvasElement, level, hexes ? tiling : undefined), [tiling]);
  const within = ({ x, y }: Point): Point => ({
    x: Math.max(0, Math.min(level.width - 1, x)),
    y: Math.max(0, Math.min(level.height - 1, y)),
  });
  const dot = (kind: string, cell: Point): VNode => (
    <circle class={kind} cx={centre(cell).x} cy={centre(cell).y} r={0.42} />
  );
  const cellOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return within(
      tiling.cellAt({ x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height }),
    );
  };
  const pressed = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (by) point(within({ x: to.x + by.x, y: to.y + by.y }));
    else if (event.key === "Enter") anchor(to);
    else return;
    event.preventDefault();
  };
  return (
    <div
      class="chart"
      style={{ "--shape": width / height }}
      role="application"
      aria-label="The level. Arrow keys move the pointer, and Enter starts the path there."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={pressed}
      onPointerMove={(event) => point(cellOf(event))}
      onClick={(event) => anchor(cellOf(event))}
    >
      <canvas ref={canvas} />
      {lighting && <Glow level={level} lighting={lighting} viewer={to} />}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path class="seen" d={seen.map(outline).join("")} />
        <polyline
          points={[from, ...path]
            .map(centre)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
        />
        {level.things.map((thing) => dot("thing", thing))}
        {dot("from", from)}
        {dot("to", to)}
      </svg>
    </div>
  );
}
