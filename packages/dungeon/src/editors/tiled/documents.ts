// What Tiled's files hold, in the shape of its JSON. Fields that a level has no use for pass unread.
import {
  checkData,
  DelvekitError,
  decodeText,
  type FileContents,
  integer,
  type Problem,
  type Schema,
} from "@delvekit/core";
import * as v from "valibot";
import { quoted } from "../places";
import type { Properties } from "./map";
import { fromXml } from "./xml";

/** A file's text, its bytes in UTF-8, or its parsed JSON. */
export type Contents = string | Uint8Array | ArrayBuffer | object;

export const MAX_SIDE = 4096;
const MAX_FILE_LENGTH = 32 * 2 ** 20;

const text = v.optional(v.string(), "");
const pixels = v.pipe(v.number(), v.finite());
const side = integer(1, MAX_SIDE);
const gid = integer(0, 2 ** 32 - 1);
/** Checked where it is read, by what knows the place better or does it faster. */
const list = v.custom<unknown[]>(Array.isArray, "expected a list");
const data = v.union([v.string(), list]);
const points = v.optional(v.array(v.object({ x: pixels, y: pixels })));

/** JSON has had a list since Tiled 1.2, and a record before. */
const properties = v.pipe(
  v.optional(
    v.union([
      v.array(v.object({ name: v.string(), value: v.unknown() })),
      v.custom<Properties>((given) => given instanceof Object && !Array.isArray(given)),
    ]),
    [],
  ),
  v.transform(
    (given): Properties =>
      Array.isArray(given) ? Object.fromEntries(given.map(({ name, value }) => [name, value])) : given,
  ),
);

/** Tiled 1.9 writes `class` where earlier and later versions write `type`. */
const classed = { class: text, type: text, properties };

export const tilesetSchema = v.object({
  name: text,
  tilecount: v.optional(integer(0)),
  image: v.optional(v.string()),
  objectalignment: text,
  tiles: v.optional(v.array(v.object({ id: integer(0), ...classed })), []),
});

const tilesetEntry = v.looseObject({ firstgid: integer(1), source: v.optional(v.string()) });

export const objectSchema = v.object({
  ...classed,
  id: v.optional(integer(0), 0),
  name: text,
  x: v.optional(pixels, 0),
  y: v.optional(pixels, 0),
  width: v.optional(pixels, 0),
  height: v.optional(pixels, 0),
  rotation: v.optional(pixels, 0),
  gid: v.optional(gid),
  template: v.optional(v.string()),
  polygon: points,
  polyline: points,
});

export const templateSchema = v.object({ tileset: v.optional(tilesetEntry), object: v.looseObject({}) });

export const layerSchema = v.object({
  type: v.picklist(["tilelayer", "objectgroup", "imagelayer", "group"]),
  name: text,
  visible: v.optional(v.boolean(), true),
  properties,
  offsetx: v.optional(pixels, 0),
  offsety: v.optional(pixels, 0),
  encoding: v.optional(v.picklist(["csv", "base64"])),
  compression: v.optional(v.picklist(["", "zlib", "gzip", "zstd"]), ""),
  data: v.optional(data),
  chunks: v.optional(v.array(v.object({ x: integer(), y: integer(), width: side, height: side, data })), []),
  objects: v.optional(list, []),
  layers: v.optional(list, []),
});

export const mapSchema = v.object({
  orientation: v.optional(v.string(), "orthogonal"),
  infinite: v.optional(v.boolean(), false),
  width: integer(0),
  height: integer(0),
  tilewidth: integer(1),
  tileheight: integer(1),
  properties,
  tilesets: v.optional(v.array(tilesetEntry), []),
  layers: list,
});

export type MapData = v.InferOutput<typeof mapSchema>;
export type LayerData = v.InferOutput<typeof layerSchema>;
export type ObjectData = v.InferOutput<typeof objectSchema>;
export type TilesetData = v.InferOutput<typeof tilesetSchema>;
export type TilesetEntry = v.InferOutput<typeof tilesetEntry>;

export function checked<T>(schema: Schema<T>, given: unknown): T {
  const problems: Problem[] = [];
  const result = checkData(schema, given, [], problems);
  if (problems.length > 0) throw new DelvekitError(problems.slice(0, 5));
  return result as T;
}

function fromJson(source: string): Record<string, unknown> {
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new DelvekitError(`the JSON is damaged or cut short: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
}

function parse(contents: FileContents, type: string): Record<string, unknown> {
  if ((typeof contents === "string" ? contents.length : contents.byteLength) > MAX_FILE_LENGTH)
    throw new DelvekitError(`it is larger than the limit of ${MAX_FILE_LENGTH / 2 ** 20} MB`);
  const source = decodeText(contents).trim();
  if (source.startsWith("<")) return fromXml(source);
  if (source.startsWith("{")) return fromJson(source);
  throw new DelvekitError(`this is not a Tiled ${type}: it is ${source ? "neither XML nor JSON" : "empty"}`);
}

/** The data in a file of either format, which must be of some type. */
export function parseDocument(contents: Contents, type: "map" | "tileset" | "template"): unknown {
  const unparsed = typeof contents === "string" || "byteLength" in Object(contents);
  const document = unparsed ? parse(contents as string | Uint8Array, type) : Object(contents);
  if ((document.type ?? type) !== type)
    throw new DelvekitError(`this is not a Tiled ${type}, but a ${quoted(document.type)}`);
  return document;
}
