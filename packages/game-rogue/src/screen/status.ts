import { Experience } from "@delvekit/combat";
import { Health, type Kind, type WorldView } from "@delvekit/core";
import { isLit } from "@delvekit/dungeon";
import { goldOf, Nourishment } from "@delvekit/items";
import { capitalize, type Look, lookOf, type MapStyle, type PanelItem } from "@delvekit/play";
import { ground } from "../content/places";
import { BestStrength, Strength } from "../rules/body";
import { armorClassOf, UNARMORED, worn } from "../rules/gear";
import { SCREEN } from "../rules/levels";
import { isSeen } from "../rules/perception";
import { Charted } from "../rules/wizard";

/** R6. */
export function status(world: WorldView): PanelItem[] {
  const { player } = world;
  const { hp, max } = world.need(player, Health);
  const { level, xp } = world.need(player, Experience);
  const { stage } = world.need(player, Nourishment);
  const most = max ?? hp;
  return [
    { label: "Level:", text: String(world.level.depth), sprite: "stairs" },
    { label: "Gold:", text: String(goldOf(world, player)), sprite: "two-coins" },
    { label: "Hp:", text: `${hp}(${most})`, meter: { value: hp, max: most }, ...(hp * 4 <= most && { color: "red" }) },
    { label: "Str:", text: `${world.stat(player, Strength)}(${world.need(player, BestStrength)})` },
    { label: "Arm:", text: String(UNARMORED - armorClassOf(world, worn(world))), sprite: "breastplate" },
    { label: "Exp:", text: `${level}/${xp}` },
    ...(stage ? [{ text: capitalize(stage), color: "orange" } as const] : []),
  ];
}

/** How a wizard is shown secret terrain. Undefined for any other. */
export function secretLook(world: WorldView, terrain: Kind | undefined): Look | undefined {
  const found = terrain && world.row(ground, terrain.id).revealsAs;
  return found ? { ...lookOf(world.ruleset.kinds.get(`terrain.${found}`) as Kind), inverse: true } : undefined;
}

/** R4, R17, R46, R123. */
export const map: MapStyle = {
  bounds: { x: 0, y: 1, width: SCREEN.width, height: SCREEN.height - 2 },
  reveals: ({ world }) => world.slice(Charted),
  cell({ world, settings }, cell, drawn, { entity, thing, ground: terrain }) {
    if (drawn.thing && entity !== undefined && thing?.category === "monster" && !isSeen(world, entity))
      return { ...drawn, thing: { ...drawn.thing, inverse: true } };
    if (!settings.seefloor && terrain?.id === "floor" && !isLit(world, cell)) return { ...drawn, ground: undefined };
    const secret = world.slice(Charted) && secretLook(world, world.terrainAt(cell));
    return secret ? { ...drawn, ground: secret } : undefined;
  },
};
