import type { Effect } from "@delvekit/play";
import { hexOf } from "../colors";
import type { Extent } from "./camera";

/** A long fight reports every blow; the last few say enough. */
const MOST_EFFECTS = 8;

/** Whether the player has asked their system for less motion. */
export function wantsStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Plays effects in a layer whose origin is the level's. `cell` is in CSS pixels. Each removes itself. */
export function playEffects(layer: HTMLElement, effects: readonly Effect[], cell: Extent): void {
  const still = wantsStillness();
  const place = ({ x, y }: { x: number; y: number }): string => `${x * cell.width}px ${y * cell.height}px`;
  const play = (kind: string, text: string, color: string, frames: Keyframe[], timing: EffectTiming): void => {
    const mark = Object.assign(document.createElement("div"), { className: `effect ${kind}`, textContent: text });
    mark.style.color = color;
    layer.append(mark);
    mark.animate(frames, timing).onfinish = (): void => mark.remove();
  };
  for (const [i, effect] of effects.slice(-MOST_EFFECTS).entries()) {
    if (effect.kind === "flight") {
      if (still || effect.path.length === 0) continue;
      const frames = effect.path.map((point) => ({ translate: place(point), opacity: 1 }));
      const duration = Math.min(400, 60 + 30 * frames.length);
      play("flight", effect.look.glyph, hexOf(effect.look.color), [...frames, ...frames.slice(-1)], { duration });
      continue;
    }
    const color = hexOf(effect.color, "#ff6b5e");
    const from = { translate: place(effect.at), opacity: 1 };
    const to = still ? from : { translate: place({ x: effect.at.x, y: effect.at.y - 1 }), opacity: 0 };
    const delay = still ? 0 : i * 110;
    if (!still) play("flash", "", color, [from, { ...from, opacity: 0 }], { duration: 260, delay });
    if (effect.text) play("figure", effect.text, color, [from, to], { duration: 750, delay, easing: "ease-in" });
  }
}
