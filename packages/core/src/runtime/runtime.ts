import type { Point } from "@delvekit/grid";
import { createRng, type Rng } from "../chance/rng";
import type { Activity, Command, Outcome } from "../declare/actions";
import type { Kind, KindRow, Table } from "../declare/content";
import { engine } from "../declare/engine";
import type { Question } from "../declare/questions";
import type { Entity } from "../declare/schemas";
import type { Component, EventType, GameEvent, Slice, Task } from "../declare/tokens";
import { Bearing, Holding, Traits } from "../nouns/entities";
import { type Harm, Health, resolveDeaths } from "../nouns/health";
import { Affixes } from "../nouns/rows";
import { Statuses } from "../nouns/statuses";
import { copyPlain } from "../plain";
import type { Arrival, Ending, LevelMap, World } from "../world";
import type { Board } from "./board";
import { sourceOf } from "./hook-tables";
import { enterLevel, setMap } from "./levels";
import { Reader } from "./reader";
import { act, FinishAction } from "./turn";

/** A task or a question that waits on the agenda. */
export interface Entry {
  readonly token: Task<unknown> | Question<unknown>;
  readonly args: unknown;
}

/** An entity was made. It may not be on the map yet. */
export const Spawned = engine.event<{ entity: Entity }>("spawned", ["entity"], { silent: true });

/** A cell of a level in play has other terrain. `was` is the id of the old one. */
export const TerrainChanged = engine.event<{ at: Point; was: string }>("terrainChanged", [], { silent: true });

/** The game is over. */
export const Ended = engine.event<Ending>("ended");

/** Real chains of reactions are a few deep; past this, rules are answering one another for ever. */
const MAX_NESTING = 200;

/** The state of a game, and every way to change it. */
export class Runtime extends Reader implements World {
  nextId: Entity = 1;
  /** How many prompts have been answered or cancelled. */
  answered = 0;
  turnEnded = false;
  /** The actions of the tick in progress. */
  tick: Command[] = [];
  /** Times that each level has been built, so that a second visit gets another level. */
  visits: Record<string, number> = {};
  readonly streams = new Map<string, Rng>();
  /** A stack: the last entry runs next. */
  agenda: Entry[] = [];

  // The rest is empty between steps, and so is never saved.
  stepping = false;
  /** The board of the level just left, until the next one has its map. */
  cleared: Board | undefined;
  readonly scheduled: Entry[] = [];
  readonly dying: Harm[] = [];
  /** Those whose deaths are being resolved just now. */
  readonly departing: Entity[] = [];
  events: GameEvent[] = [];
  listener: ((event: GameEvent) => void) | undefined;
  rng: Rng = this.stream("rules");
  private nesting = 0;
  /** A cache: all who have had each item in their `Bearing`. */
  private readonly bearers = new Map<Entity, Set<Entity>>();

  stream(name: string): Rng {
    const stream = this.streams.get(name) ?? createRng(this.seed, name);
    this.streams.set(name, stream);
    return stream;
  }

  setSlice<T>(slice: Slice<T>, data: T): void {
    this.mustBeListed(slice);
    this.slices[slice.slot] = data;
  }

  private create(kind: Kind): Entity {
    const id = this.nextId++;
    this.embody(id, kind);
    return id;
  }

  spawn(table: Table<KindRow>, id: string, at?: Point): Entity {
    return this.furnish(table, this.create(this.kindNamed(table, id)), at);
  }

  /** Gives a bare entity all that a new one of its kind has. */
  furnish(table: Table<KindRow>, entity: Entity, at?: Point): Entity {
    const kind = this.kindOf(entity);
    const { hp, maxHp = hp } = kind.row;
    if (hp !== undefined) this.set(entity, Health, { hp, max: maxHp ?? null });
    if (at) this.place(entity, at);
    table.spawned?.(this, entity, kind.row);
    this.emit(Spawned, { entity });
    return entity;
  }

  clone(entity: Entity): Entity {
    const copy = this.create(this.kindOf(entity));
    for (const component of this.ruleset.components) {
      if (this.has(entity, component) && component.slot !== Holding.slot && component.slot !== Bearing.slot)
        this.set(copy, component, copyPlain(this.get(entity, component)));
    }
    return copy;
  }

  destroy(entity: Entity): void {
    if (!this.exists(entity)) return;
    if (entity === this.player) throw new Error("the player cannot be destroyed: end the game instead");
    const held = this.get(entity, Holding);
    const { parts } = this.body(entity);
    this.lift(entity);
    this.forget(entity);
    for (let column = 0; column < parts.length; column++)
      if (parts[column] !== undefined) this.owners[column]?.delete(entity);
    if (held) for (const thing of held) this.destroy(thing);
    if (!this.bearers.has(entity)) return;
    this.refreshBearersOf(entity);
    this.bearers.delete(entity);
  }

  private refreshBearersOf(item: Entity): void {
    for (const bearer of this.bearers.get(item) ?? []) if (this.exists(bearer)) this.changed(bearer, Bearing);
  }

  set<T>(entity: Entity, component: Component<T>, data: T): void {
    this.mustBeListed(component);
    const { parts } = this.body(entity);
    const column = this.columnOf[component.slot] as number;
    if (data === undefined) this.owners[column]?.delete(entity);
    else if (parts[column] === undefined) this.owners[column]?.add(entity);
    parts[column] = data;
    if (component.slot === Bearing.slot)
      for (const item of data as Entity[]) this.bearers.set(item, (this.bearers.get(item) ?? new Set()).add(entity));
    this.changed(entity, component);
  }

  remove(entity: Entity, component: Component): void {
    if (!this.has(entity, component)) return;
    const column = this.columnOf[component.slot] as number;
    this.body(entity).parts[column] = undefined;
    this.owners[column]?.delete(entity);
    this.changed(entity, component);
  }

  private changed(entity: Entity, { slot }: Component): void {
    if (slot === Affixes.slot) this.refreshBearersOf(entity);
    else if (slot !== Statuses.slot && slot !== Bearing.slot && slot !== Traits.slot) return;
    this.body(entity).hooks = undefined;
    this.cast = undefined;
  }

  place(entity: Entity, at: Point): void {
    const body = this.body(entity);
    if (!body.at) this.recount();
    this.board.put(body, at, this.bodies);
  }

  lift(entity: Entity): void {
    const body = this.body(entity);
    if (body.at) this.recount();
    this.board.take(body, this.bodies);
  }

  private recount(): void {
    this.cast = undefined;
    this.placed = undefined;
  }

  setMap(map: LevelMap): void {
    setMap(this, map);
  }

  setTerrain(cell: Point, id: string): void {
    const was = this.terrainAt(cell)?.id as string;
    this.board.setTerrain(cell, id);
    if (!this.building && was !== id) this.emit(TerrainChanged, { at: cell, was });
  }

  enterLevel(depth: number, arrival?: Arrival): void {
    enterLevel(this, depth, arrival);
  }

  emit<T>(type: EventType<T>, data: T): void {
    if (!type.silent) this.report(type, data);
    if (this.isHooked(type.slot)) this.react(type, data);
  }

  private react<T>(type: EventType<T>, data: T): void {
    const hooks = this.hooksFor(type.slot, type.roles, data);
    if (hooks.length === 0) return;
    if (++this.nesting > MAX_NESTING) throw new Error(`reactions to "${type.name}" keep causing one another`);
    for (const held of hooks) {
      const source = sourceOf(held, data);
      // An earlier reaction may have destroyed the thing whose trait this is.
      if (!source || this.exists(source)) held.hook.run(this, data, source);
    }
    this.nesting--;
  }

  private seenAs(entity: Entity): string | null {
    return this.perceives(entity) ? this.appearanceOf(entity).key : null;
  }

  private report<T>(type: EventType<T>, data: T): void {
    const { roles } = type;
    const parts = data as Record<string, Entity>;
    // Most events have only an actor, and a literal is much quicker to make than an object that is filled by name.
    const alone = roles.length === 1 && roles[0] === "actor";
    const seen: Record<string, string | null> = alone ? { actor: this.seenAs(parts.actor as Entity) } : {};
    if (!alone) for (const role of roles) seen[role] = this.seenAs(parts[role] as Entity);
    const happened = { type: type.name, data, seen };
    this.events.push(happened);
    this.listener?.(happened);
  }

  act(actor: Entity, command: Command): Outcome {
    return act(this, actor, command);
  }

  schedule<Args>(task: Task<Args>, args?: Args): void {
    this.mustBeListed(task);
    this.scheduled.push({ token: task as Task<unknown>, args });
  }

  ask<About>(question: Question<About>, about?: About): void {
    this.mustBeListed(question);
    this.scheduled.push({ token: question as Question<unknown>, args: about });
  }

  charge(cost: number): void {
    const finish = this.agenda.findLast(({ token }) => token.slot === FinishAction.slot);
    if (!finish) throw new Error("no action is waiting to be charged: an action states its own cost in its outcome");
    (finish.args as { cost: number }).cost = cost;
  }

  settle(): void {
    if (this.dying.length > 0) resolveDeaths(this, true);
  }

  endTurn(): void {
    this.turnEnded = true;
  }

  end(outcome: string, cause?: string): void {
    if (this.ending) return;
    this.ending = { outcome, cause: cause ?? null };
    this.stop();
    this.emit(Ended, { ...this.ending });
  }

  begin<Progress>(activity: Activity<Progress>, progress: Progress): void {
    this.mustBeListed(activity);
    this.doing = { token: activity, progress };
  }

  stop(): void {
    this.doing = null;
  }
}
