import type { Extent } from "../map/camera";

/** A new canvas, to draw on. It stands alone, so that sheets, which load on demand, share no other code with the page. */
export function sketch({ width, height }: Extent): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  ) as CanvasRenderingContext2D;
}
