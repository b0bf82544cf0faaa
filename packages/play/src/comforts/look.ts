import { type Entity, glimpse, type Kind, thingsSeen } from "@delvekit/core";
import { type Point, pointAt, samePoint } from "@delvekit/grid";
import { capitalize } from "../narrator/narrator";
import { GRAMMAR, noun } from "../narrator/phrases";
import type { Ui } from "../ui/ui";
import { lookOf } from "../view/looks";
import { COMFORTS } from "./words";

/** What looking tells beyond the names and `about` of rows. It must be only what the player may know. */
export interface Lore {
  /** Sentences about a thing that is perceived. */
  thing?(ui: Ui, thing: Entity): readonly string[];
  /** Sentences about a known cell. */
  cell?(ui: Ui, cell: Point): readonly string[];
}

/** What the player knows of a cell: a line for each thing in it, then one for its terrain. */
export function describeCell(ui: Ui, cell: Point, lore: Lore = {}): string[] {
  const { world } = ui;
  const { seen, ground, thing: mapped, entity } = glimpse(world, cell);
  const lines = thingsSeen(world, cell)
    .reverse()
    .flatMap((thing) => {
      if (thing === world.player) return [];
      const { glyph, about: written } = world.appearanceOf(thing).row;
      const about = (lore.thing?.(ui, thing) ?? (written ? [written] : [])).join(" ");
      const name = capitalize(noun(ui, thing, "name"));
      return (about ? COMFORTS.thingAbout : COMFORTS.thing)(ui, { glyph, name, about });
    });
  const recalled = [entity === undefined ? mapped : undefined, ground].flatMap((kind) => kind?.name ?? []);
  if (recalled.length === 0) return lines.length > 0 ? lines : [COMFORTS.unknown(ui)];
  const isHere = world.isPlaced(world.player) && samePoint(cell, world.positionOf(world.player));
  const place = seen
    ? (isHere ? COMFORTS.here : lines.length > 0 ? COMFORTS.under : COMFORTS.seen)(ui, { ground: ground?.name })
    : COMFORTS.remembered(ui, { things: recalled.join(", ") });
  return [...lines, [place, ground?.row.about ?? [], lore.cell?.(ui, cell) ?? []].flat().join(" ")];
}

const ORDER = ["player", "monster", "projectile", "item", "gold", "stairs", "trap", "feature", "terrain"];

/** Shows what each glyph on the player's map stands for. */
export function showLegend(ui: Ui): Promise<void> {
  const { world } = ui;
  const kinds = new Set<Kind>();
  for (let index = 0; index < world.level.tiles.length; index++) {
    const { ground, thing } = glimpse(world, pointAt(world.level, index));
    for (const kind of [thing, ground]) if (kind?.row.glyph.trim()) kinds.add(kind);
  }
  const rank = ({ category = "feature" }: Kind): number => ORDER.indexOf(category);
  const own = world.appearanceOf(world.player);
  const entries = new Map<string, Kind>();
  for (const kind of [...kinds].sort((a, b) => rank(a) - rank(b))) entries.set(kind.row.glyph + kind.name, kind);
  const choices = [...entries.values()].map((kind) => ({
    value: undefined,
    keys: [],
    look: lookOf(kind),
    label: kind.key === own.key ? GRAMMAR.you(ui) : kind.name,
  }));
  const close = { value: undefined, keys: "Enter", label: COMFORTS.close(ui), unlisted: true };
  const title = COMFORTS.legend(ui);
  return ui.choose({ title, choices: [...choices, close], columns: 3, otherwise: close, cancellable: false });
}
