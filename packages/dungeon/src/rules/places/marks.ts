import { DelvekitError, didYouMean, type Kind, type KindRow, type Ruleset, type Table } from "@delvekit/core";
import { quoted } from "../../quoted";
import { readLayouts } from "../layouts";
import type { LevelPlan, Mark, MarkedMap } from "./plan";

/** The part of a ruleset that plans name. */
export type Content = Pick<Ruleset, "kinds" | "tables">;

const isThing = ({ category }: Kind | Table): boolean => category !== undefined && category !== "terrain";

/** The kind that a key or an id names. An error begins with `where`, and may suggest one of `also`. */
export function kindNamed({ kinds }: Content, name: string, where = "", also: readonly string[] = []): Kind {
  const exact = kinds.get(name);
  if (exact && isThing(exact)) return exact;
  const things = [...kinds.values()].filter(isThing);
  const [first, ...others] = things.filter(({ id }) => id === name);
  if (first && others.length === 0) return first;
  if (first) {
    const keys = [first, ...others].map(({ key }) => quoted(key));
    throw new DelvekitError(`${where}${quoted(name)} may be ${keys.join(" or ")}: write one of those`);
  }
  const known = things.map(({ key, id }) => (name.includes(".") ? key : id));
  throw new DelvekitError(`${where}no kind ${quoted(name)}${didYouMean(name, [...also, ...known])}`);
}

/** What a mark that is not about stairs stands for. */
export function thingNamed(content: Content, mark: Mark): Kind | Table<KindRow> {
  const table = content.tables.get(mark);
  return table && isThing(table) ? (table as Table<KindRow>) : kindNamed(content, mark);
}

function terrainOf({ kinds }: Content): Kind[] {
  return [...kinds.values()].filter(({ table }) => table === "terrain");
}

export function checkTerrain(content: Content, id: string): void {
  if (content.kinds.has(`terrain.${id}`)) return;
  const known = terrainOf(content).map((kind) => kind.id);
  throw new DelvekitError(`no terrain "${id}"${didYouMean(id, known)}`);
}

/** The terrain for each tile and cover that has one. */
export function terrainTexts(
  content: Content,
  plan: LevelPlan,
): Record<string, string> & { wall: string; floor: string } {
  const own = terrainOf(content).map(({ id }) => [id, id]);
  const { terrain = {} } = plan;
  // A level with walls or floors of its own has them throughout, whatever other terrain the game has.
  const kin = { ...(terrain.wall && { rock: terrain.wall }), ...(terrain.floor && { corridor: terrain.floor }) };
  return { wall: "wall", floor: "floor", ...Object.fromEntries(own), ...kin, ...terrain };
}

/** A plan's drawn map, read. */
export function drawnMap(content: Content, plan: LevelPlan, map: NonNullable<LevelPlan["map"]>): MarkedMap {
  if ("things" in map) {
    const markOf = (kind: string): Mark => (kind === "player" ? "start" : kind);
    return {
      map: map.map,
      things: map.things.map((it) => ("thing" in it ? it : { thing: markOf(it.kind), at: it.at })),
    };
  }
  const { wall, floor, door = floor } = terrainTexts(content, plan);
  const byGlyph = terrainOf(content)
    .toReversed()
    .map(({ id, row }) => [row.glyph, id]);
  const written = { " ": wall, "#": wall, ".": floor, "+": door, "@": "start", "<": "up", ">": "down", ...plan.legend };
  const entries = Object.entries(written).map(([character, entry]) => {
    const isMark = typeof entry === "string" && !content.kinds.has(`terrain.${entry}`);
    return [character, isMark ? { terrain: floor, thing: entry } : entry];
  });
  const [first, second] = readLayouts<Mark>(map.join("\n"), { legend: Object.fromEntries([...byGlyph, ...entries]) });
  if (second) throw new DelvekitError(`line ${second.line - 1} is blank: fill it with wall`);
  return first as MarkedMap;
}
