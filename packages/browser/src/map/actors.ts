import type { Look, MapView, View } from "@delvekit/play";
import type { Art } from "../art/art";
import { MARGIN } from "./camera";
import { drawThing, type TileStyle } from "./tiles";

const MOST_PICTURES = 500;

/** How far an attacker leans toward its target, in cells. */
const LUNGE = 0.3;

/** When a step's motion began, and how long it takes, in milliseconds. */
export interface Motion {
  readonly start: number;
  readonly ms: number;
}

/** The share of a motion that is still to come. It eases out, as `EASING` does. */
export function remaining({ start, ms }: Motion, time: number): number {
  return ms > 0 ? Math.max(0, 1 - (time - start) / ms) ** 2 : 0;
}

export const EASING = "cubic-bezier(0.333, 0.667, 0.667, 1)";

interface Actor {
  readonly id: number | undefined;
  readonly look: Look;
  readonly size: number;
  readonly x: number;
  readonly y: number;
  /** Where it is drawn as the motion begins, in cells from where it stands. */
  dx: number;
  dy: number;
  readonly pictures: Map<number, HTMLCanvasElement>;
}

/** The things in sight. They are drawn over the ground and the light, and glide from where they last were. */
export class Actors {
  /** Whether any has an animated sprite, and whether any is in motion. */
  animated = false;
  moving = false;
  private cast: Actor[] = [];
  private steps = 0;
  private motion: Motion = { start: 0, ms: 0 };
  private readonly pictures = new Map<string, Actor["pictures"]>();

  constructor(
    private readonly art: Art,
    private readonly style: TileStyle,
  ) {}

  place({ steps, events = [] }: View, map: MapView, motion: Motion): void {
    if (this.pictures.size > MOST_PICTURES) this.pictures.clear();
    const fresh = motion !== this.motion;
    const left = fresh ? remaining(this.motion, motion.start) : 1;
    const before = new Map(this.cast.map((actor) => [actor.id, actor]));
    const ids = new Map(map.things?.map(({ id, x, y, size = 1 }) => [`${x} ${y} ${size}`, id]));
    const cast = new Map<string, Actor>();
    map.cells.forEach((entry, at) => {
      const { thing: look, part, remembered } = map.palette[entry] ?? {};
      if (!look || remembered) return;
      const size = part?.size ?? 1;
      const x = map.x + (at % map.width) - (part?.x ?? 0);
      const y = map.y + Math.floor(at / map.width) - (part?.y ?? 0);
      const spot = `${x} ${y} ${size}`;
      const id = ids.get(spot);
      const old = id === undefined ? undefined : before.get(id);
      const near = old && Math.max(Math.abs(old.x - x), Math.abs(old.y - y)) <= MARGIN;
      const [dx, dy] = near ? [old.x + old.dx * left - x, old.y + old.dy * left - y] : [0, 0];
      const key = JSON.stringify([look, size]);
      const pictures = this.pictures.get(key) ?? new Map();
      this.pictures.set(key, pictures);
      cast.set(spot, { id, look, size, x, y, dx, dy, pictures });
    });
    this.cast = [...cast.values()];
    for (const { attacker, target } of fresh ? events.map(({ roles }) => roles) : []) {
      const actor = attacker && this.cast.find(({ id }) => id === attacker.id);
      if (!actor || !target?.at) continue;
      actor.dx = LUNGE * Math.sign(target.at.x - actor.x);
      actor.dy = LUNGE * Math.sign(target.at.y - actor.y);
    }
    // What moves passes over what lies still.
    const rank = ({ dx, dy, size }: Actor): number => (size > 1 ? 0 : dx || dy ? 2 : 1);
    this.cast.sort((a, b) => rank(a) - rank(b));
    [this.motion, this.steps] = [motion, steps];
  }

  draw(context: CanvasRenderingContext2D, map: MapView, time: number, clock: number): void {
    const { style, art } = this;
    const left = remaining(this.motion, time);
    this.animated = this.moving = false;
    for (const { look, size, x, y, dx, dy, pictures } of this.cast) {
      const bitmap = style.tiles ? art.bitmap(look) : undefined;
      // Each step to a side changes the parity of x + y, so frames alternate as a creature walks and rest when it does.
      const step = style.tiles && look.facing ? (look.facing.length === 1 ? x + y : this.steps) & 1 : 0;
      const frame = bitmap?.pick({ time: clock }) ?? step;
      const picture = pictures.get(frame) ?? drawThing(style, art, look, size, frame);
      pictures.set(frame, picture);
      this.animated ||= !!bitmap?.ms;
      this.moving ||= left > 0 && (dx !== 0 || dy !== 0);
      const [column, row] = [x - map.x + dx * left, y - map.y + dy * left];
      context.drawImage(picture, Math.round(column * style.width), Math.round(row * style.height));
    }
  }
}
