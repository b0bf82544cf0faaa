import { hexOf, type MapView } from "@delvekit/play";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../frame";
import { originOf } from "./camera";
import { terrainOf } from "./tiles";

const TONES: Readonly<Record<string, string>> = {
  floor: "#62657c",
  passage: "#756250",
  wall: "#22242f",
  door: "#c8955f",
  grass: "#4f8440",
};

/** Pixels from the window's edge to the far side of the picture, beyond its own width. */
const INSET = 20;

/** The whole level in small, a pixel to a cell, for when the window shows only a part. */
export function Overview({ map, frame: { framing, cell, view } }: { map: MapView; frame: Frame }): VNode {
  const { theme, stage, pixelRatio } = framing;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const tones = map.palette.map((cell) => {
      if (cell.thing) return cell.thing.category === "player" ? "#ffffff" : hexOf(cell.thing.color);
      if (cell.veil) return hexOf(cell.veil.look.color);
      if (cell.ground?.background) return hexOf(cell.ground.background);
      return TONES[terrainOf(cell, map.unknown, theme)];
    });
    context.clearRect(0, 0, map.width, map.height);
    for (const [at, entry] of map.cells.entries()) {
      const tone = tones[entry];
      if (tone === undefined) continue;
      context.fillStyle = tone;
      context.fillRect(at % map.width, Math.floor(at / map.width), 1, 1);
    }
  }, [map, theme]);
  const fits = Math.min(Math.min(240, stage.width * 0.28) / map.width, Math.min(80, stage.height * 0.25) / map.height);
  const scale = fits > 1 ? Math.floor(fits) : fits;
  // Near a level's edge the camera stops, and the player or their cursor could come under it.
  const shown = view.map ?? map;
  const across = originOf(framing, cell, shown).x + (shown.cursor ?? shown.focus).x * cell.width;
  const side = (across + cell.width) / pixelRatio > stage.width - map.width * scale - INSET ? "left" : "right";
  const style = { width: `${map.width * scale}px`, [side]: "10px" };
  return <canvas class="overview" ref={canvas} width={map.width} height={map.height} style={style} />;
}
