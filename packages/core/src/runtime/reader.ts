import type { Grid, Point } from "@delvekit/grid";
import type { Activity } from "../declare/actions";
import type { Kind, Table, TerrainRow } from "../declare/content";
import { ADD, Appear, AT_LEAST, Decide, SCALE, SET, type Style } from "../declare/hooks";
import type { Entity, Fields, FieldValues } from "../declare/schemas";
import {
  type Check,
  type Component,
  type Derived,
  notListed,
  type Option,
  type Slice,
  type Stat,
  type Token,
  type Value,
} from "../declare/tokens";
import type { Trait } from "../declare/traits";
import { cellsOf } from "../nouns/bodies";
import { baseStat, Holding } from "../nouns/entities";
import { CanSee, Vision } from "../nouns/vision";
import type { Ending, Level, Ratio, WorldView } from "../world";
import { type Board, type Body, createBody, emptyBoard } from "./board";
import type { Ranked } from "./collect";
import type { Compiled } from "./compile";
import { byRank, type HookTable, hookTableOf, sourceOf, withRules } from "./hook-tables";
import type { KeptLevel } from "./levels";

const NO_HOOKS: readonly Ranked[] = [];

/** By the style, so that a hook which gives the same one again costs no new kind. */
const restylings = new WeakMap<Style, { looks: Kind; kind: Kind }>();

function restyled(looks: Kind, style: Style): Kind {
  const known = restylings.get(style);
  if (known?.looks === looks) return known.kind;
  const kind = { ...looks, name: style.name, row: { ...looks.row, ...style } };
  restylings.set(style, { looks, kind });
  return kind;
}

/** From the end, since the thing in question is most often the one that came last. */
function holds(held: readonly Entity[] | undefined, thing: Entity): boolean {
  return held !== undefined && held.lastIndexOf(thing) >= 0;
}

function holderIn(world: WorldView, holders: Iterable<Entity>, thing: Entity): Entity | undefined {
  for (const holder of holders) if (holds(world.get(holder, Holding), thing)) return holder;
  return undefined;
}

/** The state of a game, and every way to read it. */
export class Reader implements WorldView {
  turn = 0;
  player: Entity = 0;
  deepest = 0;
  ending: Ending | null = null;
  doing: { token: Activity; progress: unknown } | null = null;
  board: Board;
  kept: KeptLevel[] = [];
  /** While a level is built the player has not arrived, and so sees none of it. */
  building = false;
  /** In order of id, since ids only grow. */
  readonly bodies = new Map<Entity, Body>();
  /** Those that have each component, by column. */
  protected readonly owners: Set<Entity>[];
  protected readonly columnOf: Uint16Array;
  private readonly noParts: readonly undefined[];
  readonly slices: unknown[] = [];
  /** Caches of `actors()` and `onMap()`. */
  protected cast: Entity[] | undefined;
  protected placed: Entity[] | undefined;
  private readonly hooked: Uint8Array;
  /** A cache of `bodies` by the low bits of the id. Its length is a power of two, and grows with their number. */
  private atHand: (Body | undefined)[] = new Array(64).fill(undefined);

  constructor(
    readonly ruleset: Compiled,
    readonly seed: string,
    readonly options: Readonly<Record<string, unknown>>,
  ) {
    this.hooked = ruleset.hooked;
    this.board = emptyBoard(ruleset, { depth: 0 });
    this.columnOf = ruleset.columnOf;
    this.owners = ruleset.components.map(() => new Set());
    this.noParts = Array.from({ length: this.owners.length + 1 });
  }

  get level(): Level {
    return this.board.level;
  }

  get walkable(): Grid {
    return this.board.walkable;
  }

  get transparent(): Grid {
    return this.board.transparent;
  }

  get activity(): string | undefined {
    return this.doing?.token.name;
  }

  /** Using a token that no rule lists is a bug: its data could not be loaded again. */
  protected mustBeListed(token: Token): void {
    if (this.ruleset.declared[token.slot] === undefined) {
      throw notListed(token.type, token.name, this.ruleset.id);
    }
  }

  private find(entity: Entity): Body | undefined {
    const body = this.atHand[entity & (this.atHand.length - 1)];
    return body !== undefined && body.id === entity ? body : this.fetch(entity);
  }

  private fetch(entity: Entity): Body | undefined {
    const body = this.bodies.get(entity);
    if (!body) return undefined;
    if (this.atHand.length < this.bodies.size) this.atHand = new Array(4 * this.atHand.length).fill(undefined);
    this.atHand[entity & (this.atHand.length - 1)] = body;
    return body;
  }

  /** Adds a bare entity. */
  embody(id: Entity, kind: Kind): void {
    const body = createBody(id, kind, this.noParts.slice());
    this.bodies.set(id, body);
    this.atHand[id & (this.atHand.length - 1)] = body;
  }

  protected forget(entity: Entity): void {
    this.bodies.delete(entity);
    this.atHand[entity & (this.atHand.length - 1)] = undefined;
  }

  body(entity: Entity): Body {
    const body = this.find(entity);
    if (!body) throw new Error(`entity ${entity} does not exist`);
    return body;
  }

  option<T>(option: Option<T>): T {
    this.mustBeListed(option);
    return this.options[option.name] as T;
  }

  slice<T>(slice: Slice<T>): T {
    const data = this.slices[slice.slot];
    if (data !== undefined) return data as T;
    this.mustBeListed(slice);
    throw new Error(`slice "${slice.name}" is read before it has a value`);
  }

  derive<T>(cache: Derived<T>): T {
    const { caches } = this.board;
    const known = caches[cache.slot];
    // No rule lists a cache, so nothing has checked that its name, and with it its slot, is its own.
    if (known?.cache === cache) return known.value as T;
    const value = cache.compute(this);
    caches[cache.slot] = { cache, value };
    return value;
  }

  protected kindNamed(table: Table, id: string): Kind {
    this.mustBeListed(table);
    const kind = this.ruleset.rowsByTable.get(table.name)?.get(id);
    if (!kind) throw new Error(`no ${table.noun} "${id}" in ${this.ruleset.id}`);
    return kind;
  }

  row<Row>(table: Table<Row>, id: string): Row {
    return this.kindNamed(table, id).row as Row;
  }

  rows<Row>(table: Table<Row>): readonly Kind<Row>[] {
    this.mustBeListed(table);
    return this.ruleset.rowLists.get(table.name) as readonly Kind<Row>[];
  }

  kindOf(entity: Entity): Kind {
    return this.body(entity).kind;
  }

  rowOf<Row>(entity: Entity, table: Table<Row>): Row | undefined {
    const kind = this.find(entity)?.kind;
    return kind?.table === table.name ? (kind.row as Row) : undefined;
  }

  fieldsOf<F extends Fields>(entity: Entity, _fields: F): Partial<FieldValues<F>> {
    return this.body(entity).kind.row as Partial<FieldValues<F>>;
  }

  exists(entity: Entity): boolean {
    return this.find(entity) !== undefined;
  }

  has(entity: Entity, component: Component): boolean {
    return this.get(entity, component) !== undefined;
  }

  get<T>(entity: Entity, component: Component<T>): T | undefined {
    const column = this.columnOf[component.slot];
    return column === undefined ? undefined : (this.find(entity)?.parts[column] as T | undefined);
  }

  need<T>(entity: Entity, component: Component<T>): T {
    const data = this.get(entity, component);
    if (data === undefined) throw new Error(`${this.kindOf(entity).key} has no "${component.name}"`);
    return data;
  }

  having(component: Component): Entity[] {
    const owners = this.ownersOf(component);
    if (!owners?.size) return [];
    return owners.size === 1 ? [...owners] : [...owners].sort((a, b) => a - b);
  }

  private ownersOf({ slot }: Component): ReadonlySet<Entity> | undefined {
    return this.owners[this.columnOf[slot] ?? this.owners.length];
  }

  things(table?: Table): Entity[] {
    const found: Entity[] = [];
    for (const { id, at, kind } of this.bodies.values())
      if (at && (!table || kind.table === table.name)) found.push(id);
    return found;
  }

  /** All `things()`, in a list that is replaced and never changed. */
  onMap(): readonly Entity[] {
    this.placed ??= this.things();
    return this.placed;
  }

  actors(): readonly Entity[] {
    this.cast ??= this.onMap().filter((id) => id !== this.player && this.hooksOf(id)?.bySlot[Decide.slot]);
    return this.cast;
  }

  isPlaced(entity: Entity): boolean {
    return this.find(entity)?.at !== undefined;
  }

  positionOf(entity: Entity): Point {
    const { at, kind } = this.body(entity);
    if (!at) throw new Error(`${kind.key} is not on the map`);
    return at;
  }

  at(cell: Point): readonly Entity[] {
    return this.board.at(cell);
  }

  occupant(cell: Point): Entity | undefined {
    return this.board.occupant(cell);
  }

  occupantsNear(centre: Point | Entity, range: number): Entity[] {
    if (typeof centre !== "number") return this.board.occupantsNear(centre, 1, range);
    return this.board.occupantsNear(this.positionOf(centre), this.body(centre).size, range);
  }

  nearestOccupant(centre: Entity, range: number, wanted: (other: Entity) => boolean): Entity | undefined {
    return this.board.nearestOccupant(this.positionOf(centre), this.body(centre).size, range, wanted);
  }

  terrainAt(cell: Point): Kind<TerrainRow> | undefined {
    return this.board.terrainAt(cell);
  }

  terrainAppearanceAt(cell: Point): Kind<TerrainRow> | undefined {
    return this.board.appearanceAt(cell);
  }

  hooksOf(entity: Entity): HookTable | undefined {
    const body = this.find(entity);
    if (!body) return undefined;
    body.hooks ??= hookTableOf(this, entity);
    return body.hooks;
  }

  /** Whether any rule or trait hooks a token. Asking first spares the turn loop from building data that nobody reads. */
  isHooked(slot: number): boolean {
    return this.hooked[slot] === 1;
  }

  /** The hooks that apply, in order: the rules', and the traits' of each entity in the role that the hook names. */
  hooksFor(slot: number, roles: readonly string[], data: unknown): readonly Ranked[] {
    if (!this.isHooked(slot)) return NO_HOOKS;
    const ofRules = this.ruleset.ruleHooks[slot] ?? NO_HOOKS;
    if (!this.ruleset.traitHooked[slot]) return ofRules;
    let all = ofRules;
    for (let i = 0; i < roles.length; i++) {
      const role = roles[i] as string;
      const table = this.hooksOf((data as Record<string, Entity>)[role] as Entity);
      if (!table?.bySlot[slot]) continue;
      const merged = withRules(table, slot, i, role, ofRules);
      // One entity's list is ready made. Only when several have a say is there anything to sort.
      if (all === ofRules) all = merged;
      else if (merged !== ofRules) all = [...all, ...merged.filter((held) => held.role)].sort(byRank);
    }
    return all;
  }

  read<T>(value: Value<T>, data: T, base: number | Ratio): number {
    // Small enough to be inlined, so that the caller's data need not be made when no hook would read it.
    return typeof base === "number" && !this.isHooked(value.slot)
      ? Math.trunc(base) + 0
      : this.modified(value, data, base);
  }

  private modified<T>(value: Value<T>, data: T, base: number | Ratio): number {
    // The running result is `of / per`. Both stay whole, so the one division at the end is the only rounding.
    let of = typeof base === "number" ? base : base.of;
    let per = typeof base === "number" ? 1 : base.per;
    for (const held of this.hooksFor(value.slot, value.roles, data)) {
      const { hook } = held;
      const amount = hook.run(this, data, sourceOf(held, data)) as number | undefined;
      if (amount === undefined) continue;
      if (hook.stage === SET) of = amount * per;
      else if (hook.stage === ADD) of += amount * per;
      else if (hook.stage !== SCALE) of = (hook.stage === AT_LEAST ? Math.max : Math.min)(of, amount * per);
      else if (Number.isInteger(amount * 8)) of *= amount;
      else [of, per] = [of * Math.round(amount * 1000), per * 1000];
    }
    const round = typeof base === "number" ? Math.trunc : base.round === "up" ? Math.ceil : Math.floor;
    return round(of / per) + 0;
  }

  stat(entity: Entity, stat: Stat): number {
    return this.read(stat, { entity }, baseStat(this, entity, stat));
  }

  allows<T>(check: Check<T>, data: T, base: boolean): boolean {
    return this.isHooked(check.slot) ? this.ruled(check, data, base) : base;
  }

  private ruled<T>(check: Check<T>, data: T, base: boolean): boolean {
    let allowed = base;
    for (const held of this.hooksFor(check.slot, check.roles, data)) {
      allowed = (held.hook.run(this, data, sourceOf(held, data)) as boolean | undefined) ?? allowed;
    }
    return allowed;
  }

  hasTrait(entity: Entity, trait: Trait): boolean {
    return this.hooksOf(entity)?.traits.has(trait.name) ?? false;
  }

  sees(cell: Point): boolean {
    const index = this.board.index(cell);
    if (index < 0) return false;
    const vision = this.slice(Vision);
    return vision ? vision.visible[index] !== 0 : !this.building;
  }

  perceives(entity: Entity): boolean {
    const body = this.find(entity);
    if (!body) return false;
    if (entity === this.player) return true;
    if (!body.at) return this.perceivesOffMap(entity);
    const inSight = body.size === 1 ? this.sees(body.at) : cellsOf(this, entity).some((cell) => this.sees(cell));
    return this.isHooked(CanSee.slot) ? this.allows(CanSee, { viewer: this.player, target: entity }, inSight) : inSight;
  }

  /** A carried thing is perceived with its holder, and a loose one, such as a prize on offer, unless it is elsewhere. */
  private perceivesOffMap(thing: Entity): boolean {
    if (holds(this.get(this.player, Holding), thing)) return true;
    const holders = this.ownersOf(Holding) as ReadonlySet<Entity>;
    let outermost = thing;
    // Counted, since a damaged save could have bags that hold one another.
    for (let depth = 0; depth < holders.size; depth++) {
      const holder = holderIn(this, holders, outermost);
      if (holder === undefined) break;
      if (holder === this.player || this.isPlaced(holder)) return this.perceives(holder);
      outermost = holder;
    }
    return !this.building && !this.kept.some(({ places }) => places.some(([entity]) => entity === outermost));
  }

  appearanceOf(entity: Entity): Kind {
    return this.isHooked(Appear.slot) ? this.guiseOf(entity) : this.kindOf(entity);
  }

  private guiseOf(entity: Entity): Kind {
    let looks = this.kindOf(entity);
    const data = { entity, looks };
    for (const { hook } of this.hooksFor(Appear.slot, Appear.roles, data)) {
      data.looks = looks;
      const key = hook.run(this, data, entity) as string | Style | undefined;
      if (key === undefined) continue;
      const kind = typeof key === "string" ? this.ruleset.kinds.get(key) : restyled(looks, key);
      if (!kind) throw new Error(`${looks.key} cannot appear as "${key}": there is no such kind`);
      looks = kind;
    }
    return looks;
  }
}
