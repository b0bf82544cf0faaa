import { DelvekitError } from "@delvekit/core";
import { neighbours, type Point } from "@delvekit/grid";

const NONE = -1;

/** No search leaves its tangle, so this bound keeps the whole cost in proportion to the number of cells. */
const MAX_TANGLE = 2000;

/** One of the two sets of cells, by index. */
interface Side {
  /** Each cell's neighbours in the other set, earliest first. */
  readonly links: readonly (readonly number[])[];
  readonly partner: Int32Array;
  /** 1 for cells whose pairing is final. */
  readonly settled: Uint8Array;
}

function sideOf(own: readonly Point[], other: readonly Point[]): Side {
  const key = ({ x, y }: Point): number => y * 2 ** 16 + x;
  const indices = new Map(other.map((cell, index) => [key(cell), index]));
  const links = own.map((cell) =>
    neighbours(cell)
      .flatMap((next) => indices.get(key(next)) ?? [])
      .sort((a, b) => a - b),
  );
  return { links, partner: new Int32Array(own.length).fill(NONE), settled: new Uint8Array(own.length) };
}

function checkTangles(cells: readonly Point[], firsts: Side, seconds: Side): void {
  const reached = new Uint8Array(cells.length);
  cells.forEach(({ x, y }, start) => {
    if (reached[start]) return;
    const tangle = new Set([start]);
    for (const first of tangle) {
      reached[first] = 1;
      for (const second of firsts.links[first] ?? []) for (const next of seconds.links[second] ?? []) tangle.add(next);
      if (tangle.size > MAX_TANGLE)
        throw new DelvekitError(`more than ${MAX_TANGLE} things to pair touch one another, from cell (${x}, ${y}) on`);
    }
  });
}

/** Finds a partner for `start` by shifting others along the shortest chain. Changes nothing if there is no way. */
function findPartner(own: Side, other: Side, start: number): boolean {
  const wantedBy = new Map<number, number>();
  const queue = [start];
  for (const seeker of queue) {
    for (const wanted of own.links[seeker] ?? []) {
      if (other.settled[wanted] || wantedBy.has(wanted)) continue;
      wantedBy.set(wanted, seeker);
      const rival = other.partner[wanted] as number;
      if (rival !== NONE) {
        queue.push(rival);
        continue;
      }
      for (let taken = wanted; taken !== NONE; ) {
        const taker = wantedBy.get(taken) as number;
        const released = own.partner[taker] as number;
        own.partner[taker] = taken;
        other.partner[taken] = taker;
        taken = released;
      }
      return true;
    }
  }
  return false;
}

/** Pairs two cells for good, unless that would lower the number of pairs. */
function settle(firsts: Side, seconds: Side, first: number, second: number): boolean {
  const [released, rival] = [firsts.partner[first] as number, seconds.partner[second] as number];
  const join = (a: number, b: number): void => {
    if (a !== NONE) firsts.partner[a] = b;
    if (b !== NONE) seconds.partner[b] = a;
  };
  join(rival, NONE);
  join(NONE, released);
  join(first, second);
  seconds.settled[second] = 1;
  if (released === second || released === NONE || rival === NONE) return true;
  if (findPartner(firsts, seconds, rival) || findPartner(seconds, firsts, released)) return true;
  seconds.settled[second] = 0;
  join(first, released);
  join(rival, second);
  return false;
}

/**
 * Pairs drawn things with things next to them (8 ways), such as treasures with guards, one to one and making as many
 * pairs as possible. Among equal choices, each of `firsts` in turn takes the earliest of `seconds`. Returns each one's
 * partner, as an index. Throws a `DelvekitError` if over 2,000 of `firsts` form one chain through shared neighbours.
 */
export function pairNeighbours(firsts: readonly Point[], seconds: readonly Point[]): (number | undefined)[] {
  const [left, right] = [sideOf(firsts, seconds), sideOf(seconds, firsts)];
  checkTangles(firsts, left, right);
  for (const first of firsts.keys()) findPartner(left, right, first);
  return left.links.map((links, first) => {
    left.settled[first] = 1;
    return links.find((second) => !right.settled[second] && settle(left, right, first, second));
  });
}
