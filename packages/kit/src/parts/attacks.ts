import { Attack, AttackAt, BoltBounced, BoltFlew, DuelBegan, Fight, Hit, Missed } from "@delvekit/combat";
import {
  type Command,
  type Entity,
  glimpse,
  Move,
  nearestCell,
  type Ruleset,
  Wait,
  type WorldView,
  withinReach,
} from "@delvekit/core";
import { type Direction, directionTo, distance, type Point, samePoint } from "@delvekit/grid";
import { bind, foesInView, type Handler, phrases, tell, type Ui, wayTo } from "@delvekit/play";
import { ambush, chokepoint, fight, type Tactic } from "@delvekit/sim/bots";
import { commandsIn, mayRest } from "../offers";
import type { KitPart } from "../part";
import { NOTABLE, says } from "../says";

const words = phrases("attacks", {
  attack: "Attack",
  nearest: "Fight",
  noFoe: "No foe is in sight.",
  outOfReach: "You know of no safe way to {the foe}.",
  fight: "Fight on",
  critical: "A heavy blow!",
  missed: "{the attacker} {attacker?miss|misses} {the target}.",
  duel: "{the first} {first?close|closes} with {the second}.",
});

/** Steps for which the bot goes after one foe without a blow, before it lets that one be. */
const LONGEST_CHASE = 40;

function blowOf({ modules }: Ruleset, direction: Direction): Command {
  return modules.has("attackByCommand") ? Attack({ direction }) : Move({ direction });
}

function closeIn(ruleset: Ruleset): Tactic {
  const chased = new Map<Entity, number>();
  return fight({
    chase: 12,
    wants({ entity, at }, { position }) {
      chased.set(entity, distance(at, position) <= 1 ? 0 : (chased.get(entity) ?? 0) + 1);
      return (chased.get(entity) as number) < LONGEST_CHASE;
    },
    attack: (_, direction) => blowOf(ruleset, direction),
  });
}

const hasMelee = ({ modules }: Ruleset): boolean => modules.has("attackByBump") || modules.has("attackByCommand");

/** One blow at the nearest foe, or one step toward it. */
function fightNearest(ui: Ui): Command | undefined {
  const { world, ruleset } = ui;
  const from = world.positionOf(world.player);
  const foes = foesInView(world);
  const cellOf = (foe: Entity): Point => nearestCell(world, foe, from);
  const near = foes.map(cellOf).find((cell) => withinReach(world, from, cell));
  const to = near ?? foes.flatMap((foe) => wayTo(world, cellOf(foe)).slice(0, 1))[0];
  const direction = to && directionTo(from, to);
  if (direction) return near ? blowOf(ruleset, direction) : Move({ direction });
  ui.say(foes.length > 0 ? words.outOfReach(ui, { foe: foes[0] }) : words.noFoe(ui));
  return undefined;
}

function strikeAt({ world }: Ui, cell: Point): Handler | undefined {
  const from = world.positionOf(world.player);
  const direction = directionTo(from, cell);
  const isFoe = foesInView(world).includes(world.occupant(cell) ?? 0);
  return direction && isFoe && withinReach(world, from, cell) ? () => Attack({ direction }) : undefined;
}

/** Blows, by a step or by command, and long fights. */
export const attacksPart: KitPart = {
  modules: ["attacks"],
  words,
  refusals: { noFoe: "There is no foe there.", invulnerable: "It cannot be harmed just now." },
  messages: [
    says(Hit, ({ critical }) => critical && words.critical, NOTABLE),
    says(Missed, words.missed, "gray"),
    says(DuelBegan, words.duel),
  ],
  bindings: ({ ruleset, parts, scene }) => [
    hasMelee(ruleset) && !ruleset.definition.clock.tickMs
      ? bind(
          words.nearest,
          " ",
          (ui) => parts.flatMap((part) => part.attack?.(scene(ui.world)) ?? [])[0] ?? fightNearest(ui),
          { primary: true },
        )
      : [],
    ruleset.modules.has("attackByCommand")
      ? bind(words.attack, "A", async (ui) => Attack({ direction: await ui.direction() }), { click: strikeAt })
      : [],
    ruleset.modules.has("fighting")
      ? bind(words.fight, "F", async (ui) => Fight({ direction: await ui.direction() }))
      : [],
  ],
  habits: ({ world: { ruleset } }) => {
    if (!hasMelee(ruleset)) return {};
    return { fight: [...(mayRest(ruleset) ? [chokepoint(Wait()), ambush(Wait())] : []), closeIn(ruleset)] };
  },
};

const ranged = phrases("ranged", { fire: "Fire" });

/** The cells of the foes that `AttackAt` could hit now, nearest first. */
function shotsOf({ game, world }: Ui): Entity[] {
  const cells = commandsIn(game.inputs()).flatMap((input) => (input.do === AttackAt.name ? [input.cell as Point] : []));
  return foesInView(world).filter((foe) => cells.some((cell) => world.occupant(cell) === foe));
}

/** Attacks on any foe in range. */
export const attackAtRangePart: KitPart = {
  modules: ["attackAtRange"],
  words: ranged,
  refusals: { outOfRange: "That is out of range.", noClearLine: "You have no clear line there." },
  bindings: (kit) => [
    bind(ranged.fire, "f", async (ui) => AttackAt({ cell: await kit.aim(ui, { range: Infinity, line: true }) }), {
      primary: true,
      click: (ui, cell) => (shotsOf(ui).includes(ui.world.occupant(cell) ?? 0) ? () => AttackAt({ cell }) : undefined),
    }),
  ],
  habits: () => ({
    fight: ({ inputs, foes }) =>
      foes.length === 0
        ? undefined
        : commandsIn(inputs()).find(
            (input) => input.do === AttackAt.name && foes.some(({ at }) => samePoint(at, input.cell as Point)),
          ),
  }),
};

const bolts = phrases("bolts", { bounced: "The {name} bounces." });

/** The cells of a flight that the player sees. */
export function seenOf(world: WorldView, path: readonly Point[]): Point[] {
  return path.filter((cell) => glimpse(world, cell).seen);
}

/** Bolts that `fireBolt` sends, which any game with attacks may. */
export const boltsPart: KitPart = {
  modules: ["attacks", "zapping"],
  words: bolts,
  messages: [
    says(BoltBounced, ({ at }, t) => t.world.sees(at) && bolts.bounced),
    tell(BoltFlew, ({ name, path }, t) => {
      t.effect({ kind: "flight", path: seenOf(t.world, path), look: { name, glyph: "*", color: "yellow" } });
      return undefined;
    }),
  ],
};
