import type { Size } from "@delvekit/grid";
import type { View } from "./view";

/** Several front ends, each with a map and an overview, may ask in turn. A window that is dragged asks for many. */
const MOST_ROOMS = 8;

function equal(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => key in b && equal(value, (b as Record<string, unknown>)[key]))
  );
}

/** Keeps a view, and each of its fields, the same object for as long as it says the same. */
export class SteadyViews {
  private readonly latest = new Map<string, View>();

  steady(room: Size | undefined, fresh: View): View {
    const key = `${room?.width} ${room?.height}`;
    const before = this.latest.get(key);
    let view = fresh;
    if (before) {
      const fields = Object.keys(fresh) as (keyof View)[];
      const kept = fields.filter((field) => equal(fresh[field], before[field]));
      const same = kept.length === fields.length && fields.length === Object.keys(before).length;
      view = same ? before : { ...fresh, ...Object.fromEntries(kept.map((field) => [field, before[field]])) };
    }
    this.latest.delete(key);
    this.latest.set(key, view);
    if (this.latest.size > MOST_ROOMS) this.latest.delete(this.latest.keys().next().value as string);
    return view;
  }
}
