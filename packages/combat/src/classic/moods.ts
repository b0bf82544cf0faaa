import {
  action,
  type Behaviour,
  canStep,
  done,
  type Entity,
  engine,
  integer,
  Move,
  needing,
  needsOf,
  perform,
  type Rule,
  rule,
} from "@delvekit/core";
import { type Direction, distance, inBounds, samePoint, step } from "@delvekit/grid";
import { type PerCreature, perCreature, thePlayer, WALKS, type WanderOptions, wander } from "../behaviours/basic";

/** Turns that a roamer still rests. */
const Pause = engine.component("pause", integer(0));

const Escape = action("escape");

/** A fleeing monster stepped off the map. It is removed after the reactions. */
export const Escaped = engine.event<{ actor: Entity }>("escaped", ["actor"]);

/** The rule that `roam` and `flee` need. */
export function moods(): Rule {
  return rule("moods", [
    Pause,
    Escaped,
    perform(
      Escape,
      (world, actor) => {
        world.emit(Escaped, { actor });
        world.destroy(actor);
        return done();
      },
      { monstersOnly: true },
    ),
  ]);
}

/** Wanders, but rests from 0 to `pause` turns (2 unless given) before each step. */
export function roam({ pause = 2, ...options }: WanderOptions & { readonly pause?: PerCreature } = {}): Behaviour {
  const walk = wander(options);
  return needing<Behaviour>({ ...WALKS, moods: Pause }, (world, actor) => {
    const draw = (): number => world.rng.range(0, perCreature(pause, world, actor));
    const left = world.get(actor, Pause) ?? draw();
    world.set(actor, Pause, left > 0 ? left - 1 : draw());
    return left > 0 ? undefined : walk(world, actor);
  });
}

/**
 * Within `range` four-way steps of the player, steps straight at them, and into them from next door. It tries the axis
 * with the larger gap (north-south on a tie), then the other, and passes if both are blocked. Farther away it follows
 * `otherwise`.
 */
export function hunt({ range, otherwise }: { readonly range: PerCreature; readonly otherwise?: Behaviour }): Behaviour {
  return needing<Behaviour>({ ...WALKS, ...needsOf(otherwise) }, (world, actor) => {
    const [from, prey] = [world.positionOf(actor), world.positionOf(world.player)];
    if (distance(from, prey, 4) > perCreature(range, world, actor) || thePlayer(world, actor) === undefined)
      return otherwise?.(world, actor);
    const [dx, dy] = [prey.x - from.x, prey.y - from.y];
    const across: Direction[] = dx === 0 ? [] : [dx > 0 ? "e" : "w"];
    const along: Direction[] = dy === 0 ? [] : [dy > 0 ? "s" : "n"];
    const direction = (Math.abs(dx) > Math.abs(dy) ? [...across, ...along] : [...along, ...across]).find(
      (way) => samePoint(step(from, way), prey) || canStep(world, actor, way),
    );
    return direction && Move({ direction });
  });
}

/**
 * Takes the open four-way step away from the player that has the nearest edge (ties: north, south, west, east), and
 * passes if there is none. With `offMap`, it may step off the map and be gone.
 */
export function flee({ offMap = false }: { readonly offMap?: boolean } = {}): Behaviour {
  return needing<Behaviour>(offMap ? { ...WALKS, moods: Escape } : WALKS, (world, actor) => {
    const { level } = world;
    const [from, threat] = [world.positionOf(actor), world.positionOf(world.player)];
    const toEdge = { n: from.y, s: level.height - 1 - from.y, w: from.x, e: level.width - 1 - from.x };
    const direction = (["n", "s", "w", "e"] as const)
      .toSorted((a, b) => toEdge[a] - toEdge[b])
      .filter((way) => distance(step(from, way), threat, 4) > distance(from, threat, 4))
      .find((way) => (toEdge[way] === 0 ? offMap : canStep(world, actor, way)));
    return direction && (inBounds(level, step(from, direction)) ? Move({ direction }) : Escape());
  });
}
