import { type Dungeon, Tile } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

function paint(context: CanvasRenderingContext2D, { width, height, tiles }: Dungeon): void {
  context.fillStyle = ROCK;
  context.fillRect(0, 0, width, height);
  const open = [...tiles.keys()].filter((at) => (tiles[at] as number) >= Tile.floor);
  context.fillStyle = EDGE;
  for (const at of open) context.fillRect((at % width) - 1, Math.floor(at / width) - 1, 3, 3);
  for (const at of open) {
    context.fillStyle = TONES[tiles[at] as number] as string;
    context.fillRect(at % width, Math.floor(at / width), 1, 1);
  }
}

interface ChartProps {
  readonly level: Dungeon;
  readonly seen: readonly Point[];
  readonly path: readonly Point[];
  readonly from: Point;
  readonly to: Point;
  readonly point: (cell: Point) => void;
  readonly anchor: (cell: Point) => void;
}

/** A level, with what can be seen from the pointer and the way to it. */
export function Chart({ level, seen, path, from, to, point, anchor }: ChartProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = level;
  useLayoutEffect(() => paint(canvas.current?.getContext("2d") as CanvasRenderingContext2D, level), [level]);
  const within = (x: number, y: number): Point => ({
    x: Math.max(0, Math.min(width - 1, Math.floor(x))),
    y: Math.max(0, Math.min(height - 1, Math.floor(y))),
  });
  const cellOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    return within(((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
  };
  const pressed = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (by) point(within(to.x + by.x, to.y + by.y));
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
      <canvas ref={canvas} width={width} height={height} />
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden="true">
        <path class="seen" d={seen.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("")} />
        <polyline points={[from, ...path].map(({ x, y }) => `${x},${y}`).join(" ")} />
        <circle class="from" cx={from.x} cy={from.y} r={0.42} />
        <circle class="to" cx={to.x} cy={to.y} r={0.42} />
      </svg>
    </div>
  );
}
