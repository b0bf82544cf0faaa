import { DelvekitError } from "@delvekit/core";

/** One entry of a pack: some units of an item, and the letter that it keeps for as long as it is carried. */
export interface Stack<Item> {
  readonly item: Item;
  count: number;
  /** The lowest of a to z and A to Z that was free when it arrived; empty if none was. */
  readonly letter: string;
}

/** What someone carries, in the order in which it is listed. It is plain data, and `[]` is an empty one. */
export type Pack<Item> = Stack<Item>[];

/** How a game's packs work. Without any of these, a pack is endless and nothing stacks. */
export interface PackRules<Item> {
  /** The most bulk that a pack holds. */
  readonly capacity?: number;
  /** The room that a whole stack takes; 1 unless given. */
  bulk?(item: Item, count: number): number;
  /** Whether a new item merges into a carried one. */
  stacks?(carried: Item, item: Item): boolean;
  /** How alike two items are. A new entry is listed after the last of those most like it, or at the end if all are 0. */
  likeness?(carried: Item, item: Item): number;
}

const LETTERS = [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"];

function checkCount(count: number): void {
  if (!Number.isInteger(count) || count < 1) throw new DelvekitError(`a count is a whole number from 1, not ${count}`);
}

function twinIn<Item>(pack: Pack<Item>, item: Item, rules: PackRules<Item>): Stack<Item> | undefined {
  if (typeof rules !== "object")
    throw new DelvekitError("the count comes after the rules: addItem(pack, item, {}, count)");
  return rules.stacks && pack.find((stack) => rules.stacks?.(stack.item, item));
}

/** Some units on their way into a pack, and the stack that they would merge into. */
export interface Arrival<Item> {
  readonly item: Item;
  readonly count: number;
  readonly twin: Stack<Item> | undefined;
}

export function admits<Item>(pack: Pack<Item>, { item, count, twin }: Arrival<Item>, rules: PackRules<Item>): boolean {
  checkCount(count);
  const { capacity = Infinity, bulk } = rules;
  if (!bulk || capacity === Infinity) return pack.length + (twin ? 0 : 1) <= capacity;
  let total = twin ? 0 : bulk(item, count);
  for (const stack of pack) total += bulk(stack.item, stack.count + (stack === twin ? count : 0));
  return total <= capacity;
}

/** The search ends once every letter is met, which in a long pack is early. */
export function freeLetter(pack: Pack<unknown>): string {
  const taken = new Set<string>();
  for (const { letter } of pack) if (letter && taken.add(letter).size === LETTERS.length) return "";
  return LETTERS.find((letter) => !taken.has(letter)) ?? "";
}

/** The index at which a new entry is listed. */
function placeFor<Item>(pack: Pack<Item>, item: Item, rules: PackRules<Item>): number {
  if (!rules.likeness) return pack.length;
  const likeness = pack.map((other) => rules.likeness?.(other.item, item) ?? 0);
  return likeness.lastIndexOf(likeness.reduce((a, b) => Math.max(a, b), 0)) + 1;
}

/** Whether some units of an item would fit into a pack. */
export function fits<Item>(pack: Pack<Item>, item: Item, rules: PackRules<Item> = {}, count = 1): boolean {
  return admits(pack, { item, count, twin: twinIn(pack, item, rules) }, rules);
}

/** Puts some units of an item into a pack, all or none. Returns their stack, or undefined if they do not fit. */
export function addItem<Item>(
  pack: Pack<Item>,
  item: Item,
  rules: PackRules<Item> = {},
  count = 1,
): Stack<Item> | undefined {
  const twin = twinIn(pack, item, rules);
  if (!admits(pack, { item, count, twin }, rules)) return undefined;
  if (twin) {
    twin.count += count;
    return twin;
  }
  const stack = { item, count, letter: freeLetter(pack) };
  pack.splice(placeFor(pack, item, rules), 0, stack);
  return stack;
}

/** Takes units off one of a pack's stacks (all of them unless told), and returns how many it took. */
export function removeItem<Item>(pack: Pack<Item>, stack: Stack<Item>, count = stack.count): number {
  const index = pack.indexOf(stack);
  if (index < 0) return 0;
  checkCount(count);
  const taken = Math.min(count, stack.count);
  stack.count -= taken;
  if (stack.count === 0) pack.splice(index, 1);
  return taken;
}

/**
 * Moves units of a stack (all unless told) to another pack, such as a chest's, whose rules are given. Returns their
 * stack there. If they do not fit, nothing changes and the result is undefined.
 */
export function moveItem<Item>(
  from: Pack<Item>,
  to: Pack<Item>,
  stack: Stack<Item>,
  rules: PackRules<Item> = {},
  count = stack.count,
): Stack<Item> | undefined {
  if (from === to || !from.includes(stack)) return undefined;
  const moved = addItem(to, stack.item, rules, Math.min(count, stack.count));
  if (moved) removeItem(from, stack, count);
  return moved;
}
