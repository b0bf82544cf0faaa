import type { MapView, View } from "@delvekit/play";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useScreen } from "../context";
import { EASING, type Motion, remaining } from "./actors";
import { type Extent, type Framing, MARGIN, originOf } from "./camera";
import { cellAt, describeMap } from "./describe";
import { playEffects, wantsStillness } from "./effects";
import { Renderer } from "./renderer";
import { drawThing } from "./tiles";
import { usePointer } from "./use-pointer";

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

/** Milliseconds for a glide. In real time the next step may be only 50 away. */
const GLIDE_MS = { turns: 130, ticking: 70 };

/** A glide starts this far along, so that the frame after a key already shows the move. */
const HEAD_START_MS = 16;

const AT_REST: Motion = { start: 0, ms: 0 };

/** The map under a following camera, with its cursor, effects and the name of what is pointed at. */
export function Stage({ view, map, framing, cell }: StageProps): VNode {
  const { art, loaded } = useScreen();
  const canvas = useRef<HTMLCanvasElement>(null);
  const level = useRef<HTMLDivElement>(null);
  const effects = useRef<HTMLDivElement>(null);
  const renderer = useRef<Renderer | undefined>(undefined);
  const [font, setFont] = useState("monospace");
  const [fontsLoaded, setFontsLoaded] = useState(0);
  const { pointed, forget, handlers } = usePointer(map);
  const { pixelRatio, tiles, theme } = framing;
  const origin = originOf(framing, cell, map);
  const before = useRef({ origin, steps: view.steps, motion: AT_REST, slip: { x: 0, y: 0 } });
  const css = { width: cell.width / pixelRatio, height: cell.height / pixelRatio };

  const lit = !!map.light;
  const style = useMemo(
    () => ({ ...cell, tiles, characters: map.cellWidth, theme, font, lit }),
    [cell.width, cell.height, tiles, map.cellWidth, theme, font, lit, fontsLoaded, art, loaded],
  );

  useLayoutEffect(() => {
    const family = getComputedStyle(canvas.current as HTMLCanvasElement).fontFamily;
    setFont(family);
    // A canvas neither fetches a web font nor redraws when one arrives.
    document.fonts.load(`16px ${family}`).then(
      () => setFontsLoaded(1),
      () => {},
    );
  }, []);

  useLayoutEffect(() => {
    renderer.current = new Renderer(canvas.current as HTMLCanvasElement, art, style);
    return () => renderer.current?.stop();
  }, [style]);

  useLayoutEffect(() => {
    const last = before.current;
    let { motion, slip } = last;
    if (view.steps !== last.steps) {
      // A vintage screen has no half cells.
      const jumps = wantsStillness() || (theme === "console" && !tiles);
      motion = {
        start: performance.now() - HEAD_START_MS,
        ms: jumps ? 0 : GLIDE_MS[view.ticking ? "ticking" : "turns"],
      };
      const left = remaining(last.motion, motion.start);
      slip = { x: last.origin.x + slip.x * left - origin.x, y: last.origin.y + slip.y * left - origin.y };
      // Any farther, and cells that were never drawn would show.
      if (Math.abs(slip.x) > MARGIN * cell.width || Math.abs(slip.y) > MARGIN * cell.height) slip = { x: 0, y: 0 };
      const element = level.current as HTMLElement;
      for (const animation of element.getAnimations()) animation.cancel();
      const frames = { translate: [`${slip.x / pixelRatio}px ${slip.y / pixelRatio}px`, "0 0"] };
      if (motion.ms && (slip.x || slip.y))
        element.animate(frames, { duration: motion.ms, easing: EASING }).startTime = motion.start;
      playEffects(effects.current as HTMLElement, view.effects, css, (look) => drawThing(style, art, look, 1, 0));
    }
    renderer.current?.show(view, map, motion);
    if (origin.x !== last.origin.x || origin.y !== last.origin.y) forget();
    before.current = { origin, steps: view.steps, motion, slip };
  }, [map, view.steps, style, origin.x, origin.y]);

  const at = ({ x, y }: Spot): Record<string, string> => ({ left: `${x * css.width}px`, top: `${y * css.height}px` });
  const under = pointed && cellAt(map, pointed.x, pointed.y);
  const name =
    !view.dialog?.about && ((pointed && view.tip?.lines.join("\n")) || (under?.thing ?? under?.veil?.look)?.name);
  // A tip opens toward the middle of the window, where there is room for it.
  const share = (axis: keyof Spot, side: keyof Extent): number =>
    (origin[axis] + (pointed?.[axis] ?? 0) * cell[side]) / pixelRatio / framing.stage[side];
  const leaning = `${share("y", "height") > 0.5 ? "above" : ""} ${share("x", "width") > 0.66 ? "west" : share("x", "width") < 0.33 ? "east" : ""}`;
  const described = useMemo(() => describeMap(map, view), [map]);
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
        aria-label={described}
        style={{ ...at(map), width: `${map.width * css.width}px`, height: `${map.height * css.height}px` }}
        {...handlers}
      />
      <div class="marks" aria-hidden="true">
        {tiles && theme === "dungeon" && !lit && art.sheets.length === 0 && <div class="torch" style={at(map.focus)} />}
        {pointed && (
          <div class={`pointed ${leaning}`} style={at(pointed)}>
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
