import * as v from "valibot";
import type { World } from "../world";
import { type Entity, type FieldInputs, type Fields, type FieldValues, integer, ref, type Schema } from "./schemas";
import { type Token, token } from "./tokens";

/** What a kind is to the player. It sets what is drawn over what, in this order from the top. */
export type Category =
  "player" | "monster" | "projectile" | "item" | "gold" | "stairs" | "trap" | "feature" | "terrain";

const COLORS = ["red", "green", "yellow", "blue", "magenta", "cyan", "white", "gray", "brown", "orange"] as const;

/** A colour that every front end has, or `#rrggbb`. */
export type Color = (typeof COLORS)[number] | `#${string}`;

/** The schema of a `Color`. */
export const colorSchema = v.pipe(
  v.string(),
  v.regex(new RegExp(`^(${COLORS.join("|")}|#[0-9a-fA-F]{6})$`), `expected #rrggbb or one of ${COLORS.join(", ")}`),
) as unknown as v.GenericSchema<Color>;

function words(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.maxLength(maxLength, `must be at most ${maxLength} characters`),
    v.check((text) => !/\p{Cc}/u.test(text), "must not hold control characters"),
  );
}

/** One character as a reader counts them: a flag, or a sign with its accents, skin tone and joined emoji. */
const GLYPH = /^(\p{RI}{2}|\P{C}([\p{M}\p{EMod}]|\u200d\p{ExtPict}){0,9})$/u;

/** The schema of a glyph. */
export const glyphSchema: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.check((glyph) => GLYPH.test(glyph), "expected one printable character"),
);

const lookFields = {
  /** What the player calls it; the id when left out. */
  name: v.optional(words(80)),
  about: v.optional(words(400)),
  glyph: glyphSchema,
  color: v.optional(colorSchema),
  /** The colour of its cell, behind the glyph. */
  background: v.optional(colorSchema),
  /** The name of a picture, for front ends that draw tiles. */
  sprite: v.optional(v.string()),
  /** Whether it keeps others out of its cell. Players and monsters do unless they say otherwise. */
  solid: v.optional(v.boolean()),
};

/** The fields that every kind of entity has, for a table of other rows that shares some of them. */
export const kindFields = {
  ...lookFields,
  hp: v.optional(integer(1, 1e9)),
  /** The same as `hp` when left out; null for no maximum. */
  maxHp: v.optional(v.nullable(integer(1, 1e9))),
  stats: v.optional(v.record(ref("stats"), integer(-1e9, 1e9))),
  traits: v.optional(v.array(ref("traits"))),
  /** Traits that it gives to whoever has it equipped. */
  grants: v.optional(v.array(ref("traits"))),
};

const terrainFields = {
  ...lookFields,
  /** Whether it blocks sight; the same as `solid` when left out. */
  opaque: v.optional(v.boolean()),
  /** The terrain that the player takes it for, as a secret door passes for a wall. */
  looksLike: v.optional(ref("terrain")),
};

/** The fields that every kind of entity has. */
export type KindRow = FieldValues<typeof kindFields>;

/** The fields that every kind of terrain has. */
export type TerrainRow = FieldValues<typeof terrainFields>;

/** Named rows of data, which mods can change. Rules read them through `world.row`, never from here. */
export interface Table<Row = unknown> extends Token<"table"> {
  /** What one row is called in messages: `no item "bnoe"`. */
  readonly noun: string;
  readonly schema: Schema<Row>;
  readonly rows: Readonly<Record<string, unknown>>;
  /** Set for tables of entities and of terrain. */
  readonly category: Category | undefined;
  spawned?(world: World, entity: Entity, row: Row): void;
}

/** One row of a table, as a game in progress sees it. */
export interface Kind<Row = KindRow> {
  /** `"monsters.orc"`: the name that saves and events use. */
  readonly key: string;
  readonly table: string;
  readonly id: string;
  readonly name: string;
  readonly category: Category | undefined;
  readonly row: Row;
  /** How many cells wide and high it is, if its row says. */
  readonly size?: number;
}

/** A kind, with what follows from those fields of its row that belong to rules. */
export interface RuledKind extends Kind {
  readonly ruled?: Readonly<Record<string, unknown>>;
  /** Names of traits. */
  readonly implied?: readonly string[];
}

/** The shape and rows of a table. */
export interface TableDefinition<F extends Fields, Standard extends Fields = Record<never, never>> {
  /** What one row is called; the table's name less a final "s" when left out. */
  readonly noun?: string;
  readonly fields?: F;
  readonly rows: Readonly<Record<string, NoInfer<FieldInputs<F & Standard>>>>;
}

interface Pictured {
  /** Whether each of these rows that names no `sprite` has its id for one. */
  readonly pictured?: boolean;
}

function define<Row>(
  name: string,
  category: Category | undefined,
  standard: Fields,
  { noun, fields, rows: given, pictured }: Pictured & { noun?: string; fields?: Fields; rows: Table["rows"] },
): Table<Row> {
  const withSprite = ([sprite, row]: [string, unknown]): [string, object] => [sprite, { sprite, ...(row as object) }];
  const rows = pictured ? Object.fromEntries(Object.entries(given).map(withSprite)) : given;
  const schema = v.strictObject({ ...standard, ...fields }) as Schema as Schema<Row>;
  const singular = noun ?? name.replace(/(hero)es$|s$/, "$1");
  return Object.assign(token("table", name), { noun: singular, schema, rows, category });
}

/** Declares a table of plain data, such as upgrades or loot. */
export function table<F extends Fields>(name: string, definition: TableDefinition<F>): Table<FieldValues<F>> {
  return define(name, undefined, {}, definition);
}

/** Declares a table of things that can be spawned. `spawned` finishes each new one, after its health is set. */
export function kinds<F extends Fields = Record<never, never>>(
  name: string,
  definition: TableDefinition<F, typeof kindFields> &
    Pictured & {
      readonly category: Exclude<Category, "terrain">;
      readonly spawned?: (world: World, entity: Entity, row: NoInfer<KindRow & FieldValues<F>>) => void;
    },
): Table<KindRow & FieldValues<F>> {
  return { ...define(name, definition.category, kindFields, definition), spawned: definition.spawned };
}

/** Declares the table `terrain`: what the cells of a map are made of. A ruleset has exactly one. */
export function terrain<F extends Fields = Record<never, never>>(
  definition: TableDefinition<F, typeof terrainFields> & Pictured,
): Table<TerrainRow & FieldValues<F>> {
  return define("terrain", "terrain", terrainFields, definition);
}

/** Whether a kind is that of a monster or of the player. */
export function isCreature({ category }: Pick<Kind, "category">): boolean {
  return category === "monster" || category === "player";
}
