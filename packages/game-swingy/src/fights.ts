import { attacks, duel, duels, type Formula, foeToward } from "@delvekit/combat";
import {
  addStatus,
  Dying,
  done,
  type Entity,
  entitySchema,
  event,
  Facing,
  intercept,
  Move,
  moveTo,
  on,
  question,
  rule,
  type World,
} from "@delvekit/core";
import { step } from "@delvekit/grid";
import { pickLoot } from "@delvekit/items";
import * as v from "valibot";
import { artifacts, EquipOrLeave, Found } from "./artifacts";
import { AvoidChance, FleeChance, Smashing } from "./classes";
import { ground, nextMap } from "./maps";
import { DropChance, Outrun, tierOf, tiers } from "./monsters";
import { type Figures, figuresOf, fitHealth, levelOf } from "./stats";

/** One strike (W28, W29). The more agile side may land a critical, and the other may be dodged. */
export const strikeFormula: Formula<Figures & { level: number }> = (attacker, defender, rng) => {
  const lead = attacker.agility - defender.agility;
  const lucky = lead !== 0 && rng.chance(Math.abs(lead));
  if (lucky && lead < 0) return { hit: false };
  const damage = Math.floor(((2 * attacker.level + 10) * attacker.attack) / (5 * Math.max(1, defender.defense))) + 2;
  return { hit: true, damage: lucky ? 2 * damage : damage, critical: lucky };
};

/** The hero bumped a monster. */
export const Met = event<{ monster: Entity }>("met", ["monster"]);

/** The hero tried to flee. */
export const Fled = event<{ monster: Entity; escaped: boolean }>("fled", ["monster"]);

/** A monster stepped at the hero. */
export const Ambushed = event<{ monster: Entity; avoided: boolean }>("ambushed", ["monster"]);

/** The hero destroyed an obstacle. */
export const Smashed = event<{ obstacle: string }>("smashed");

/** The hero ran out of HP. */
export const Fell = event("fell");

/** Rolls for a drop, its quality and its kind, and offers it (W43, W44). */
function rollDrop(world: World, { tier, level, chance }: { tier: string; level: number; chance: number }): void {
  if (!world.rng.chance(chance + level)) return;
  const odds = Object.entries(world.row(tiers, tier).drops).map(([id, weight]) => ({ id, weight }));
  const quality = pickLoot(odds, world.rng)?.id;
  const kind = pickLoot(
    world.rows(artifacts).filter(({ row }) => row.quality === quality),
    world.rng,
  );
  if (!kind) return;
  world.emit(Found, { name: kind.id, level });
  world.ask(EquipOrLeave, { name: kind.id, level });
}

/** Whether the hero got away (W25). */
function tryFlight(world: World, monster: Entity): boolean {
  const escaped = world.rng.chance(world.read(FleeChance, { hero: world.player }, 50));
  world.emit(Fled, { monster, escaped });
  if (escaped) addStatus(world, monster, Outrun, 1);
  return escaped;
}

/** What to do about a monster that the hero bumped (W24, W25, W30). */
export const FightOrFlee = question("fightOrFlee", {
  kind: "choice",
  schema: v.strictObject({ monster: entitySchema }),
  limits: () => ({ choices: ["fight", "flee"] }),
  answered(world, answer, { monster }: { monster: Entity }) {
    if (answer === "flee" && tryFlight(world, monster)) return;
    const [hero, cell] = [world.player, world.positionOf(monster)];
    const prize = {
      tier: tierOf(world, monster),
      level: levelOf(world, monster),
      chance: world.need(monster, DropChance),
    };
    if ((answer === "fight" ? duel(world, hero, monster) : duel(world, monster, hero)) !== hero) return;
    moveTo(world, hero, cell);
    if (answer === "fight") rollDrop(world, prize);
  },
});

/** What to do after dying, which costs nothing (W31). Only leaving here ends a game. */
export const RetryOrExit = question("retryOrExit", {
  kind: "choice",
  schema: v.strictObject({ cause: v.nullable(v.string()) }),
  limits: () => ({ choices: ["retry", "exit"] }),
  answered: (world, answer, { cause }: { cause: string | null }) =>
    answer === "retry" ? nextMap(world) : world.end("died", cause ?? undefined),
});

function ambush(world: World, monster: Entity): void {
  const chance = world.read(AvoidChance, { hero: world.player }, 0);
  const avoided = chance > 0 && world.rng.chance(chance);
  world.emit(Ambushed, { monster, avoided });
  if (!avoided) duel(world, monster, world.player);
}

/** What comes of stepping at a creature or an obstacle. */
export const fightRules = rule("fights", [
  [Met, Fled, Ambushed, Smashed, Fell, FightOrFlee, RetryOrExit, FleeChance, AvoidChance, duels()],
  attacks({
    fighter: (world, entity) => ({ ...figuresOf(world, entity), level: levelOf(world, entity) }),
    formula: strikeFormula,
  }),
  intercept(Move, (world, actor, { direction }) => {
    // A diagonal is left for the movement rule to refuse.
    if (direction.length > 1) return undefined;
    const foe = foeToward(world, actor, direction);
    const cell = step(world.positionOf(actor), direction);
    const obstacle = world.hasTrait(actor, Smashing) ? world.terrainAt(cell) : undefined;
    const rubble = obstacle && world.row(ground, obstacle.id).smashesInto;
    if (rubble) {
      world.setTerrain(cell, rubble);
      world.emit(Smashed, { obstacle: obstacle.name });
    }
    if (foe === undefined) return undefined;
    if (foe === world.player) ambush(world, actor);
    else {
      world.set(actor, Facing, direction);
      world.emit(Met, { monster: foe });
      world.ask(FightOrFlee, { monster: foe });
    }
    return done();
  }),
  on(Dying, (world, { target, cause }) => {
    if (target !== world.player) return;
    fitHealth(world, target);
    world.emit(Fell, {});
    world.endTurn();
    world.ask(RetryOrExit, { cause });
  }),
]);
