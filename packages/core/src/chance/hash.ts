/** Two lanes of multiply-and-rotate mixing. It tells states apart; it is no defence against forgery. */
export class Hasher {
  private a = 0x243f6a88;
  private b = 0x13198a2e;

  word(word: number): void {
    const a = Math.imul(this.a ^ word, 0x9e3779b1);
    const b = Math.imul(this.b + word, 0x85ebca77);
    this.a = (a << 13) | (a >>> 19);
    this.b = ((b << 17) | (b >>> 15)) ^ a;
  }

  text(text: string): void {
    this.word(text.length);
    for (let i = 0; i < text.length; i++) this.word(text.charCodeAt(i));
  }

  /** The next 32 well-mixed bits of the digest. */
  squeeze(): number {
    this.word(0x6a09e667);
    let h = this.a ^ Math.imul(this.b, 0xc2b2ae3d);
    h = Math.imul(h ^ (h >>> 16), 0x21f0aaad);
    h = Math.imul(h ^ (h >>> 15), 0x735a2d97);
    return (h ^ (h >>> 15)) >>> 0;
  }
}

// Marks between values, so that `[1, [2]]` and `[[1], 2]` differ.
const [NULL, TRUE, FALSE, INTEGER, FRACTION, TEXT, LIST, RECORD] = [1, 2, 3, 4, 5, 6, 7, 8] as const;

function feed(hasher: Hasher, value: unknown): void {
  if (typeof value === "number") {
    const small = (value | 0) === value;
    hasher.word(small ? INTEGER : FRACTION);
    if (small) hasher.word(value);
    else hasher.text(String(value));
  } else if (typeof value === "string") {
    hasher.word(TEXT);
    hasher.text(value);
  } else if (typeof value !== "object" || value === null) {
    hasher.word(value === true ? TRUE : value === false ? FALSE : NULL);
  } else if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    hasher.word(LIST);
    hasher.word(list.length);
    for (let i = 0; i < list.length; i++) feed(hasher, list[i]);
  } else {
    const record = value as Record<string, unknown>;
    for (const key of Object.keys(record).sort()) {
      if (record[key] === undefined) continue;
      hasher.text(key);
      feed(hasher, record[key]);
    }
    hasher.word(RECORD);
  }
}

/** Sixteen hex digits that stand for plain data, the same on every platform and for any order of keys. */
export function hashData(data: unknown): string {
  const hasher = new Hasher();
  feed(hasher, data);
  return [hasher.squeeze(), hasher.squeeze()].map((half) => half.toString(16).padStart(8, "0")).join("");
}
