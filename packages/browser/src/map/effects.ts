import { type Effect, hexOf, type Look } from "@delvekit/play";
import { sketch } from "../art/sketch";
import type { Extent } from "./camera";

/** A long fight reports every blow; the last few say enough. */
const MOST_EFFECTS = 12;

type Shot = Extract<Effect, { kind: "flight" }>;

/** Whether the player has asked their system for less motion. */
export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A pixel for each cell of a burst, with a clear border, stretched over those cells. */
function burstOf(cells: Shot["path"], color: string, cell: Extent): HTMLElement {
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...ys) - 1];
  const [width, height] = [Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - top];
  const context = sketch({ width, height });
  context.fillStyle = color;
  for (const { x, y } of cells) context.fillRect(x - left, y - top, 1, 1);
  Object.assign(context.canvas.style, {
    left: `${left * cell.width}px`,
    top: `${top * cell.height}px`,
    width: `${width * cell.width}px`,
    height: `${height * cell.height}px`,
  });
  return context.canvas;
}

/** Plays effects in a layer whose origin is the level's. `cell` is in CSS pixels. Each removes itself. */
export function playEffects(
  layer: HTMLElement,
  effects: readonly Effect[],
  cell: Extent,
  draw: (look: Look) => HTMLElement,
): void {
  const still = wantsStillness();
  const place = ({ x, y }: { x: number; y: number }): string => `${x * cell.width}px ${y * cell.height}px`;
  const play = (kind: string, mark: HTMLElement, color: string, frames: Keyframe[], timing: EffectTiming): void => {
    mark.className = `effect ${kind}`;
    mark.style.color = color;
    layer.append(mark);
    mark.animate(frames, timing).onfinish = (): void => mark.remove();
  };
  const label = (textContent: string): HTMLElement => Object.assign(document.createElement("div"), { textContent });
  // A blow shows when the shot before it has landed.
  let delay = 0;
  for (const effect of effects.filter(({ kind }, i) => kind === "flight" || i >= effects.length - MOST_EFFECTS)) {
    if (effect.kind === "flight") {
      const { path, look, burst = [] } = effect;
      const color = hexOf(look.color);
      const frames = still ? [] : path.map((point) => ({ translate: place(point), opacity: 1 }));
      delay = frames.length > 0 ? Math.min(400, 60 + 30 * frames.length) : 0;
      if (delay)
        play("flight", draw({ ...look, category: "projectile" }), color, [...frames, ...frames.slice(-1)], {
          duration: delay,
        });
      const glow = (still ? [0.4, 0.4] : [0.3, 0.9, 0.5, 0.2, 0]).map((opacity) => ({ opacity }));
      if (burst.length > 0) play("burst", burstOf(burst, color, cell), color, glow, { duration: 420, delay });
      continue;
    }
    const color = hexOf(effect.color, "#ff6b5e");
    const from = { translate: place(effect.at), opacity: 1 };
    const to = still ? from : { translate: place({ x: effect.at.x, y: effect.at.y - 1 }), opacity: 0 };
    if (!still) play("flash", label(""), color, [from, { ...from, opacity: 0 }], { duration: 260, delay });
    if (effect.text) play("figure", label(effect.text), color, [from, to], { duration: 750, delay, easing: "ease-in" });
    if (!still) delay += 70;
  }
}
