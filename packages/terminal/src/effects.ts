import type { Effect, View } from "@delvekit/play";
import type { Mark } from "./layout/map";

const FLASH_MS = 110;
const FLIGHT_MS = { perCell: 22, most: 260 };

function flightTime(effect: Effect): number {
  return effect.kind === "hit" ? 0 : Math.min(FLIGHT_MS.most, effect.path.length * FLIGHT_MS.perCell);
}

function duration(effect: Effect): number {
  return flightTime(effect) + (effect.kind === "hit" || effect.burst?.length ? FLASH_MS : 0);
}

/** Plays each step's effects once. They never hold up a key. */
export class Effects {
  private steps: number | undefined;
  private playing: { readonly effect: Effect; readonly start: number }[] = [];

  /** The cells to draw otherwise at this time, in milliseconds. While there are any, the caller should ask again soon. */
  marks(view: View, now: number): Mark[] {
    if (view.steps !== this.steps) {
      // A new turn has moved things on, so only in real time does an effect outlive its step.
      if (!view.ticking) this.playing = [];
      if (this.steps !== undefined) this.playing.push(...view.effects.map((effect) => ({ effect, start: now })));
      this.steps = view.steps;
    }
    this.playing = this.playing.filter(({ effect, start }) => now - start < duration(effect));
    return this.playing.flatMap(({ effect, start }): Mark[] => {
      if (effect.kind === "hit") return [{ ...effect.at, color: effect.color }];
      const { path, look, burst = [] } = effect;
      const cell = path[Math.floor(((now - start) / flightTime(effect)) * path.length)];
      return cell ? [{ ...cell, look }] : burst.map((at) => ({ ...at, color: look.color }));
    });
  }
}
