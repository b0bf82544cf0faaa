import { Move, Wait } from "@delvekit/core";
import { Descend } from "@delvekit/dungeon";
import { directions, distance, type Point } from "@delvekit/grid";
import {
  chokepoint,
  fight,
  fromPack,
  goTo,
  outrun,
  type Senses,
  type Sighting,
  type Tactic,
  type Wish,
  when,
} from "@delvekit/sim/bots";
import { Gripped, Snared } from "../rules/conditions";
import { escapeBy, find, gamble, isArcher, shoot, wield, zapper } from "./gear";
import type { Notes } from "./notes";
import { costOf, speciesOf } from "./odds";

/** From this depth on, wanderers cost more than a level gives. */
export const DEEP = 6;

/** What a fight may cost, as a share of its hit points, before it is hard, better avoided, lost or hopeless. */
const ODDS = { hard: 0.3, avoided: 0.9, lost: 1.2, hopeless: 2 };

/** The same for a sleeper that it picks a fight with. A mean one would most likely wake anyway. */
const PREY = { mean: 1, calm: 0.5, deep: 0.3 };

/** Longer than any room. */
const BOWSHOT = 30;

/** An ice monster is shot from this far, so that it dies on its way. */
const STANDOFF = 7;

const gapTo = ({ at }: Sighting, { position }: Senses): number => distance(at, position);

function volley(wants: Wish): Tactic {
  return fight({ wants, range: () => BOWSHOT, inLine: true, attack: shoot, chase: 0 });
}

/** Waits for what is coming, to get the first blow. One that never comes is stuck, and is left alone for a while. */
function stand(notes: Notes): Tactic {
  let waited = 0;
  return (senses) => {
    waited = senses.turn - notes.fought < 2 ? 0 : waited + 1;
    const isNear = notes.isOnStairs(senses) || notes.chasers.some((foe) => gapTo(foe, senses) <= 8);
    return isNear && waited % 60 < 25 ? Wait() : undefined;
  };
}

/** What it does about monsters that are awake. Stairs take no time, so a fight on them can always be broken off. */
export function defence(notes: Notes): Tactic[] {
  const fears = (foe: Sighting): boolean => notes.isAwake(foe);
  const havens = (): readonly Point[] => notes.stairs;
  const near = (cells: number, senses: Senses): Sighting[] =>
    notes.chasers.filter((foe) => gapTo(foe, senses) <= cells);
  const cost = (senses: Senses): number => costOf(notes.chasers, senses, notes);
  const isEngaged = (senses: Senses): boolean => near(1, senses).length > 0;
  const isFight =
    (odds: keyof typeof ODDS) =>
    (senses: Senses): boolean =>
      cost(senses) > senses.hp * ODDS[odds];
  /** Whether one bad round with those that are some cells near could kill it. */
  const isLethal =
    (cells: number) =>
    (senses: Senses): boolean =>
      near(cells, senses).reduce((sum, foe) => sum + speciesOf(foe, senses, notes).most, 0) >= senses.hp;
  const run = (...tactics: Tactic[]): Tactic =>
    when(({ own }) => !notes.dazed && !own(Gripped) && !own(Snared), ...tactics);
  const shots = volley((foe, senses) => fears(foe) && speciesOf(foe, senses, notes).most > 3);
  const arm = fromPack(wield);
  // Against a weakling, putting the bow away costs more than the mace gains.
  const keepsBow = (senses: Senses): boolean => isEngaged(senses) && isArcher(senses) && cost(senses) < 6;
  return [
    when(
      () => notes.chasers.length > 0,
      when(isLethal(2), (senses) => (notes.isOnStairs(senses) ? Descend() : undefined)),
      when(
        isLethal(3),
        run(outrun({ fears, havens })),
        when(
          isEngaged,
          escapeBy,
          when(isFight("lost"), fight({ wants: fears, chase: 0, attack: zapper() })),
          run(outrun({ fears, otherwise: ["far"] })),
          when(
            isFight("hopeless"),
            when(() => notes.level >= 3, gamble),
          ),
        ),
      ),
      when((senses) => near(2, senses).length === 0, shots),
      when(isFight("hard"), run(outrun({ fears, havens, within: 15, otherwise: [] }))),
      when(isFight("avoided"), run(outrun({ fears, havens, otherwise: ["unknown"] }))),
      when((senses) => notes.chasers.length > 1 && !notes.isOnStairs(senses), run(chokepoint(Wait()))),
      when((senses) => near(2, senses).length > 0 && !keepsBow(senses), arm),
      when((senses) => !isEngaged(senses) || isArcher(senses), shots),
      when(isEngaged, arm, fight({ wants: fears, chase: 0 })),
      stand(notes),
    ),
    // One that has dropped out of sight is waited for, or it would cut off a retreat later.
    ({ turn }) => (notes.chasers.length === 0 && turn - notes.trailed < 5 ? Wait() : undefined),
    when(
      ({ turn }) => turn - notes.haunted < 2,
      (senses) => (notes.isOnStairs(senses) && senses.hp < 8 + senses.depth ? Descend() : undefined),
      arm,
      ({ rng }) => Move({ direction: rng.pick(directions(8)) }),
    ),
  ];
}

/** Wakes the sleepers that are cheap experience, with an arrow if it can. */
export function hunt(notes: Notes): Tactic {
  const is = (trait: string, foe: Sighting, senses: Senses): boolean =>
    speciesOf(foe, senses, notes).traits.includes(trait);
  const isIcePrey: Wish = (foe, senses) =>
    !notes.isAwake(foe) && is("freezes", foe, senses) && notes.level < 6 && find("arrow", senses) !== undefined;
  const isPrey: Wish = (foe, senses) => {
    if (notes.isAwake(foe) || is("grips", foe, senses) || is("freezes", foe, senses)) return false;
    const roused = senses.foes.filter((other) => other === foe || is("mean", other, senses));
    const share = PREY[senses.depth >= DEEP ? "deep" : is("mean", foe, senses) ? "mean" : "calm"];
    return costOf(roused, senses, notes) < senses.hp * share;
  };
  const posts = (senses: Senses): Point[] =>
    senses.foes
      .filter((foe) => isIcePrey(foe, senses))
      .flatMap(({ at }) => [-STANDOFF, STANDOFF].map((dx) => ({ x: at.x + dx, y: at.y })))
      .filter((cell) => senses.glimpse(cell).seen && senses.chart.groundAt(cell)?.id === "floor");
  return when(
    ({ foes }) => foes.length > 0 && !notes.deluded,
    volley((foe, senses) =>
      isIcePrey(foe, senses) ? gapTo(foe, senses) >= STANDOFF - 1 : gapTo(foe, senses) > 4 && isPrey(foe, senses),
    ),
    goTo({ targets: posts, within: 12 }),
    when((senses) => senses.foes.some((foe) => isPrey(foe, senses)), fromPack(wield), fight({ wants: isPrey })),
  );
}
