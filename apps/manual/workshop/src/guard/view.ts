// All that the page will draw of an untrusted view. No field is an address or markup: a sprite or a sound is only a name
// to look up among the page's own, and all words become text nodes. The bounds keep the cost of drawing small.
import type { Color } from "@delvekit/core";
import { directions, type Point } from "@delvekit/grid";
import type { View } from "@delvekit/play";
import * as v from "valibot";
import { list, text, whole } from "./read";

/** The most cells each way that a front end ever asks for. */
const SIDE = 512;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(whole, v.minValue(least), v.maxValue(most));

/** The last few of a list of passing things, of which a large blast may well make more. */
function last<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  const cut = v.transform((items: unknown) => (Array.isArray(items) ? items.slice(-most) : items));
  return v.pipe(v.unknown(), cut, v.array(item));
}

/** A burst is drawn on a canvas that spans all its cells. */
function spansLittle(cells: Point[]): boolean {
  const [first] = cells;
  return !first || cells.every(({ x, y }) => Math.abs(x - first.x) <= 64 && Math.abs(y - first.y) <= 64);
}

const { optional, object, picklist } = v;
const flag = optional(v.boolean());
const name = text(500);
const words = text(10_000);
/** A word or hex digits, and so never a piece of a style sheet. Any other is drawn in the usual colour. */
const color = v.fallback(
  optional(v.custom<Color>((value) => typeof value === "string" && /^#?[a-z0-9]{1,12}$/i.test(value))),
  undefined,
);
const direction = picklist(directions());
const side = picklist(["top", "bottom", "left", "right"]);
const xy = { x: between(-1e6, 1e6), y: between(-1e6, 1e6) };
const point = object(xy);
const cells = list(point, 10_000);
const burst = v.fallback(optional(v.pipe(cells, v.check(spansLittle))), undefined);
const size = between(1, 16);

const look = object({
  name,
  glyph: text(32),
  color,
  background: color,
  sprite: optional(name),
  category: optional(
    picklist(["player", "monster", "projectile", "item", "gold", "stairs", "trap", "feature", "terrain"]),
  ),
  solid: flag,
  facing: optional(direction),
  inverse: flag,
});

const cell = object({
  ground: optional(look),
  thing: optional(look),
  part: optional(object({ ...xy, size })),
  veil: optional(object({ look, density: v.pipe(v.number(), v.minValue(0), v.maxValue(1)), glows: flag })),
  restyled: optional(object({ glyph: v.boolean(), color: v.boolean() })),
  remembered: flag,
});

/** Checked in one pass, since there is a number for each cell. */
const numbers = v.custom<number[]>(
  (value) => Array.isArray(value) && value.every(Number.isInteger),
  "not whole numbers",
);

const map = v.pipe(
  object({
    ...xy,
    width: between(1, SIDE),
    height: between(1, SIDE),
    bounds: object({ ...xy, width: between(1, 1e6), height: between(1, 1e6) }),
    focus: point,
    cellWidth: between(1, 8),
    unknown: look,
    palette: list(cell, 4000),
    cells: numbers,
    things: optional(list(object({ ...xy, id: whole, look, size: optional(size) }), 4000)),
    light: optional(numbers),
    highlights: optional(list(object({ kind: picklist(["path", "area"]), cells, color }), 32)),
    cursor: optional(object({ ...xy, glyph: optional(text(32)) })),
  }),
  v.check(
    ({ width, height, cells, light = cells, palette }) =>
      cells.length === width * height &&
      light.length === cells.length &&
      cells.every((entry) => entry >= 0 && entry < palette.length),
    "its cells do not fit its size and palette",
  ),
);

const item = object({
  label: optional(name),
  text: words,
  color,
  sprite: optional(name),
  look: optional(look),
  // JSON has null for the result of a division by zero.
  meter: v.fallback(optional(object({ value: v.number(), max: v.number() })), undefined),
  alignRight: flag,
});

const panel = v.pipe(
  object({
    side,
    title: optional(name),
    portrait: optional(look),
    rows: list(list(item, 100), 300),
    width: optional(whole),
    list: flag,
    hint: flag,
  }),
  v.check(({ rows }) => rows.flat().length <= 500, "more than 500 items"),
);

const choice = object({
  id: name,
  key: name,
  label: words,
  detail: optional(words),
  look: optional(look),
  disabled: flag,
  unlisted: flag,
  unsuited: flag,
});

const field = object({
  name,
  label: name,
  kind: picklist(["text", "number", "flag", "select", "confirm"]),
  value: words,
  choices: optional(list(choice, 100)),
  suggestions: optional(list(name, 100)),
  error: optional(words),
});

const commands = list(
  object({
    id: whole,
    label: name,
    keys: list(name, 32),
    direction: optional(direction),
    primary: flag,
    terminalOnly: flag,
  }),
  300,
);

/** Each of its entries is sought in every line. */
const keyless = v.pipe(
  v.record(name, name),
  v.check((entries) => Object.keys(entries).length <= 100, "more than 100"),
);

const dialog = object({
  id: whole,
  style: picklist(["line", "box", "page"]),
  title: optional(words),
  lines: list(words, 2000),
  about: optional(whole),
  preformatted: flag,
  highlight: optional(whole),
  choices: list(choice, 500),
  columns: optional(whole),
  aims: optional(picklist(["direction", "cell"])),
  anyKey: flag,
  sudden: flag,
  commands: optional(commands),
  fields: optional(list(field, 32)),
  focus: optional(whole),
  preview: optional(panel),
  error: optional(words),
  cancellable: v.boolean(),
});

const effect = v.variant("kind", [
  object({ kind: v.literal("hit"), at: point, text: optional(name), color }),
  object({ kind: v.literal("flight"), path: last(point, 200), look, burst }),
]);

const role = v.nullable(object({ id: whole, look, at: optional(point) }));

const view: v.GenericSchema<unknown, View> = object({
  game: object({
    id: name,
    title: name,
    theme: object({ style: picklist(["console", "dungeon", "meadow"]), accent: color, tiles: flag }),
  }),
  seed: v.nullable(name),
  steps: whole,
  map: v.nullable(map),
  panels: list(panel, 12),
  log: object({
    side,
    rows: whole,
    history: flag,
    label: optional(name),
    more: flag,
    fold: flag,
    messages: last(object({ id: whole, text: words, color }), 500),
    current: whole,
  }),
  dialog: v.nullable(dialog),
  tip: optional(object({ ...xy, lines: list(words, 100) })),
  words: optional(v.record(name, name)),
  commands,
  typing: v.nullable(words),
  count: optional(whole),
  keyless: optional(keyless),
  effects: last(effect, 24),
  sounds: optional(last(object({ name, at: optional(point) }), 6)),
  // The page reads only who took part.
  events: optional(last(object({ type: name, roles: v.record(name, role), data: object({}) }), 200)),
  notice: v.nullable(words),
  ticking: v.boolean(),
  takesInterrupt: v.boolean(),
  closed: v.boolean(),
});

/** What `serveSession` sends. */
export const reply = object({ view, done: whole });
