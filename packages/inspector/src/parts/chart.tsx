import type { Point } from "@delvekit/grid";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../protocol";
import type { Link } from "./link";

/** A cell, in CSS pixels. */
const [WIDE, HIGH] = [9, 13];

const STEPS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function draw(canvas: HTMLCanvasElement, { chart, cell, thing }: Scene, stroke: readonly Point[]): void {
  const ratio = Math.ceil(devicePixelRatio);
  [canvas.width, canvas.height] = [chart.width * WIDE * ratio, chart.height * HIGH * ratio];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const box = ({ x, y }: Point): [number, number, number, number] => [
    (x - chart.x) * WIDE,
    (y - chart.y) * HIGH,
    WIDE,
    HIGH,
  ];
  const wash = (cells: readonly Point[], color: string): void => {
    context.fillStyle = color;
    for (const at of cells) context.fillRect(...box(at));
  };
  context.scale(ratio, ratio);
  wash(thing?.mind?.field ?? [], "#ff8a4c30");
  wash(thing?.mind?.lead ? [thing.mind.lead] : [], "#ff6b5e90");
  wash(stroke, "#62e0dc70");
  Object.assign(context, {
    font: "bold 12px ui-monospace, Menlo, Consolas, monospace",
    textAlign: "center",
    textBaseline: "middle",
  });
  chart.cells.forEach((code, i) => {
    const { glyph = "", color = "", layer } = chart.looks[code >> 1] ?? {};
    const [left, top] = [(i % chart.width) * WIDE, Math.floor(i / chart.width) * HIGH];
    // What the player sees is brighter. Walls are blocks, so that things stand out, with a faint glyph to tell them apart.
    const light = layer === "thing" || code & 1 ? 1 : 0.55;
    Object.assign(context, { fillStyle: color, globalAlpha: layer === "wall" ? 0.3 * light : light });
    if (layer === "wall") context.fillRect(left, top, WIDE, HIGH);
    context.fillText(glyph, left + WIDE / 2, top + 0.55 * HIGH, WIDE);
  });
  Object.assign(context, { globalAlpha: 1, strokeStyle: "#62e0dc", lineWidth: 1.5 });
  context.strokeRect(...box(cell));
}

/** The cells from one to another, so that a quick stroke has no gaps. */
function between(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const part = (a: number, b: number, i: number): number => Math.round(a + ((b - a) * (i + 1)) / length);
  return Array.from({ length }, (_, i) => ({ x: part(from.x, to.x, i), y: part(from.y, to.y, i) }));
}

/** The level as it truly is. A click uses the tool in hand, and so does Enter at a cursor that the arrows move. */
export function ChartView({ link, scene }: { link: Link; scene: Scene }): VNode {
  const { chart, cell } = scene;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stroke, setStroke] = useState<readonly Point[]>([]);
  const [cursor, setCursor] = useState<Point | undefined>(undefined);
  const { tool } = link.settings;
  const spot = cursor ?? cell;
  useLayoutEffect(
    () => draw(canvas.current as HTMLCanvasElement, scene, cursor ? [cursor] : stroke),
    [scene, stroke, cursor],
  );
  useLayoutEffect(() => {
    const frame = canvas.current?.parentElement as HTMLElement;
    const [left, top] = [(spot.x - chart.x + 0.5) * WIDE, (spot.y - chart.y + 0.5) * HIGH];
    const lost = (at: number, start: number, size: number): boolean => at < start + HIGH || at > start + size - HIGH;
    if (lost(left, frame.scrollLeft, frame.clientWidth)) frame.scrollLeft = left - frame.clientWidth / 2;
    if (lost(top, frame.scrollTop, frame.clientHeight)) frame.scrollTop = top - frame.clientHeight / 2;
  }, [spot.x, spot.y]);

  const within = (x: number, y: number): Point => ({
    x: Math.max(chart.x, Math.min(chart.x + chart.width - 1, x)),
    y: Math.max(chart.y, Math.min(chart.y + chart.height - 1, y)),
  });
  const under = ({ offsetX, offsetY }: MouseEvent): Point =>
    within(chart.x + Math.floor(offsetX / WIDE), chart.y + Math.floor(offsetY / HIGH));
  const use = (cells: readonly Point[]): void => {
    const distinct = new Map(cells.map(({ x, y }) => [`${x} ${y}`, { x, y }]));
    link.ask({ type: "use", cells: [...distinct.values()] });
    setStroke([]);
  };
  const pressed = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (step) setCursor(within(spot.x + step.x, spot.y + step.y));
    else if (event.key === "Enter" || event.key === " ") use([spot]);
    else return;
    event.preventDefault();
  };
  const began = (event: PointerEvent): void => {
    setCursor(undefined);
    if (tool !== "paint" || event.button !== 0) return;
    canvas.current?.setPointerCapture(event.pointerId);
    setStroke([under(event)]);
  };
  const moved = (event: PointerEvent): void =>
    setStroke((cells) => (cells.length > 0 ? [...cells, ...between(cells.at(-1) as Point, under(event))] : cells));
  return (
    <div class={`chart ${tool}`}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys */}
      <canvas
        ref={canvas}
        role="application"
        aria-label={`The whole level, at (${spot.x}, ${spot.y}). Arrows move a cursor, and Enter uses the tool.`}
        tabIndex={0}
        style={{ width: `${chart.width * WIDE}px`, height: `${chart.height * HIGH}px` }}
        onKeyDown={pressed}
        onBlur={() => setCursor(undefined)}
        onPointerDown={began}
        onPointerMove={moved}
        onPointerCancel={() => setStroke([])}
        onClick={(event) => use([...stroke, under(event)])}
      />
    </div>
  );
}
