// Puts Tiled's XML into the shape of its JSON, so that one reader checks both.
import { DelvekitError } from "@delvekit/core";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";

type Json = Record<string, unknown>;

const NUMBERS = /^(x|y|width|height|id|gid|firstgid|tilewidth|tileheight|tilecount|offsetx|offsety|rotation)$/;
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

function childrenOf(parent: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = parent?.children.filter((child) => child instanceof XmlElement) ?? [];
  return elements.filter((child) => name === undefined || child.name === name);
}

/** Anything else stays text, for the check to name. */
function numberOf(text: string): number | string {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
}

function propertiesOf(owner: XmlElement): Json {
  const listed = childrenOf(childrenOf(owner, "properties")[0], "property");
  return Object.fromEntries(
    listed.map((property) => {
      const { name = "", type = "string", value = property.text } = property.attributes;
      if (type === "class") return [name, propertiesOf(property)];
      if (type === "bool") return [name, value === "true"];
      return [name, /^(int|float|object)$/.test(type) ? numberOf(value) : value];
    }),
  );
}

function fieldsOf(element: XmlElement): Json {
  const fields = Object.entries(element.attributes).map(([name, text]) => {
    if (name === "visible" || name === "infinite") return [name, text !== "0" && text !== "false"];
    return [name, NUMBERS.test(name) ? numberOf(text) : text];
  });
  return { ...Object.fromEntries(fields), properties: propertiesOf(element) };
}

function cellsOf(holder: XmlElement, encoding: string | undefined): unknown {
  if (encoding === undefined)
    return childrenOf(holder, "tile").map(({ attributes }) => numberOf(attributes.gid ?? "0"));
  const text = holder.text.trim();
  return encoding === "csv" ? (text ? text.split(",") : []).map(numberOf) : text;
}

function objectOf(object: XmlElement): Json {
  const shapes = childrenOf(object).flatMap(({ name, attributes: { points } }) => {
    const pairs = points
      ?.trim()
      .split(/\s+/)
      .map((pair) => pair.split(",").map(numberOf));
    return pairs ? [[name, pairs.map(([x, y]) => ({ x, y }))]] : [];
  });
  return { ...fieldsOf(object), ...Object.fromEntries(shapes) };
}

function layersOf(parent: XmlElement): Json[] {
  return childrenOf(parent).flatMap((layer) => {
    const type = LAYER_TYPES.get(layer.name);
    if (!type) return [];
    const [data] = childrenOf(layer, "data");
    const { encoding, compression } = data?.attributes ?? {};
    const chunks = childrenOf(data, "chunk").map((chunk) => ({ ...fieldsOf(chunk), data: cellsOf(chunk, encoding) }));
    const cells = chunks.length > 0 ? { chunks } : { data: data && cellsOf(data, encoding) };
    const objects = childrenOf(layer, "object").map(objectOf);
    return { ...fieldsOf(layer), type, encoding, compression, ...cells, objects, layers: layersOf(layer) };
  });
}

function tilesetOf(tileset: XmlElement): Json {
  const image = childrenOf(tileset, "image")[0];
  return {
    ...fieldsOf(tileset),
    image: image && (image.attributes.source ?? ""),
    tiles: childrenOf(tileset, "tile").map(fieldsOf),
  };
}

/** A map, tileset or template, with its root's name as `type`. */
export function fromXml(text: string): Json {
  try {
    const root = parseXml(text).root as XmlElement;
    const type = root.name;
    if (type === "tileset") return { ...tilesetOf(root), type };
    const tilesets = childrenOf(root, "tileset").map(tilesetOf);
    if (type === "template") return { type, tileset: tilesets[0], object: childrenOf(root, "object").map(objectOf)[0] };
    return { ...fieldsOf(root), type, tilesets, layers: layersOf(root) };
  } catch (error) {
    if (error instanceof RangeError) throw new DelvekitError("the XML is nested too deeply");
    if (!(error instanceof XmlError)) throw error;
    throw new DelvekitError(`the XML is damaged or cut short: ${error.message.split("\n")[0]}`);
  }
}
