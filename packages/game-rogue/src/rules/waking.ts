import { Dormant, Goal, rouse, wake } from "@delvekit/combat";
import {
  action,
  addStatus,
  component,
  done,
  during,
  type Entity,
  integer,
  on,
  perform,
  Ready,
  refuse,
  rule,
  slice,
  trait,
  type World,
} from "@delvekit/core";
import { cellsAround, isLit, RoomEntered, RoomLeft, regionAt, roomAt } from "@delvekit/dungeon";
import { distance } from "@delvekit/grid";
import * as v from "valibot";
import { monsters } from "../content/monsters";
import { Greedy, hoardNear, regionOf } from "./chase";
import { Blind, Cancelled, Confused, Dawn, Hallucinating, Levitating, Mean, Stealthy } from "./conditions";
import { saves } from "./fights";
import { Disguise } from "./perception";
import { feel } from "./sensations";
import { pickSpecies } from "./species";
import { findSpot, isVacant } from "./spots";
import { isWizard } from "./wizard-mode";

/** R9: stands for a free command that changes nothing, since the next one still begins with a wake check. */
export const Linger = action("linger", { cancelled: v.optional(v.boolean()) });

const Gazes = trait("gazes");
const HasGazed = component("hasGazed", v.literal(true));

/** R64: turns until the next roll for a wanderer. */
const WandererClock = slice("wandererClock", integer(0), () => 0);

const TURNS_BETWEEN_ROLLS = 4;

export function windWandererClock(world: World): void {
  world.setSlice(WandererClock, world.rng.range(67, 73) + TURNS_BETWEEN_ROLLS);
}

/** R76. */
function gaze(world: World, medusa: Entity): void {
  const { player } = world;
  if (world.has(medusa, Dormant) || world.has(medusa, HasGazed) || world.hasTrait(medusa, Cancelled)) return;
  if (world.hasTrait(player, Blind) || world.hasTrait(player, Hallucinating)) return;
  const here = world.positionOf(player);
  if (!isLit(world, here) && distance(here, world.positionOf(medusa)) > 1) return;
  world.set(medusa, HasGazed, true);
  if (saves(world, player, "magic")) return;
  addStatus(world, player, Confused, world.rng.range(19, 20));
  feel(world, "gazed", medusa);
}

/** R57. */
function wakeCheck(world: World, monster: Entity): void {
  const { player } = world;
  if (world.get(monster, Dormant) === "asleep" && world.hasTrait(monster, Mean)) {
    const quiet = world.hasTrait(player, Stealthy) || world.hasTrait(player, Levitating);
    if (!quiet && world.rng.chance(2, 3) && wake(world, monster)) world.remove(monster, Goal);
  }
  if (world.hasTrait(monster, Gazes)) gaze(world, monster);
  if (world.hasTrait(monster, Greedy) && wake(world, monster)) {
    const hoard = roomAt(world, world.positionOf(player)) === undefined ? undefined : hoardNear(world, player);
    if (hoard === undefined) world.remove(monster, Goal);
    else world.set(monster, Goal, hoard);
  }
}

export function checkNeighbours(world: World): void {
  const here = world.positionOf(world.player);
  if (!world.actors().some((monster) => distance(here, world.positionOf(monster)) === 1)) return;
  for (const cell of cellsAround(world, here)) {
    const monster = world.occupant(cell);
    if (monster !== undefined) wakeCheck(world, monster);
  }
}

function checkRoom(world: World, { room }: { room: number }): void {
  for (const monster of world.actors())
    if (roomAt(world, world.positionOf(monster)) === room && !world.has(monster, Disguise)) wakeCheck(world, monster);
}

function sendWanderer(world: World): void {
  const own = regionOf(world, world.player);
  const spot = findSpot(world, (_, cell) => isVacant(world, cell) && regionAt(world, cell) !== own, { draws: 500 });
  if (!spot) return;
  const wanderer = world.spawn(monsters, pickSpecies(world, world.level.depth, true), spot);
  rouse(world, wanderer);
  if (isWizard(world)) feel(world, "wanderer", wanderer);
}

/** R57, R64. */
export const waking = rule("waking", [
  [Gazes, HasGazed, WandererClock],
  // A cancelled command is a refusal, which ends a repeat count.
  perform(Linger, (_world, _hero, { cancelled }) => (cancelled ? refuse("cancelled") : done(0)), { offer: () => [] }),
  on(Ready, checkNeighbours),
  on(RoomEntered, checkRoom),
  on(RoomLeft, checkRoom),
  during(Dawn, (world) => {
    const left = world.slice(WandererClock) - 1;
    world.setSlice(WandererClock, left > 0 ? left : TURNS_BETWEEN_ROLLS);
    if (left > 0 || !world.rng.chance(1, 6)) return;
    sendWanderer(world);
    windWandererClock(world);
  }),
]);
