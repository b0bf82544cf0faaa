import type { MapView, View } from "@delvekit/play";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useScreen } from "../context";
import { type Extent, type Framing, MARGIN, originOf } from "./camera";
import { cellAt, describeMap } from "./describe";
import { playEffects, wantsStillness } from "./effects";
import { Painter } from "./painter";

interface StageProps {
  readonly view: View;
  readonly map: MapView;
  readonly framing: Framing;
  /** In device pixels. */
  readonly cell: Extent;
}

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Slides the level from where it was, unless that is so far that undrawn cells would show. */
function glide(level: HTMLElement, from: Spot, to: Spot, { width, height }: Extent, pixelRatio: number): void {
  const [dx, dy] = [from.x - to.x, from.y - to.y];
  if ((dx === 0 && dy === 0) || Math.abs(dx) > MARGIN * width || Math.abs(dy) > MARGIN * height) return;
  const frames = { translate: [`${dx / pixelRatio}px ${dy / pixelRatio}px`, "0 0"] };
  level.animate(frames, { duration: 130, easing: "ease-out" });
}

/** The map under a following camera, with its cursor, effects and the name of what is pointed at. */
export function Stage({ view, map, framing, cell }: StageProps): VNode {
  const { send, sprites } = useScreen();
  const canvas = useRef<HTMLCanvasElement>(null);
  const level = useRef<HTMLDivElement>(null);
  const effects = useRef<HTMLDivElement>(null);
  const painter = useRef<Painter | undefined>(undefined);
  const [font, setFont] = useState("monospace");
  const [fontsLoaded, setFontsLoaded] = useState(0);
  const [pointed, setPointed] = useState<Spot | undefined>(undefined);
  const { pixelRatio, tiles, theme } = framing;
  const origin = originOf(framing, cell, map);
  const before = useRef({ origin, steps: view.steps });
  const css = { width: cell.width / pixelRatio, height: cell.height / pixelRatio };

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    painter.current = new Painter(element, sprites);
    const family = getComputedStyle(element).fontFamily;
    setFont(family);
    // A canvas neither fetches a web font nor redraws when one arrives.
    const repaint = (): void => {
      painter.current?.forget();
      setFontsLoaded((count) => count + 1);
    };
    document.fonts.load(`16px ${family}`).then(repaint, () => {});
  }, [sprites]);

  useLayoutEffect(() => {
    painter.current?.paint(map, { ...cell, tiles, characters: map.cellWidth, theme, font }, view.steps);
    const moved = view.steps !== before.current.steps;
    if (moved && effects.current) playEffects(effects.current, view.effects, css);
    // In real time the next step can come before a glide would end.
    if (moved && tiles && !view.ticking && level.current && !wantsStillness())
      glide(level.current, before.current.origin, origin, cell, pixelRatio);
    if (origin.x !== before.current.origin.x || origin.y !== before.current.origin.y) setPointed(undefined);
    before.current = { origin, steps: view.steps };
  }, [map, cell.width, cell.height, tiles, theme, font, fontsLoaded, sprites]);

  const spotOf = (event: MouseEvent): Spot => {
    const box = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const x = map.x + Math.floor(((event.clientX - box.left) / box.width) * map.width);
    return { x, y: map.y + Math.floor(((event.clientY - box.top) / box.height) * map.height) };
  };
  const point = (event: PointerEvent): void => {
    const spot = spotOf(event);
    if (event.pointerType === "mouse" && (spot.x !== pointed?.x || spot.y !== pointed.y)) setPointed(spot);
  };
  const at = ({ x, y }: Spot): Record<string, string> => ({ left: `${x * css.width}px`, top: `${y * css.height}px` });
  const name = pointed && cellAt(map, pointed.x, pointed.y)?.thing?.name;
  const placing = {
    left: `${origin.x / pixelRatio}px`,
    top: `${origin.y / pixelRatio}px`,
    "--cell-width": `${css.width}px`,
    "--cell-height": `${css.height}px`,
  };
  return (
    <div class="level" ref={level} style={placing}>
      <canvas
        class="map"
        ref={canvas}
        role="img"
        aria-label={describeMap(map)}
        style={{ ...at(map), width: `${map.width * css.width}px`, height: `${map.height * css.height}px` }}
        onClick={(event) => send({ type: "cell", ...spotOf(event) })}
        onPointerMove={point}
        onPointerLeave={() => setPointed(undefined)}
      />
      <div class="marks" aria-hidden="true">
        {tiles && theme === "dungeon" && <div class="torch" style={at(map.focus)} />}
        {pointed && (
          <div class="pointed" style={at(pointed)}>
            {name && <span>{name}</span>}
          </div>
        )}
        {map.cursor && (
          <div class="cursor" style={at(map.cursor)}>
            {!tiles && map.cursor.glyph && <span>{map.cursor.glyph}</span>}
          </div>
        )}
        <div ref={effects} />
      </div>
    </div>
  );
}
