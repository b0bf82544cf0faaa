import * as v from "valibot";
import type { AnyAction } from "./declare/actions";
import { engine } from "./declare/engine";
import { BEARER, type Hook, hook, on } from "./declare/hooks";
import type { Entity } from "./declare/schemas";
import type { Task } from "./declare/tokens";
import { Statuses, wearStatuses } from "./nouns/statuses";
import type { Clock } from "./ruleset";
import type { Runtime } from "./runtime/runtime";
import { Acted, AwaitTick, act, actionsOf, conclude, phaseTask, takeTurns } from "./runtime/turn";
import type { World } from "./world";

/** A named moment of the turn, at which rules and traits run with `during`. */
export interface Phase extends Task {
  readonly roles: readonly string[];
}

/** Declares a phase. It runs where the clock lists it, and wherever a rule schedules it. */
export function phase(name: string): Phase {
  const self: Phase = Object.assign(
    phaseTask(name, (world) => runPhase(world, self)),
    { roles: ["bearer"] },
  );
  return self;
}

function runHook(world: Runtime, { run }: Hook, bearer: Entity, source: Entity): void {
  if (!world.ending && world.isPlaced(bearer) && (source === bearer || world.exists(source)))
    run(world, bearer, source);
  world.settle();
}

function runPhase(world: Runtime, { slot }: Phase): void {
  const { ruleHooks, traitHooked } = world.ruleset;
  const ofRules = ruleHooks[slot];
  if (ofRules) for (const { hook } of ofRules) runHook(world, hook, world.player, world.player);
  if (!traitHooked[slot]) return;
  for (const bearer of world.onMap()) {
    const own = world.hooksOf(bearer)?.bySlot[slot];
    if (own) for (const { hook, source } of own) runHook(world, hook, bearer, source || bearer);
  }
}

/** Runs in a phase: in a rule once, with the player as bearer; in a trait for each bearer on the map, after the rules. */
export function during(when: Phase, run: (world: World, bearer: Entity, source: Entity) => void): Hook {
  return hook(when, BEARER, run);
}

/** The usual phase for what happens once a turn, such as healing and hunger. */
export const Upkeep: Phase = phase("upkeep");

/** The phase in which the timed statuses of everything on the map lose a turn. */
export const Expiry: Task = phaseTask("expiry", (world) => {
  for (const entity of world.having(Statuses)) if (world.isPlaced(entity)) wearStatuses(world, entity, false);
});

/** The phase of a round in which the player acts. */
export const PlayerTurn: Task = phaseTask("playerTurn", (world) => {
  const { player } = world;
  const actions = Math.max(0, actionsOf(world, player, 0));
  takeTurns(world, actions === 1 ? [player] : new Array(actions).fill(player));
});

/** When monsters act, and in what order. */
export interface MonsterTurnOptions {
  /** Fixed as the phase begins: `"oldest"` first (the default), `"newest"` first, or in `"reading"` order of their cells. */
  readonly order?: "oldest" | "newest" | "reading";
  /** They act only on turns that are a multiple of this. */
  readonly every?: number;
}

/** Numbers sort several times faster than a comparison is called, so each holds a cell's index and a place in the list. */
function inReadingOrder(world: Runtime, actors: readonly Entity[]): Entity[] {
  const { length } = actors;
  const keys = new Float64Array(length);
  for (let i = 0; i < length; i++) keys[i] = world.board.index(world.positionOf(actors[i] as Entity)) * length + i;
  keys.sort();
  return actors.map((_, i) => actors[(keys[i] as number) % length] as Entity);
}

/** The phase in which every monster acts. */
export function monsterTurns({ order = "oldest", every = 1 }: MonsterTurnOptions = {}): Task {
  return phaseTask("monsterTurns", (world) => {
    if (world.turn % every !== 0) return;
    const actors = world.actors();
    if (order === "reading") takeTurns(world, inReadingOrder(world, actors));
    else takeTurns(world, order === "newest" ? actors.toReversed() : actors);
  });
}

/** A clock of rounds, each of which runs the phases in order. Any cost above 0 is one action. */
export function rounds(phases: readonly Task[] = [PlayerTurn, monsterTurns(), Upkeep, Expiry]): Clock {
  return { phases, parts: [] };
}

/** Energy gained each turn of the `energy` clock. At 100 an actor acts once a turn, at 50 every other turn. */
export const Speed = engine.stat("speed", 100);

const Energy = engine.component("energy", v.number());
const ENERGY_PER_ACTION = 100;

/** A monster that has no actions could never spend its energy, and the turn would not end. */
function mayAct(world: Runtime, actor: Entity): boolean {
  return actor === world.player || actionsOf(world, actor, 0) > 0;
}

const SpendEnergy: Task = phaseTask("spendEnergy", (world) => {
  const energyOf = (actor: Entity): number => world.get(actor, Energy) ?? 0;
  const ready = [world.player, ...world.actors()].filter(
    (actor) => energyOf(actor) >= ENERGY_PER_ACTION && mayAct(world, actor),
  );
  if (ready.length === 0) return;
  // The sort is stable, so ties go to the player and then to the oldest.
  takeTurns(
    world,
    ready.sort((a, b) => energyOf(b) - energyOf(a)),
  );
  world.schedule(SpendEnergy);
});

const GainEnergy: Task = phaseTask("gainEnergy", (world) => {
  for (const actor of [world.player, ...world.actors()]) {
    if (!mayAct(world, actor)) continue;
    // Whole actions are left over only from a turn that was cut short, and are lost with it.
    const left = world.get(actor, Energy) ?? 0;
    // A player without actions, as when slowed, loses only the even turns, so the game always comes back to them.
    const gain = Math.max(1, world.stat(actor, Speed)) * Math.max(world.turn % 2, actionsOf(world, actor, 0));
    world.set(actor, Energy, (left < 0 ? left : left % ENERGY_PER_ACTION) + gain);
  }
});

/** A clock for games with speeds: each turn, everyone gains energy and acts while it lasts. Then the phases run. */
export function energy(phases: readonly Task[] = [Upkeep, Expiry]): Clock {
  const spend = on(Acted, (world, { actor, cost }) => {
    const spent = Math.max(1, Math.round(cost * ENERGY_PER_ACTION));
    if (world.exists(actor)) world.set(actor, Energy, (world.get(actor, Energy) ?? 0) - spent);
  });
  return { phases: [GainEnergy, SpendEnergy, ...phases], parts: [Speed, Energy, spend] };
}

/** The phase of a tick in which the player does the last of these actions that the tick's input holds, if any. */
export function playerDoes(...actions: AnyAction[]): Task {
  const names = actions.map(({ name }) => name);
  return phaseTask(`playerDoes ${names.join(" ")}`, (world) => {
    const command = world.tick.findLast((given) => names.includes(given.do));
    if (!command) return;
    const { kind, cost } = act(world, world.player, command);
    if (kind === "refused") world.stop();
    conclude(world, world.player, cost);
  });
}

/** A clock for real time: the phases run once for each `tick` input, which front ends send every `ms` milliseconds. */
export function ticks(ms: number, phases: readonly Task[]): Clock {
  return { phases: [AwaitTick, ...phases], parts: [], tickMs: ms };
}
