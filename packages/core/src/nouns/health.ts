import * as v from "valibot";
import { engine } from "../declare/engine";
import type { Entity } from "../declare/schemas";
import type { Runtime } from "../runtime/runtime";
import type { World, WorldView } from "../world";
import { masterOf } from "./sides";

/** Hit points. `hp` never falls below 0, and `max` is null where there is no maximum. */
export const Health = engine.component("health", v.strictObject({ hp: v.number(), max: v.nullable(v.number()) }));

/** Who was harmed, by whom, and the word for it on a tombstone. */
export interface Harm {
  readonly target: Entity;
  readonly source: Entity | null;
  readonly cause: string | null;
  /** The kind of damage, such as `"fire"`, if it has one. */
  readonly kind?: string;
  /** Whom the source serves, if anyone. A kill is theirs. */
  readonly credit?: Entity;
}

/** How much of some damage its target takes, whatever dealt it; all of it before modifiers. */
export const DamageTaken = engine.value<Harm>("damageTaken", ["target", "source"]);

/** Something lost hit points. `hp` is what it has left. */
export const Damaged = engine.event<Harm & { amount: number; hp: number }>("damaged", ["target", "source"]);

/** Something regained hit points. */
export const Healed = engine.event<{ target: Entity; amount: number; hp: number }>("healed", ["target"]);

/** Something is at 0 HP now that the action is over. A reaction that gives it hit points saves it. */
export const Dying = engine.event<Harm>("dying", ["target", "source"], { silent: true });

/** Something died. It is removed after the reactions; the player stays, and the game ends. */
export const Died = engine.event<Harm>("died", ["target", "source"]);

type Writable<T> = { -readonly [K in keyof T]: T[K] };

/** Whether an entity exists and has not run out of hit points. */
export function isAlive(world: WorldView, entity: Entity): boolean {
  const health = world.get(entity, Health);
  return health ? health.hp > 0 : world.exists(entity);
}

/**
 * Takes hit points away, after `DamageTaken`; a negative amount does nothing. Death follows when the current action is
 * over. The cause defaults to the source's kind.
 */
export function damage(
  world: World,
  target: Entity,
  amount: number,
  { source, cause, kind }: { source?: Entity; cause?: string; kind?: string } = {},
): void {
  const health = world.get(target, Health);
  if (Number.isNaN(amount)) throw new RangeError("the amount of damage is not a number");
  if (!health || amount < 0) return;
  const blamed = cause ?? (source !== undefined && world.exists(source) ? world.kindOf(source).key : null);
  const credit = source === undefined ? undefined : masterOf(world, source);
  // Written out, since a literal with a spread is slow to make, and this is the commonest thing in a fight.
  const harm: Writable<Harm> = { target, source: source ?? null, cause: blamed };
  if (kind) harm.kind = kind;
  if (credit !== source) harm.credit = credit;
  // Reading a value rounds it, which a game that deals fractions and modifies nothing has not asked for.
  const taken = (world as Runtime).isHooked(DamageTaken.slot)
    ? Math.max(0, world.read(DamageTaken, harm, amount))
    : amount;
  health.hp = Math.max(0, health.hp - taken);
  if (health.hp === 0) (world as Runtime).dying.push(harm);
  const damaged = { target, source: harm.source, cause: blamed, amount: taken, hp: health.hp };
  world.emit(Damaged, kind || harm.credit ? Object.assign(damaged, harm) : damaged);
}

/** Gives hit points, up to the maximum unless `beyondMax`, and returns how many. It never lowers them. */
export function heal(
  world: World,
  target: Entity,
  amount: number,
  { beyondMax = false }: { beyondMax?: boolean } = {},
): number {
  const health = world.get(target, Health);
  if (!health) return 0;
  const gained = beyondMax || health.max === null ? amount : Math.min(amount, health.max - health.hp);
  if (!(gained > 0)) return 0;
  health.hp += gained;
  world.emit(Healed, { target, amount: gained, hp: health.hp });
  return gained;
}

function resolveDeath(world: World, harm: Harm): void {
  const doomed = (): boolean => world.get(harm.target, Health)?.hp === 0 && !world.ending;
  if (doomed()) world.emit(Dying, harm);
  if (!doomed()) return;
  world.emit(Died, harm);
  if (harm.target === world.player) world.end("died", harm.cause ?? undefined);
  else world.destroy(harm.target);
}

/** Resolves each pending death. The player's comes last, so that a final blow still earns its rewards. */
export function resolveDeaths(world: Runtime, playerToo: boolean): void {
  const { dying, departing } = world;
  while (dying.length > 0) {
    const monster = dying.findIndex(({ target }) => target !== world.player);
    if (monster < 0 && !playerToo) return;
    const harm = dying.splice(Math.max(0, monster), 1)[0] as Harm;
    // A reaction to a death may settle in its turn, and must not bring about the same death again.
    if (departing.includes(harm.target)) continue;
    departing.push(harm.target);
    resolveDeath(world, harm);
    departing.pop();
  }
}
