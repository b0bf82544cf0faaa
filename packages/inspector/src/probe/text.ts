import type { Entity, Kind, Schema, WorldView } from "@delvekit/core";
import { mapEntities } from "@delvekit/core/testing";
import { hexOf } from "@delvekit/play";
import type { Named, Text } from "../protocol";

/** What is shown of one piece of data: so many items of a list, levels of nesting, and characters of a string. */
const MOST = { items: 40, depth: 5, characters: 200 };

class Link {
  constructor(readonly entity: Entity) {}
}

export function linkTo(world: WorldView, entity: Entity): Text[number] {
  return world.exists(entity) ? { entity, name: world.kindOf(entity).name } : `#${entity} (gone)`;
}

export function lookOf({ row }: Pick<Kind, "row">): Pick<Named, "glyph" | "color"> {
  return { glyph: row.glyph, color: hexOf(row.color) };
}

/** A thing as it truly is, whatever the player takes it for. */
export function nameOf(world: WorldView, entity: Entity): Named {
  const kind = world.kindOf(entity);
  return { entity, name: kind.name, ...lookOf(kind) };
}

export function joined(parts: readonly Text[], between = ", "): Text {
  return parts.flatMap((part, i) => (i > 0 ? [between, ...part] : part));
}

function spell(world: WorldView, data: unknown, depth: number): Text {
  if (data instanceof Link) return [linkTo(world, data.entity)];
  if (typeof data === "function") return ["a function"];
  if (typeof data === "string" && !/^[\w.+-]{1,60}$/.test(data))
    return [JSON.stringify(data.slice(0, MOST.characters))];
  if (typeof data !== "object" || data === null) return [String(data)];
  if (ArrayBuffer.isView(data)) return [`${data.constructor.name}(${(data as Uint8Array).length})`];
  if (depth > MOST.depth) return ["…"];
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  if (entries.length === 2 && "x" in data && "y" in data) return [`(${data.x}, ${data.y})`];
  const isList = Array.isArray(data);
  const parts = entries
    .slice(0, MOST.items)
    .map(([key, value]): Text => [...(isList ? [] : [`${key}: `]), ...spell(world, value, depth + 1)]);
  if (entries.length > MOST.items) parts.push([`${entries.length - MOST.items} more`]);
  if (isList) return ["[", ...joined(parts), "]"];
  return depth === 0 ? joined(parts) : ["{ ", ...joined(parts), " }"];
}

/** Some data on one line. `entities` says where it holds them: its schema, or the names of its roles. */
export function textOf(world: WorldView, data: unknown, entities: Schema | readonly string[] = []): Text {
  const link = (entity: unknown): unknown => (typeof entity === "number" && entity > 0 ? new Link(entity) : entity);
  let linked = data;
  if (!Array.isArray(entities)) linked = mapEntities(entities as Schema, data, link);
  else for (const role of entities) linked = { ...Object(linked), [role]: link(Object(data)[role]) };
  const text: Text = [];
  for (const part of spell(world, linked, 0)) {
    if (typeof part === "string" && typeof text.at(-1) === "string") text[text.length - 1] += part;
    else text.push(part);
  }
  return text;
}
