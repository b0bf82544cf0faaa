import { DelvekitError } from "@delvekit/core";
import { MAX_NESTING, MAX_UNPACKED_BYTES } from "./limits";
import { type Integers, packRuns, unpackRuns } from "./runs";

const INTEGERS = { Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array, Int8Array, Int16Array, Int32Array };
const DECIMALS = { Float32Array, Float64Array, BigInt64Array, BigUint64Array };
const TYPED_ARRAYS = new Map(Object.entries({ ...INTEGERS, ...DECIMALS }));

type Bag = Record<string, unknown>;

/** A walk over one tree of data, which knows where it is and how much it has unpacked. */
class Walk {
  private readonly path: (string | number)[] = [];
  private bytes = 0;

  private refuse(message: string): never {
    throw new DelvekitError([{ path: this.path.slice(0, 12), message }]);
  }

  private enter(key: string | number): void {
    if (key === "__proto__") this.refuse('has a field named "__proto__"');
    if (this.path.push(key) > MAX_NESTING) this.refuse(`is nested more than ${MAX_NESTING} deep`);
  }

  private spend(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > MAX_UNPACKED_BYTES) this.refuse(`typed arrays exceed ${MAX_UNPACKED_BYTES / 2 ** 20} MB in all`);
  }

  /** Returns the value itself wherever JSON can already hold it, so most of a tree is never copied. */
  pack(value: unknown): unknown {
    if (typeof value !== "object" || value === null) {
      if (isScalar(value)) return value;
      this.refuse(`${typeof value === "number" || value === undefined ? value : `a ${typeof value}`} cannot be saved`);
    }
    if (Array.isArray(value)) {
      let list = value;
      for (let i = 0; i < value.length; i++) {
        const packed = this.packAt(i, value[i]);
        if (packed === value[i]) continue;
        if (list === value) list = value.slice();
        list[i] = packed;
      }
      return list;
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null)
      return this.packRecord(value as Bag);
    return this.packTypedArray(value as Integers);
  }

  private packAt(key: string | number, value: unknown): unknown {
    if (isScalar(value) && key !== "__proto__") return value;
    this.enter(key);
    const packed = this.pack(value);
    this.path.pop();
    return packed;
  }

  private packRecord(value: Bag): Bag {
    let record = value;
    for (const key in value) {
      const child = value[key];
      const packed = child === undefined ? child : this.packAt(key, child);
      if (packed === child) continue;
      if (record === value) record = { ...value };
      record[key] = packed;
    }
    // The key `$` marks a typed array, so a record that has one of its own travels as a list of entries.
    return value.$ === undefined ? record : { $: "Object", entries: Object.entries(record).filter(isDefined) };
  }

  private packTypedArray(array: Integers): Bag {
    const type: string = array[Symbol.toStringTag];
    if (!ArrayBuffer.isView(array) || !TYPED_ARRAYS.has(type))
      this.refuse(`a ${(array as object).constructor?.name ?? "class instance"} cannot be saved`);
    this.spend(array.byteLength);
    const data =
      type in INTEGERS
        ? packRuns(array, type.startsWith("Int"))
        : Array.from(array, (number) => (Object.is(number, -0) ? "-0" : number)).join(",");
    return { $: type, length: array.length, data };
  }

  /** Changes a freshly parsed tree in place. */
  unpack(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return isScalar(value) ? value : this.refuse("is too large");
    if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) if (!isScalar(value[i])) value[i] = this.unpackAt(i, value[i]);
      return value;
    }
    let record = value as Bag;
    if (record.$ === "Object") record = this.fromEntries(record.entries);
    else if (record.$ !== undefined) return this.unpackTypedArray(record);
    for (const key in record) {
      const child = record[key];
      if (!isScalar(child) || key === "__proto__") record[key] = this.unpackAt(key, child);
    }
    return record;
  }

  private unpackAt(key: string | number, value: unknown): unknown {
    this.enter(key);
    const unpacked = this.unpack(value);
    this.path.pop();
    return unpacked;
  }

  private fromEntries(entries: unknown): Bag {
    if (Array.isArray(entries) && entries.every((entry) => entry?.length === 2 && typeof entry[0] === "string"))
      if (entries.every(Array.isArray)) return Object.fromEntries(entries);
    return this.refuse("expected a list of entries");
  }

  private unpackTypedArray({ $: type, length, data }: Bag): ArrayBufferView {
    const Type = TYPED_ARRAYS.get(type as string);
    if (!Type || typeof data !== "string" || !Number.isInteger(length) || (length as number) < 0)
      this.refuse("expected a typed array");
    this.spend((length as number) * Type.BYTES_PER_ELEMENT);
    const array = new (Type as new (length: number) => unknown)(length as number) as Integers;
    const name = type as string;
    const whole =
      name in INTEGERS ? unpackRuns(data, array, name.startsWith("Int")) : unpackDecimals(data, array, name);
    return whole ? array : this.refuse(`does not hold the ${length} numbers that it should`);
  }
}

function isScalar(value: unknown): boolean {
  return typeof value === "number"
    ? Number.isFinite(value)
    : typeof value === "string" || typeof value === "boolean" || value === null;
}

function isDefined(entry: [string, unknown]): boolean {
  return entry[1] !== undefined;
}

function unpackDecimals(data: string, array: { length: number; [index: number]: unknown }, type: string): boolean {
  const words = data === "" ? [] : data.split(",", array.length + 1);
  const big = type.startsWith("Big");
  const shape = big ? /^-?\d{1,20}$/ : /^(NaN|-?(Infinity|\d{1,21}(\.\d{1,30})?(e[+-]\d{1,3})?))$/;
  if (words.length !== array.length || !words.every((word) => shape.test(word))) return false;
  for (const [i, word] of words.entries()) array[i] = big ? BigInt(word) : Number(word);
  return true;
}

/** Plain data as a tree that JSON can hold. Throws a `DelvekitError` that names the place of anything else. */
export function pack(data: unknown): unknown {
  return new Walk().pack(data);
}

/** The inverse of `pack`, within the limits on nesting and unpacked size. It takes over its argument. */
export function unpack(parsed: unknown): unknown {
  return new Walk().unpack(parsed);
}
