import { DelvekitError, didYouMean, type Schema } from "@delvekit/core";
import type { Size } from "@delvekit/grid";
import type { Generator } from "./dungeon";
import { arena } from "./generators/arena";
import { BSP, bsp } from "./generators/bsp";
import { CAVES, caves } from "./generators/caves";
import { DUG_ROOMS, digger, uniform } from "./generators/districts";
import { DRUNKARD, drunkard } from "./generators/drunkard";
import { GRID_ROOMS, gridRooms } from "./generators/grid-rooms";
import { MAZE, maze } from "./generators/maze";
import { OVERWORLD, overworld } from "./generators/overworld";
import { ROOMS, rooms } from "./generators/rooms";
import { type OptionFields, schemaOf } from "./options";

/** A built-in generator, for tools that choose one by id. */
export interface GeneratorEntry {
  readonly id: string;
  /** The name that it is exported under, for showing code. */
  readonly exportName: string;
  readonly about: string;
  /** Its options, for drawing a form. */
  readonly fields: OptionFields;
  /** The same options as a valibot schema that fills in the defaults. */
  readonly schema: Schema<Record<string, unknown>>;
  /** With the default options. A generator made with others states its own. */
  readonly smallest: Size;
  readonly largest: Size;
  /** Checks the options and makes the generator. */
  create(options?: unknown): Generator;
}

function entry(
  exportName: string,
  make: (options?: never) => Generator,
  fields: OptionFields,
  about: string,
): GeneratorEntry {
  const { id, smallest, largest } = make();
  const create = make as GeneratorEntry["create"];
  return { id, exportName, about, fields, schema: schemaOf(fields), smallest, largest, create };
}

/** Every built-in generator. A bundle that never calls this holds only those that it imports by name. */
export function listGenerators(): GeneratorEntry[] {
  return [
    entry("digger", digger, DUG_ROOMS, "Rooms and corridors that grow from the middle"),
    entry("uniform", uniform, DUG_ROOMS, "Rooms spread evenly, then joined"),
    entry("gridRooms", gridRooms, GRID_ROOMS, "One room to each plot of a grid"),
    entry("rooms", rooms, ROOMS, "Scattered rooms and winding corridors"),
    entry("caves", caves, CAVES, "Natural caves joined by tunnels"),
    entry("bsp", bsp, BSP, "Rooms in plots made by halving"),
    entry("drunkard", drunkard, DRUNKARD, "A cavern dug by a random walk"),
    entry("maze", maze, MAZE, "A maze, perfect or with loops"),
    entry("arena", arena, {}, "One open room"),
    entry("overworld", overworld, OVERWORLD, "Open country with rivers, towns and roads"),
  ];
}

/** The built-in generator with an id. Throws, listing the ids, if there is none. */
export function findGenerator(id: string): GeneratorEntry {
  const entries = listGenerators();
  const ids = entries.map((known) => known.id);
  const found = entries[ids.indexOf(id)];
  if (found) return found;
  throw new DelvekitError(`no generator "${id}"${didYouMean(id, ids)}; there are ${ids.join(", ")}`);
}
