import * as v from "valibot";
import { engine } from "../declare/engine";
import { type Entity, integer, ref } from "../declare/schemas";
import { notListed } from "../declare/tokens";
import type { Status, StatusOptions } from "../declare/traits";
import type { World, WorldView } from "../world";

/** Turns left by status, oldest first; null for one that lasts until it is removed. */
export const Statuses = engine.component(
  "statuses",
  v.array(v.strictObject({ status: ref("statuses"), turns: v.nullable(integer(1)) })),
);

/** Something got a status that it did not have. */
export const StatusBegan = engine.event<{ target: Entity; status: string }>("statusBegan", ["target"]);

/** Something lost a status: `expired` when its time ran out. */
export const StatusEnded = engine.event<{ target: Entity; status: string; expired: boolean }>("statusEnded", [
  "target",
]);

/** Turns left of a status: 0 without it, and `Infinity` if it lasts until it is removed. */
export function statusLeft(world: WorldView, entity: Entity, status: Status): number {
  const entry = world.get(entity, Statuses)?.find((held) => held.status === status.name);
  return entry ? (entry.turns ?? Infinity) : 0;
}

/** Gives a status for some turns, rounded up, or until it is removed. */
export function addStatus(world: World, target: Entity, status: Status, turns = Infinity): void {
  if (world.ruleset.traits.get(status.name) === undefined) {
    throw notListed("status", status.name, world.ruleset.id);
  }
  const { stacking = "add", maxTurns = Infinity } = status.status;
  const left = statusLeft(world, target, status);
  if (turns <= 0 || (left > 0 && stacking === "keep")) return;
  const total = Math.ceil(Math.min(maxTurns, stacking === "add" ? left + turns : turns));
  const entry = { status: status.name, turns: total === Infinity ? null : total };
  const held = world.get(target, Statuses) ?? [];
  world.set(
    target,
    Statuses,
    left > 0 ? held.map((old) => (old.status === status.name ? entry : old)) : [...held, entry],
  );
  if (left === 0) world.emit(StatusBegan, { target, status: status.name });
}

function endStatus(world: World, target: Entity, status: string, expired: boolean): boolean {
  const held = world.get(target, Statuses) ?? [];
  const rest = held.filter((entry) => entry.status !== status);
  if (rest.length === held.length) return false;
  if (rest.length > 0) world.set(target, Statuses, rest);
  else world.remove(target, Statuses);
  world.emit(StatusEnded, { target, status, expired });
  return true;
}

/** Ends a status early. Returns whether the entity had it. */
export function removeStatus(world: World, target: Entity, status: Status): boolean {
  return endStatus(world, target, status.name, false);
}

function optionsOf(world: WorldView, status: string): StatusOptions {
  return (world.ruleset.traits.get(status) as Status).status;
}

/** Whether a status will cost the entity its next action. */
export function isHelpless(world: WorldView, entity: Entity): boolean {
  const held = world.get(entity, Statuses);
  if (held) for (const { status } of held) if (optionsOf(world, status).losesTurns) return true;
  return false;
}

/** Takes one turn off those of an entity's statuses that cost turns, or off the others. */
export function wearStatuses(world: World, entity: Entity, losesTurns: boolean): void {
  const before = world.get(entity, Statuses) ?? [];
  let now = before;
  for (const old of before) {
    // Reactions to one status's end may have changed the others.
    const entry = now === before ? old : now.find(({ status }) => status === old.status);
    if (!entry || entry.turns === null || (optionsOf(world, entry.status).losesTurns ?? false) !== losesTurns) continue;
    if (entry.turns > 1) entry.turns--;
    else {
      endStatus(world, entity, entry.status, true);
      now = world.get(entity, Statuses) ?? [];
    }
  }
}

export function endLevelStatuses(world: World, entity: Entity): void {
  for (const { status } of world.get(entity, Statuses) ?? []) {
    if (optionsOf(world, status).endsWithLevel) endStatus(world, entity, status, true);
  }
}
