import { hexOf, type MapView, type Theme } from "@delvekit/play";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { terrainOf } from "./tiles";

const TONES: Readonly<Record<string, string>> = {
  floor: "#62657c",
  passage: "#756250",
  wall: "#22242f",
  door: "#c8955f",
  grass: "#4f8440",
};

/** The whole level in small, a pixel to a cell, for when the window shows only a part. */
export function Overview({ map, theme }: { map: MapView; theme: Theme["style"] }): VNode {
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
  const scale = Math.max(1, Math.floor(Math.min(240 / map.width, 80 / map.height)));
  // Near a field's edge the camera stops, and the player could walk under it.
  const side = theme === "meadow" && map.focus.x - map.x > 0.75 * map.width ? "left" : "right";
  const style = { width: `${map.width * scale}px`, [side]: "10px" };
  return <canvas class="overview" ref={canvas} width={map.width} height={map.height} style={style} />;
}
