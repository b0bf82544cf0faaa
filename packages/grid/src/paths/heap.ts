/** A binary heap of cell indices, least key first. A cell may be in it twice; the caller skips the stale one. */
export class Heap {
  size = 0;
  private keys = new Float64Array(64);
  private items = new Int32Array(64);

  push(item: number, key: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys, items } = this;
    let at = this.size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if ((keys[parent] as number) <= key) break;
      keys[at] = keys[parent] as number;
      items[at] = items[parent] as number;
      at = parent;
    }
    keys[at] = key;
    items[at] = item;
  }

  /** Whether a key would come out before all that are in it. */
  isLeast(key: number): boolean {
    return this.size === 0 || key <= (this.keys[0] as number);
  }

  /** The heap must not be empty. */
  pop(): number {
    const { keys, items } = this;
    const least = items[0] as number;
    const size = --this.size;
    const key = keys[size] as number;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // Adding the comparison avoids a branch that the processor cannot predict. Slot `size` still holds `key`.
      child += +((keys[child + 1] as number) < (keys[child] as number));
      if ((keys[child] as number) >= key) break;
      keys[at] = keys[child] as number;
      items[at] = items[child] as number;
      at = child;
    }
    keys[at] = key;
    items[at] = items[size] as number;
    return least;
  }

  private grow(): void {
    const { keys, items } = this;
    this.keys = new Float64Array(keys.length * 2);
    this.items = new Int32Array(keys.length * 2);
    this.keys.set(keys);
    this.items.set(items);
  }
}
