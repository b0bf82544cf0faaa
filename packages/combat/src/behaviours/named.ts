import {
  type Behaviour,
  cellsOf,
  decides,
  defineBehaviour,
  type Entity,
  HARMFUL,
  integer,
  type Kind,
  Leader,
  type Mention,
  Move,
  type NamedBehaviour,
  partNamed,
  Reluctance,
  type Rule,
  type Ruleset,
  roomNear,
  rule,
  ruledFields,
  sheetsOf,
  stepToward,
  trait,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import * as v from "valibot";
import { Strike } from "../blows/attacks";
import { BEHAVES, creatureFields } from "../creatures/fields";
import { Awareness, Linger } from "../creatures/tokens";
import { firstOf, wander, when } from "./basic";
import { ERRANDS, follow, holdPost, investigate, patrol } from "./errands";
import { attack, callForHelp, chase, fetchHelp, fleeWhen, hurt, keepDistance, SHOUTING } from "./fight";
import { doing, STEPS } from "./steps";

/** Names a behaviour whose one argument is a whole number that may be left out. */
function named(name: string, most: number, make: (amount?: number) => Behaviour): NamedBehaviour {
  return defineBehaviour(name, { [name]: v.optional(integer(1, most)) }, (args) => make(args[name]));
}

const stayPut = (): Behaviour => doing("wait", () => Linger());

/** Walks to the nearest safe cell while it stands in fire or the like. */
const getClear = (): Behaviour =>
  doing("getClear", (world, actor) => {
    const here = world.positionOf(actor);
    const burns = (at: Point): boolean => world.read(Reluctance, { actor, from: at, to: at }, 0) >= HARMFUL;
    const safe = cellsOf(world, actor).some(burns) ? roomNear(world, actor, here) : undefined;
    const direction = safe && stepToward(world, actor, safe, { limit: Infinity, detour: Infinity });
    return direction && Move({ direction });
  });

const NAMED = [
  named("attack", 64, (range) => attack({ range })),
  named("keepDistance", 32, (gap = 3) => keepDistance(gap)),
  named("fleeWhenHurt", 100, (percent = 25) => fleeWhen(hurt(percent))),
  named("callForHelp", 64, callForHelp),
  named("fetchHelp", 64, fetchHelp),
  named("follow", 64, (gap) => follow({ gap })),
  named("holdPost", 64, holdPost),
  named("patrol", 32, patrol),
  defineBehaviour("getClear", {}, getClear),
  defineBehaviour("chase", {}, () => chase()),
  defineBehaviour("investigate", {}, investigate),
  defineBehaviour("wander", {}, () => doing("wander", wander())),
  defineBehaviour("wait", {}, stayPut),
];

/** A follower leaves a fight to catch up with a leader who is this far off. */
const LEASH = 8;

function hasLeader(world: WorldView, actor: Entity): boolean {
  return world.isPlaced(world.get(actor, Leader) ?? 0);
}

function behaviourOf(ruleset: Ruleset, mentions: readonly Mention[]): Behaviour {
  const made = mentions.map((mention) => partNamed<NamedBehaviour>(ruleset, "behaviour", mention));
  return firstOf(...made.map(({ part, args }) => part.make(args)));
}

/** By kind, and for the instincts by ruleset. Both are frozen, so nothing here goes stale. */
const made = new WeakMap<Kind | Ruleset, Behaviour>();

function instinctsOf(ruleset: Ruleset): Behaviour {
  const fight = [...(ruleset.modules.has("abilities") ? ["useAbility"] : []), "attack", { follow: LEASH }, "chase"];
  const rest = behaviourOf(ruleset, ["investigate", "wander", "wait"]);
  return firstOf(behaviourOf(ruleset, ["getClear", ...fight, "follow"]), when(hasLeader, stayPut()), rest);
}

const byRows: Behaviour = (world, actor) => {
  const { ruleset } = world;
  const sheets = sheetsOf(world, actor);
  for (let i = sheets.length - 1; i >= 0; i--) {
    const kind = sheets[i]?.kind as Kind;
    if (!made.has(kind)) made.set(kind, behaviourOf(ruleset, ruledFields(kind, creatureFields).behaves ?? []));
    const command = made.get(kind)?.(world, actor);
    if (command) return command;
  }
  if (!made.has(ruleset)) made.set(ruleset, instinctsOf(ruleset));
  return made.get(ruleset)?.(world, actor);
};

const BEHAVIOURS = rule("behaviours", [NAMED, STEPS, SHOUTING, ERRANDS, trait(BEHAVES, [decides(byRows)])], {
  needs: { senses: Awareness, attacks: Strike, movement: Move },
});

/**
 * The rule by which a monster whose table has `creatureFields` acts. It tries what its rows list under `behaves`, and
 * then its instincts: get clear of harm, use an ability, attack, chase, follow its leader, investigate, wander.
 */
export function behaviours(): Rule {
  return BEHAVIOURS;
}
