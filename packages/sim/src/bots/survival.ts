import type { Command } from "@delvekit/core";
import { type Point, samePoint } from "@delvekit/grid";
import type { Chart, Surveyor } from "./chart";
import { firstOf, type Tactic } from "./define";
import type { Walker } from "./legs";
import { loopsOf } from "./loops";
import type { Belonging, Senses } from "./senses";
import { fromPack, goTo, type Wish } from "./tactics";

/** Follows some tactics, but once they pass it asks them no more until `key` or the level changes. */
export function untilChanged(key: (senses: Senses) => unknown, ...tactics: Tactic[]): Tactic {
  const tactic = firstOf(tactics);
  let [passed, charted]: [unknown, Chart | undefined] = [undefined, undefined];
  return (senses, legs) => {
    const now = key(senses);
    if (charted === senses.chart && now === passed) return undefined;
    const chosen = tactic(senses, legs);
    [passed, charted] = [now, chosen ? undefined : senses.chart];
    return chosen;
  };
}

/** Whom to run from, and where to. */
export interface OutrunOptions {
  /** Every monster unless given. */
  readonly fears?: Wish;
  /** Cells of safety, such as stairs. */
  havens?(senses: Senses): readonly Point[];
  /** The longest run to a haven that is worth it. */
  readonly within?: number;
  /** What will do if no haven can be reached, the best first. Loops, then the unknown, unless given. */
  readonly otherwise?: readonly ("loops" | "unknown" | "far")[];
}

/**
 * Runs from monsters that are as fast as it is, by steps that give them no blow: to a haven, or else round a loop of
 * the map, into the unknown or as far as it can. It passes on a haven, and when it is cut off.
 */
export function outrun({ fears, havens, within, otherwise = ["loops", "unknown"] }: OutrunOptions = {}): Tactic {
  let [loops, charted, known]: [Point[], Chart | undefined, number] = [[], undefined, 0];
  return (senses, legs) => {
    const { chart, position } = senses;
    const walker = legs as Walker;
    const threats = senses.foes.filter((foe) => fears?.(foe, senses) ?? true).map(({ at }) => at);
    const safe = havens?.(senses) ?? [];
    if (threats.length === 0 || safe.some((cell) => samePoint(cell, position))) return undefined;
    const { isAhead, farthest } = walker.race(threats);
    const toward = (cells: readonly Point[], most?: number): Command | undefined =>
      legs.nearest(cells.filter(isAhead), most)?.move;
    const goals = {
      loops() {
        if (charted !== chart || known !== chart.known)
          [loops, charted, known] = [loopsOf(chart.open, walker.gait), chart, chart.known];
        return loops;
      },
      unknown: () => (chart as Surveyor).frontier(),
      far: farthest,
    };
    return otherwise.reduce((chosen, goal) => chosen ?? toward(goals[goal]()), toward(safe, within));
  };
}

/** When, where and how to rest. */
export interface RestOptions {
  /** What passes a turn. */
  readonly command: Command;
  /** The share of its hit points, from 0 to 1, under which it begins. */
  readonly below: number;
  /** Cells that are safer to rest on. Without one `within` reach, it rests where it is. */
  havens?(senses: Senses): readonly Point[];
  readonly within?: number;
}

/** Once it is hurt, it goes to a haven and rests there until it is whole. */
export function rest({ command, below, havens = () => [], within }: RestOptions): Tactic {
  const withdraw = goTo({ targets: havens, within });
  // Waiting brings no haven nearer, so none is looked for again.
  const seek = untilChanged(({ position: { x, y } }) => x * 65_536 + y, withdraw);
  let resting = false;
  return (senses, legs) => {
    resting = senses.hp < (resting ? 1 : below) * (senses.maxHp ?? senses.hp);
    return resting ? (seek(senses, legs) ?? command) : undefined;
  };
}

/** What to try, and where. */
export interface ExperimentOptions {
  /** The command that tries something in the pack; undefined for what is known, or not worth the risk. */
  use(item: Belonging, senses: Senses): Command | undefined;
  /** Cells that are safer to try things on. If it is given, nothing is tried elsewhere. */
  havens?(senses: Senses): readonly Point[];
}

/** Tries unknown things when a bad one can do least harm: in full health, with no monster in sight, on a haven. */
export function experiment({ use, havens }: ExperimentOptions): Tactic {
  const attempt = fromPack(use);
  return (senses, legs) => {
    const { hp, maxHp, foes, position } = senses;
    if (foes.length > 0 || hp < (maxHp ?? hp)) return undefined;
    return (havens?.(senses).some((cell) => samePoint(cell, position)) ?? true) ? attempt(senses, legs) : undefined;
  };
}
