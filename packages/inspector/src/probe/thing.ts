import {
  type Entity,
  explain,
  Holding,
  type Status,
  sheetsOf,
  statusLeft,
  type Trait,
  Traits,
  type WorldView,
} from "@delvekit/core";
import { stateTokens } from "@delvekit/core/testing";
import type { Text, Thing } from "../protocol";
import { joined, linkTo, nameOf, textOf } from "./text";

function whereIs(world: WorldView, entity: Entity): Text {
  const holder = world.having(Holding).find((other) => world.need(other, Holding).includes(entity));
  const looks = world.appearanceOf(entity).name;
  const parts: Text[] = [
    world.isPlaced(entity)
      ? ["at ", ...textOf(world, world.positionOf(entity))]
      : holder === undefined
        ? ["off the map"]
        : ["held by ", linkTo(world, holder)],
  ];
  if (!world.perceives(entity)) parts.push(["not perceived"]);
  if (looks !== world.kindOf(entity).name) parts.push([`looks like ${looks}`]);
  return joined(parts);
}

function sourcesOf(world: WorldView, entity: Entity, trait: Trait): Text {
  const left = "status" in trait ? statusLeft(world, entity, trait as Status) : 0;
  const sources = sheetsOf(world, entity).flatMap(({ kind, item }, i): Text[] => {
    const own = item === undefined && kind.row.traits?.includes(trait.name);
    const granted = i > 0 && kind.row.grants?.includes(trait.name);
    return own || granted ? [[item === undefined ? kind.key : linkTo(world, item)]] : [];
  });
  if (left > 0) sources.push([left === Infinity ? "status" : `status, ${left} left`]);
  if (world.get(entity, Traits)?.includes(trait.name)) sources.push(["its own"]);
  return sources.length > 0 ? joined(sources) : ["a field of its row"];
}

/** All that there is to know of an entity, but for its mind. */
export function thingOf(world: WorldView, entity: Entity): Thing {
  const { ruleset } = world;
  const { key, row, category } = world.kindOf(entity);
  const isCreature = category === "monster" || category === "player";
  const stats = [...ruleset.stats.values()].flatMap((stat) => {
    const { total, base, contributions, text } = explain(world, entity, stat);
    // Every entity has every stat, but the sight of a potion is of no interest.
    const matters = isCreature || base !== stat.base || contributions.length > 0;
    const sum = contributions.length > 0 ? text.slice(text.indexOf("=")) : "";
    return matters ? { name: stat.name, total, sum } : [];
  });
  return {
    ...nameOf(world, entity),
    key,
    where: whereIs(world, entity),
    stats,
    traits: [...ruleset.traits.values()]
      .filter((trait) => world.hasTrait(entity, trait))
      .map((trait) => ({
        name: trait.name,
        from: sourcesOf(world, entity, trait),
        hooks: [...new Set(trait.hooks.map(({ token }) => token.name))],
      })),
    components: stateTokens(ruleset)
      .components.filter((component) => world.has(entity, component))
      .map((component) => ({
        name: component.name,
        text: textOf(world, world.get(entity, component), component.schema),
      })),
    row: Object.entries(row).flatMap(([name, value]) =>
      value === undefined ? [] : { name, text: textOf(world, value) },
    ),
  };
}
