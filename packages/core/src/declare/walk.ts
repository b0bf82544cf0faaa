import * as v from "valibot";
import type { Problem } from "../errors";
import { isRecord } from "../plain";
import type { Entity, Schema } from "./schemas";

type Path = Problem["path"];

/** The parts of valibot's schemas that lead to the schemas inside them, and the marks of `ref` and `entitySchema`. */
interface Shape extends Partial<Record<"wrapped" | "item" | "value" | "rest", Shape>> {
  readonly kind?: string;
  readonly type?: string;
  readonly table?: string;
  readonly entity?: boolean;
  readonly entries?: Record<string, Shape>;
  /** A record's keys; in a variant, the name of the field that tells its options apart. */
  readonly key?: Shape | string;
  readonly items?: readonly Shape[];
  readonly options?: readonly Shape[];
  readonly pipe?: readonly Shape[];
  getter?(data: unknown): Shape;
}

/** In place of data that cannot stand without something that is removed. */
export const GONE = Symbol("gone");

/** What a walk does at each mark. It returns the id to put there, or undefined for one that is removed. */
export interface Visitor {
  /** `path` is reused, so copy it to keep it. */
  ref(table: string, id: string, path: Path): string | undefined;
  entity?(id: Entity): Entity | undefined;
  /** The visitor changes nothing, so each ref is met once, and only in the option of a union that the data fits. */
  readonly reads?: boolean;
}

const isUnion = ({ type }: Shape): boolean => type === "union" || type === "variant";
const fits = (shape: Shape, data: unknown): boolean => v.is(shape as Schema, data);

/** The schemas that the same value must fit as well. A piped schema repeats the fields of its first stage. */
function layersOf({ pipe, wrapped, type, options }: Shape): readonly Shape[] | undefined {
  if (pipe) return pipe.filter(({ kind }) => kind === "schema");
  return wrapped ? [wrapped] : type === "intersect" ? options : undefined;
}

const marked = { table: new WeakMap<Shape, boolean>(), entity: new WeakMap<Shape, boolean>() };

/** False only if no data of this schema can hold such a mark. */
export function mayHold(schema: Shape, mark: "table" | "entity"): boolean {
  let holds = marked[mark].get(schema);
  if (holds !== undefined) return holds;
  // A schema that contains itself is taken to hold one.
  marked[mark].set(schema, true);
  const { entries = {}, items = [], item, key, value, rest, getter, options = [] } = schema;
  const inner =
    layersOf(schema) ?? (isUnion(schema) ? options : [...Object.values(entries), ...items, item, key, value, rest]);
  holds = !!(schema[mark] || getter) || inner.some((shape) => typeof shape === "object" && mayHold(shape, mark));
  marked[mark].set(schema, holds);
  return holds;
}

type Choose = (union: Shape) => Shape | undefined;

/** Every schema that describes this very value: through wrappers, pipes, intersections, `lazy` and a union's choice. */
function resolve(shapes: readonly Shape[], data: unknown, choose: Choose, found: Shape[] = []): Shape[] {
  for (const shape of shapes) {
    const layers = layersOf(shape);
    if (!shape.pipe || shape.table || shape.entity) found.push(shape);
    const chosen = layers ? undefined : isUnion(shape) ? choose(shape) : shape.getter?.(data);
    if (layers || chosen) resolve(layers ?? [chosen as Shape], data, choose, found);
  }
  return found;
}

function childOf({ entries, items, item, value, rest }: Shape, key: string | number): Shape | undefined {
  if (typeof key === "number") return item ?? items?.[key] ?? (items && rest);
  return entries && Object.hasOwn(entries, key) ? entries[key] : (value ?? (entries && rest));
}

/** The options of a union that are worth trying. A variant's tag rules most out, unless it is a ref itself. */
function optionsFor({ options = [], key }: Shape, data: unknown): readonly Shape[] {
  if (typeof key !== "string" || !isRecord(data)) return options;
  return options.filter(
    ({ entries }) => !entries?.[key] || mayHold(entries[key], "table") || fits(entries[key], data[key]),
  );
}

class Walk {
  private readonly path: (string | number)[] = [];

  constructor(private readonly visitor: Visitor) {}

  /** All the schemas of a value are followed at once, so that a ref which two of them describe is changed once. */
  value(schemas: readonly Shape[], data: unknown): unknown {
    if (schemas.length === 0 || data === undefined || data === null) return data;
    // A union's trial is the whole walk, if the union is all that there is to the value.
    let tried: { result: unknown; option: Shape } | undefined;
    const shapes = resolve(schemas, data, (union) => {
      if (this.visitor.reads) return optionsFor(union, data).find((option) => fits(option, data));
      tried = this.tryOptions(union, data);
      return tried?.option;
    });
    const alone = tried && schemas.length === 1 && shapes.every(({ type }) => type !== "intersect");
    const result = alone ? tried?.result : this.inside(shapes, data);
    if (result !== GONE || !shapes.some(({ wrapped }) => wrapped)) return result;
    const empties = [null, undefined].filter((empty) => schemas.every((schema) => fits(schema, empty)));
    return empties.length > 0 ? empties[0] : GONE;
  }

  /** Today's schema may list only the new ids, so each option is tried on the data as it would become. */
  private tryOptions(union: Shape, data: unknown): { result: unknown; option: Shape } | undefined {
    const options = optionsFor(union, data);
    let lost: { result: unknown; option: Shape } | undefined;
    for (const option of options) {
      const result = this.value([option], data);
      if (fits(option, result === GONE ? data : result)) return { result, option };
      if (result === GONE) lost = { result, option };
    }
    return lost && !options.some((option) => fits(option, data)) ? lost : undefined;
  }

  private inside(shapes: readonly Shape[], data: unknown): unknown {
    const { visitor } = this;
    if (typeof data === "string") {
      let id = data;
      for (const table of new Set(shapes.map((shape) => shape.table))) {
        const now: string | undefined = table ? visitor.ref(table, data, this.path) : data;
        if (now === undefined) return GONE;
        if (now !== data) id = now;
      }
      return id;
    }
    if (visitor.entity && shapes.some(({ entity }) => entity)) return visitor.entity(data as Entity) ?? GONE;
    if (Array.isArray(data)) return this.list(shapes, data);
    return isRecord(data) ? this.record(shapes, data) : data;
  }

  private at(key: string | number, shapes: readonly Shape[], data: unknown, pick = childOf): unknown {
    const schemas: Shape[] = [];
    for (const shape of shapes) {
      const child = pick(shape, key);
      if (child && (mayHold(child, "table") || (this.visitor.entity && mayHold(child, "entity")))) schemas.push(child);
    }
    this.path.push(key);
    const result = this.value(schemas, data);
    this.path.pop();
    return result;
  }

  private list(shapes: readonly Shape[], data: readonly unknown[]): unknown {
    const list = data.map((child, i) => this.at(i, shapes, child));
    const fixed = Math.max(...shapes.map(({ items }) => items?.length ?? 0));
    const stays = (child: unknown): boolean => child !== GONE && child !== undefined;
    return list.slice(0, fixed).every(stays) ? list.filter(stays) : GONE;
  }

  private record(shapes: readonly Shape[], data: Record<string, unknown>): unknown {
    const pairs: [unknown, unknown][] = [];
    for (const name of Object.keys(data)) {
      const [key, child] = [this.at(name, shapes, name, keysOf), this.at(name, shapes, data[name])];
      if (this.visitor.reads) continue;
      if (key !== GONE && child !== GONE) pairs.push([key, child]);
      else if (shapes.some(({ entries }) => entries && Object.hasOwn(entries, name))) return GONE;
    }
    return this.visitor.reads ? data : Object.fromEntries(pairs);
  }
}

function keysOf({ key }: Shape): Shape | undefined {
  return typeof key === "object" ? key : undefined;
}

/**
 * Data with each `ref` and entity put through a visitor. One that is removed takes with it the nearest list item, entry
 * or optional value around it, and with none of those the result is `GONE`.
 */
export function walk(schema: Schema | undefined, data: unknown, visitor: Visitor): unknown {
  return schema ? new Walk(visitor).value([schema], data) : data;
}

/** The fields of the object schemas that a path into some data leads to. */
export function fieldsAt(root: Schema, data: unknown, path: Path): string[] {
  let [shapes, here]: [readonly Shape[], unknown] = [[root], data];
  // With a mistake in the data no option of a union fits, but a variant's tag may still single one out.
  const choose: Choose = (union) => (optionsFor(union, here).length === 1 ? optionsFor(union, here)[0] : undefined);
  for (const key of path) {
    shapes = resolve(shapes, here, choose).flatMap((shape) => childOf(shape, key) ?? []);
    here = (here as Record<string | number, unknown> | undefined)?.[key];
  }
  return [...new Set(resolve(shapes, here, choose).flatMap(({ entries = {} }) => Object.keys(entries)))];
}
