import { Experience } from "@delvekit/combat";
import { Health, type Status, statusLeft } from "@delvekit/core";
import { equipped } from "@delvekit/items";
import { gauge } from "@delvekit/kit";
import { capitalize, type Look, type MapStyle, type Panel, type PanelItem, type Scene } from "@delvekit/play";
import { Armor, Dexterity, Range, Strength } from "./content";
import { Asleep, Invisible } from "./fighting";
import { LEVEL_COST } from "./growth";

const CORPSE: Look = { name: "dead player", glyph: "X", color: "red", sprite: "death-skull", category: "player" };

/** The map shows a dead player as `X`. */
export const map: MapStyle = {
  cell: ({ world }, _cell, drawn, { entity }) =>
    entity === world.player && world.ending?.outcome === "died" ? { ...drawn, thing: CORPSE } : undefined,
};

const HINTS = [
  "wasd  move",
  "f     attack",
  "p     pick up, or",
  "      take the stairs",
  "i     inventory",
  "q     quit",
  "?     help",
];

/** The figures under the map, and the keys beside it. */
export function panels({ world }: Scene): Panel[] {
  const { player } = world;
  const { hp, max } = world.need(player, Health);
  const { level, xp } = world.need(player, Experience);
  const weapon = world.kindOf(equipped(world, player, "weapon") as number);
  const figure = (label: string, value: number): PanelItem => ({ label, text: String(value) });
  const counter = (label: string, status: Status): PanelItem[] =>
    world.hasTrait(player, status) ? [{ ...figure(label, statusLeft(world, player, status)), color: "magenta" }] : [];
  const low = hp * 4 <= (max ?? 0);
  const rows: PanelItem[][] = [
    [
      figure("Depth", world.level.depth),
      figure("Lv", level),
      { ...figure("Exp", xp), meter: { value: xp, max: LEVEL_COST } },
      { text: capitalize(weapon.name), sprite: weapon.row.sprite },
      figure("Range", world.stat(player, Range)),
      ...counter("Asleep", Asleep),
      ...counter("Invisible", Invisible),
    ],
    [
      gauge("Life", hp, max ?? hp, low ? "red" : undefined),
      figure("Arm", world.stat(player, Armor)),
      figure("Dex", world.stat(player, Dexterity)),
      figure("Str", world.stat(player, Strength)),
    ],
  ];
  return [
    { side: "bottom", rows },
    { side: "right", hint: true, rows: HINTS.map((text) => [{ text, color: "gray" }]) },
  ];
}
