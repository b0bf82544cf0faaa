import type { Command, Outcome } from "../declare/actions";
import { engine } from "../declare/engine";
import { type Behaviour, Decide, type Performer } from "../declare/hooks";
import type { Entity } from "../declare/schemas";
import { type Task, task } from "../declare/tokens";
import { isHelpless, wearStatuses } from "../nouns/statuses";
import type { World } from "../world";
import type { Ranked } from "./collect";
import type { Runtime } from "./runtime";

/** The player's action was refused. `why` is the id that the rule gave. */
export const Refused = engine.event<{ actor: Entity; command: Command; why: string; cost: number }>("refused", [
  "actor",
]);

/** An action that took time is over, with all that followed from it. A lost or idle turn counts too. */
export const Acted = engine.event<{ actor: Entity; cost: number }>("acted", ["actor"], { silent: true });

/** A status cost something its action. */
export const TurnLost = engine.event<{ actor: Entity }>("turnLost", ["actor"]);

/** The player is about to be asked for an action, after a free one too. */
export const Ready = engine.event<{ actor: Entity }>("ready", ["actor"], { silent: true });

/** A monster is about to choose its action. */
export const Deciding = engine.event<{ actor: Entity }>("deciding", ["actor"], { silent: true });

/** Something happened that the player should look at before going on. Front ends end a repeat count at it. */
export const Interrupted = engine.event<{ actor: Entity }>("interrupted", ["actor"]);

/** Ends the player's run, fight or repeat count. */
export function interrupt(world: World): void {
  world.stop();
  world.emit(Interrupted, { actor: world.player });
}

/**
 * How many actions an entity gets in a round; 1 before modifiers. The player's is read once, as the round begins.
 * A monster's is read before each action, with the number `taken` so far.
 */
export const ActionsPerTurn = engine.value<{ actor: Entity; taken: number }>("actionsPerTurn", ["actor"]);

/** Past this, actions are turning into one another for ever. */
const MAX_REDIRECTS = 32;

const ACTOR = ["actor"];

function withDefaults(performer: Performer, command: Command): Command {
  return performer.withDefaults ? (performer.withDefaults(command) as Command) : command;
}

export function act(world: Runtime, actor: Entity, first: Command): Exclude<Outcome, { kind: "instead" }> {
  let command = first;
  for (let redirects = 0; redirects < MAX_REDIRECTS; redirects++) {
    const performer = world.ruleset.performers.get(command.do);
    if (!performer)
      throw new Error(`no rule of ${world.ruleset.id} performs "${command.do}": add the one that does to \`rules\``);
    let outcome: Outcome | undefined;
    command = withDefaults(performer, command);
    if (world.isHooked(performer.slot)) {
      const data = { actor };
      for (const { hook, source } of world.hooksFor(performer.slot, ACTOR, data)) {
        outcome = hook.run(world, data, source || actor, command) as Outcome | undefined;
        if (!outcome) continue;
        if (outcome.kind !== "instead" || outcome.command.do !== command.do) break;
        // The same action with other arguments, which the later intercepts get.
        command = withDefaults(performer, outcome.command);
        outcome = undefined;
      }
    }
    outcome ??= performer.run(world, actor, command);
    if (outcome.kind === "instead") {
      command = outcome.command;
      continue;
    }
    if (outcome.kind === "refused" && actor === world.player) {
      world.emit(Refused, { actor, command, why: outcome.why, cost: outcome.cost });
    }
    return outcome;
  }
  throw new Error(`"${first.do}" keeps turning into other actions`);
}

/** A task that the clock runs each turn, and that `endTurn` skips. */
export function phaseTask<Args = void>(name: string, run: (world: Runtime, args: Args) => void): Task<Args> {
  return Object.assign(task(name, run as (world: World, args: Args) => void), { isPhase: true });
}

// The agenda stops at these two, and the next input takes them off.
export const AwaitAction = phaseTask("awaitAction", () => {});
export const AwaitTick = phaseTask("awaitTick", () => {});

export const FinishAction = task("finishAction", (world, { actor, cost }: { actor: Entity; cost: number }) =>
  finish(world as Runtime, actor, cost),
);

function finish(world: Runtime, actor: Entity, cost: number): void {
  if (world.ending) return;
  if (actor !== world.player || cost > 0) {
    if (world.isHooked(Acted.slot)) world.emit(Acted, { actor, cost: cost || 1 });
  } else if (world.ruleset.definition.clock.tickMs === undefined && !world.turnEnded) awaitPlayer(world);
  world.settle();
}

/** Ends an action now, or after the tasks and questions that it scheduled. */
export function conclude(world: Runtime, actor: Entity, cost: number): void {
  world.settle();
  if (world.scheduled.length > 0) world.schedule(FinishAction, { actor, cost });
  else finish(world, actor, cost);
}

export function loseTurn(world: Runtime, actor: Entity): void {
  world.emit(TurnLost, { actor });
  wearStatuses(world, actor, true);
  conclude(world, actor, 1);
}

function awaitPlayer(world: Runtime): void {
  world.emit(Ready, { actor: world.player });
  world.schedule(AwaitAction);
}

function monsterTurn(world: Runtime, actor: Entity): void {
  if (isHelpless(world, actor)) {
    loseTurn(world, actor);
    return;
  }
  if (world.isHooked(Deciding.slot)) world.emit(Deciding, { actor });
  let cost: number | undefined;
  const minds = world.hooksOf(actor)?.bySlot[Decide.slot];
  for (let i = 0; minds && i < minds.length; i++) {
    const behaviours = (minds[i] as Ranked).hook.run(world, undefined, actor) as Behaviour[];
    for (let j = 0; j < behaviours.length; j++) {
      const behaviour = behaviours[j] as Behaviour;
      const command = world.ending || !world.isPlaced(actor) ? undefined : behaviour(world, actor);
      if (command) cost = Math.max(cost ?? 0, act(world, actor, command).cost);
      world.settle();
    }
    if (cost !== undefined) break;
  }
  conclude(world, actor, cost ?? 1);
}

export function actionsOf(world: Runtime, actor: Entity, taken: number): number {
  return world.isHooked(ActionsPerTurn.slot) ? world.read(ActionsPerTurn, { actor, taken }, 1) : 1;
}

interface Queue {
  readonly actors: readonly Entity[];
  /** The actor whose turn it is, and how many actions it has had. */
  readonly next: number;
  readonly taken: number;
}

/** Gives each actor its actions. It runs straight through unless one of them leaves something on the agenda. */
export const TakeTurns: Task<Queue> = phaseTask("takeTurns", (world, queue: Queue) => {
  const { actors } = queue;
  for (let { next, taken } = queue; next < actors.length && !world.ending && !world.turnEnded; ) {
    if (world.scheduled.length > 0) {
      world.schedule(TakeTurns, { actors, next, taken });
      return;
    }
    const actor = actors[next] as Entity;
    if (actor === world.player) {
      awaitPlayer(world);
      next++;
    } else if (world.isPlaced(actor) && taken < actionsOf(world, actor, taken)) {
      monsterTurn(world, actor);
      taken++;
    } else {
      next++;
      taken = 0;
    }
  }
});

/** Starts a queue of turns whose order is now fixed. */
export function takeTurns(world: Runtime, actors: readonly Entity[]): void {
  TakeTurns.run(world, { actors, next: 0, taken: 0 });
}
