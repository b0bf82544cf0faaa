import * as v from "valibot";

// The two halves may be in different threads or origins, and the game's half runs beside code that the page has no
// reason to trust. So each message is JSON, and is checked as it arrives.

/** The most cells each way of the panel's map. Of a larger level it shows the part round the selection. */
export const CHART_SIDE = 128;

/** Characters. A report on any of the reference games, in full detail, is under a fortieth of it. */
const MAX_MESSAGE = 4_000_000;

const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const side = v.pipe(count, v.maxValue(CHART_SIDE));
const point = v.object({ x: whole, y: whole });
const words = v.string();

const tool = v.picklist(["play", "select", "spawn", "teleport", "paint"]);
const detail = v.picklist(["events", "hooks", "everything"]);

const settings = v.object({ open: v.boolean(), tool, detail, spawns: words, paints: words });

const request = v.variant("type", [
  v.object({ type: v.literal("settings"), settings }),
  v.object({ type: v.literal("select"), entity: v.optional(count), cell: v.optional(point) }),
  /** Uses the tool in hand. */
  v.object({ type: v.literal("use"), cells: v.pipe(v.array(point), v.minLength(1), v.maxLength(CHART_SIDE ** 2)) }),
  v.object({ type: v.literal("reveal") }),
  v.object({ type: v.literal("go"), to: count }),
  v.object({ type: v.literal("step"), by: v.picklist([-1, 1]) }),
  v.object({ type: v.literal("pause") }),
]);

const link = v.object({ entity: count, name: words });
const text = v.array(v.union([words, link]));
const field = v.object({ name: words, text });
const look = v.object({ glyph: words, color: words });
const named = v.object({ ...link.entries, ...look.entries });
const choice = v.object({ key: words, name: words, group: words });

const step = v.object({
  kind: v.picklist(["action", "decision", "event", "silent", "hook", "value", "check", "note", "error"]),
  name: words,
  text,
  result: text,
  /** How many like it were folded into it. */
  times: count,
  /** The entities that it is about. */
  about: v.array(count),
});

/** One thing that the rules did, with all that it caused. */
export interface Line extends v.InferOutput<typeof step> {
  inner: Line[];
}

const line: v.GenericSchema<Line> = v.object({ ...step.entries, inner: v.array(v.lazy(() => line)) });

const mind = v.object({
  state: text,
  /** Undefined in a game without `senses`. */
  sees: v.optional(v.array(v.object({ thing: named, says: words }))),
  field: v.array(point),
  lead: v.optional(point),
  decided: v.optional(v.object({ turn: count, lines: v.array(line) })),
});

const thing = v.object({
  ...named.entries,
  key: words,
  where: text,
  mind: v.optional(mind),
  stats: v.array(v.object({ name: words, total: v.number(), sum: words })),
  traits: v.array(v.object({ name: words, from: text, hooks: v.array(words) })),
  components: v.array(field),
  row: v.array(field),
});

const chart = v.object({
  ...point.entries,
  width: side,
  height: side,
  looks: v.array(v.object({ ...look.entries, layer: v.picklist(["wall", "ground", "thing"]) })),
  /** Twice an index into `looks`, and 1 more if the player sees the cell. */
  cells: v.array(count),
});

const scene = v.object({
  /** The place on the line of steps and edits, and its end. */
  at: count,
  last: count,
  turn: count,
  depth: whole,
  time: v.picklist(["turns", "running", "paused", "over"]),
  chart,
  cell: v.object({ ...point.entries, terrain: words, things: v.array(named) }),
  thing: v.optional(thing),
  /** What led to this moment. */
  cause: text,
  lines: v.array(line),
  /** How many lines were left out. */
  omitted: count,
  things: v.array(v.object({ ...named.entries, ...point.entries, group: words })),
  slices: v.array(field),
  spawns: v.array(choice),
  paints: v.array(choice),
});

const report = v.object({
  unscored: v.optional(words),
  /** What came of the latest request. */
  said: v.optional(v.object({ text: words, bad: v.boolean() })),
  /** Left out while the panel is closed, and before a game has begun. */
  scene: v.optional(scene),
});

export type Settings = v.InferOutput<typeof settings>;
export type Request = v.InferOutput<typeof request>;
export type Report = v.InferOutput<typeof report>;
export type Scene = v.InferOutput<typeof scene>;
export type Chart = v.InferOutput<typeof chart>;
export type Thing = v.InferOutput<typeof thing>;
export type Mind = v.InferOutput<typeof mind>;
export type Named = v.InferOutput<typeof named>;
export type Field = v.InferOutput<typeof field>;
export type Choice = v.InferOutput<typeof choice>;
/** Words, among which things are links. */
export type Text = v.InferOutput<typeof text>;

export const CLOSED: Settings = { open: false, tool: "select", detail: "hooks", spawns: "", paints: "" };

function read<T>(schema: v.GenericSchema<T>, message: string): T | undefined {
  try {
    return message.length > MAX_MESSAGE ? undefined : v.parse(schema, JSON.parse(message), { abortEarly: true });
  } catch {
    return undefined;
  }
}

export function readRequest(message: string): Request | undefined {
  return read(request, message);
}

export function readReport(message: string): Report | undefined {
  return read(report, message);
}
