import type { Grid, Point, Rect, Size } from "@delvekit/grid";
import type { Rng } from "./chance/rng";
import type { Activity, Command, Outcome } from "./declare/actions";
import type { Kind, KindRow, Table, TerrainRow } from "./declare/content";
import type { Question } from "./declare/questions";
import type { Entity, Fields, FieldValues } from "./declare/schemas";
import type { Check, Component, Derived, EventType, Option, Slice, Stat, Task, Value } from "./declare/tokens";
import type { Trait } from "./declare/traits";
import type { Ruleset } from "./ruleset";

/** A named part of a level, such as a room. */
export interface Region extends Rect {
  readonly kind: string;
  /** How many cells of its box can be walked on. */
  readonly tiles: number;
}

/** A level's terrain. Each of `tiles` is an index into `palette`, which holds terrain ids. */
export interface LevelMap extends Size {
  readonly tiles: Uint8Array;
  readonly palette: readonly string[];
  readonly regions?: readonly Region[];
}

/** Which level of a game is meant. */
export interface Whereabouts {
  readonly depth: number;
  /** The name of a branch or other place beside the main run of depths. Each has depths of its own. */
  readonly place?: string | undefined;
}

/** The level that the player is on. */
export interface Level extends LevelMap, Whereabouts {
  readonly regions: readonly Region[];
}

/** How the player comes to a level. */
export interface Arrival {
  /** A named place; the main run of depths unless given. */
  readonly place?: string | undefined;
  /** Chooses the player's cell, once the level is there and before anything is told. If it is taken, one nearby. */
  at?(world: World): Point | undefined;
}

/** How a game ended. */
export interface Ending {
  /** `"won"`, `"died"`, `"quit"`, or a word of the game's own. */
  readonly outcome: string;
  /** For a death, the cause that the last damage gave, such as `"monsters.orc"`. */
  readonly cause: string | null;
}

/** A base that is a fraction, so that a value is rounded once, after its modifiers. */
export interface Ratio {
  readonly of: number;
  readonly per: number;
  readonly round: "up" | "down";
}

/** A game's state, for reading. Nothing here rolls or writes. */
export interface WorldView {
  readonly ruleset: Ruleset;
  readonly seed: string;
  /** The round or tick in progress, from 1. */
  readonly turn: number;
  readonly player: Entity;
  readonly level: Level;
  /** The greatest depth reached so far. */
  readonly deepest: number;
  readonly ending: Ending | null;
  /** The name of what the player keeps doing, if anything. */
  readonly activity: string | undefined;

  option<T>(option: Option<T>): T;
  /** A rule's state. Rules change it in place. */
  slice<T>(slice: Slice<T>): T;
  derive<T>(cache: Derived<T>): T;

  /** A table's row by id, with any mod applied. Throws if there is none. */
  row<Row>(table: Table<Row>, id: string): Row;
  /** Every row of a table, in order. */
  rows<Row>(table: Table<Row>): readonly Kind<Row>[];
  kindOf(entity: Entity): Kind;
  /** The entity's row, if it comes from this table. */
  rowOf<Row>(entity: Entity, table: Table<Row>): Row | undefined;
  /** Those of some shared fields that the entity's row has, whichever table it comes from. */
  fieldsOf<F extends Fields>(entity: Entity, fields: F): Partial<FieldValues<F>>;

  exists(entity: Entity): boolean;
  has(entity: Entity, component: Component): boolean;
  /** The entity's data. Rules change it in place. */
  get<T>(entity: Entity, component: Component<T>): T | undefined;
  /** Like `get`, but throws if the entity has none. */
  need<T>(entity: Entity, component: Component<T>): T;
  /** Everything that has a component, on the map or not, oldest first. */
  having(component: Component): Entity[];
  /** Everything on the map, or everything on it from one table, oldest first. */
  things(table?: Table): Entity[];
  /**
   * Everything on the map that takes turns, but for the player, oldest first. It is the same list until
   * something comes onto the map, leaves it or has other traits, so it can tell a cache when it is stale.
   */
  actors(): readonly Entity[];

  /** Whether the entity is on the map, as opposed to carried, on another level or gone. */
  isPlaced(entity: Entity): boolean;
  /** Throws if the entity is not on the map. */
  positionOf(entity: Entity): Point;
  /** What is in a cell, in order of arrival. The list is never changed afterwards. */
  at(cell: Point): readonly Entity[];
  /** The solid thing in a cell: usually a creature. */
  occupant(cell: Point): Entity | undefined;
  /** The solid things within `range` cells each way of a cell or a thing, itself included, in reading order. */
  occupantsNear(centre: Point | Entity, range: number): Entity[];
  /** The nearest of those that passes a test, and the oldest among equals. The centre itself is the first asked about. */
  nearestOccupant(centre: Entity, range: number, wanted: (other: Entity) => boolean): Entity | undefined;
  /** Undefined beyond the edge of the map. */
  terrainAt(cell: Point): Kind<TerrainRow> | undefined;
  /** 1 where the terrain is not solid. For reading only. */
  readonly walkable: Grid;
  /** 1 where the terrain is not opaque. For reading only. */
  readonly transparent: Grid;

  /** A value after every modifier. A whole-number base is rounded toward zero. */
  read<T>(value: Value<T>, data: T, base: number | Ratio): number;
  /** A stat after every modifier. */
  stat(entity: Entity, stat: Stat): number;
  /** A check after every ruling. */
  allows<T>(check: Check<T>, data: T, base: boolean): boolean;
  /** Whether the entity has a trait or status, from any source. */
  hasTrait(entity: Entity, trait: Trait): boolean;

  /** Whether the player sees a cell now. */
  sees(cell: Point): boolean;
  /** Whether the player perceives a thing now. */
  perceives(entity: Entity): boolean;
  /** The kind that a thing looks like to the player. */
  appearanceOf(entity: Entity): Kind;
  /** The terrain that a cell looks like to the player. */
  terrainAppearanceAt(cell: Point): Kind<TerrainRow> | undefined;
}

/** A game's state, as rules get it. */
export interface World extends WorldView {
  /** The rules' stream of chance; while a level is being built, that level's own. */
  readonly rng: Rng;
  /** A further stream by name, whose draws disturb no other. */
  stream(name: string): Rng;
  setSlice<T>(slice: Slice<T>, data: T): void;

  /** Makes an entity of a kind, on the map if a cell is given. */
  spawn(table: Table<KindRow>, id: string, at?: Point): Entity;
  /** Makes a copy of an entity and its components, off the map and holding nothing. */
  clone(entity: Entity): Entity;
  /** Removes an entity for good, with all that it holds. */
  destroy(entity: Entity): void;
  set<T>(entity: Entity, component: Component<T>, data: T): void;
  remove(entity: Entity, component: Component): void;
  /** Puts an entity in a cell, with no check and no event. `moveTo` also tells the rules. */
  place(entity: Entity, at: Point): void;
  /** Takes an entity off the map. */
  lift(entity: Entity): void;

  /** Gives the level its terrain. A level's `build` calls it before placing anything. */
  setMap(map: LevelMap): void;
  /** Changes one cell, and reports `TerrainChanged` unless the level is being built. */
  setTerrain(cell: Point, id: string): void;
  /** Takes the player to a depth, building its level unless it was kept. */
  enterLevel(depth: number, arrival?: Arrival): void;

  /** Reports an event. Reactions run before this returns. */
  emit<T>(type: EventType<T>, data: T): void;
  /** Has an entity do something now, outside its own turn and at no cost. */
  act(actor: Entity, command: Command): Outcome;
  /** Runs a task after the current one and any that it has already scheduled, before anything else that waits. */
  schedule<Args>(task: Task<Args>, args: Args): void;
  /** Schedules a task that takes no arguments. */
  schedule(task: Task): void;
  /** Schedules a question. The agenda waits there for the answer. */
  ask<About>(question: Question<About>, about: About): void;
  /** Schedules a question that is about nothing in particular. */
  ask(question: Question): void;
  /** Changes the cost of the action whose task or answer is running. */
  charge(cost: number): void;
  /** Resolves deaths now. That happens by itself after every action and task. */
  settle(): void;
  /** Lets the current action finish, and skips the rest of the turn's phases. */
  endTurn(): void;
  /** Ends the game at once. Only the first ending counts. */
  end(outcome: string, cause?: string): void;

  /** Makes the player keep doing something, one turn for each `continue` input. */
  begin<Progress>(activity: Activity<Progress>, progress: Progress): void;
  /** Ends the player's activity. */
  stop(): void;

  /** Puts a line in the inspector's account of the turn. Only an observed game has it: `world.note?.("too far")`. */
  readonly note?: (text: string) => void;
}
