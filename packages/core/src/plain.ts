import type { Problem } from "./errors";

type Path = Problem["path"];

/** A deep copy of JSON values and typed arrays. Keys that hold `undefined` are left out, as JSON would. */
export function copyPlain<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyPlain) as T;
  if (ArrayBuffer.isView(value)) return (value as unknown as Uint8Array).slice() as T;
  const copy: Record<string, unknown> = {};
  for (const key in value) {
    if (value[key] !== undefined && key !== "__proto__") copy[key] = copyPlain(value[key]);
  }
  return copy as T;
}

/** Whether a value is an object of named fields, as opposed to an array, a typed array or a class instance. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The first place where a value is not a tree of finite JSON values and typed arrays. */
export function findImpurity(value: unknown, path: Path = [], seen = new Map<object, Path>()): Problem | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : { path, message: `is ${value}` };
  if (typeof value !== "object")
    return { path, message: value === undefined ? "is undefined" : `is a ${typeof value}` };
  const twin = seen.get(value);
  if (twin) return { path, message: `is the same object as ${twin.join(".")}` };
  seen.set(value, path);
  if (ArrayBuffer.isView(value)) return undefined;
  if (!Array.isArray(value) && !isRecord(value)) return { path, message: `is a ${value.constructor.name}` };
  const children = Array.isArray(value) ? value.entries() : Object.entries(value).filter(([, v]) => v !== undefined);
  for (const [key, child] of children) {
    const problem = findImpurity(child, [...path, key], seen);
    if (problem) return problem;
  }
  return undefined;
}

/** Freezes a tree, so that a rule which writes into shared content fails at once instead of leaking into other games. */
export function freezeDeep<T>(value: T): T {
  if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value)) {
    for (const child of Object.values(value)) freezeDeep(child);
    Object.freeze(value);
  }
  return value;
}
