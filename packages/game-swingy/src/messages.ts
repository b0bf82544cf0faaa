import { DuelBegan, Escaped, GainedExperience, Hit, LevelledUp, Missed } from "@delvekit/combat";
import { Bumped, Died, type Entity, Healed, Health, LevelEntered, type WorldView } from "@delvekit/core";
import { Equipped, Unequipped } from "@delvekit/items";
import { type Telling, tell, untold } from "@delvekit/play";
import { type Appraisal, appraise, Found } from "./artifacts";
import { bonusText, STAT_NAMES } from "./card";
import { classes } from "./classes";
import { Ambushed, Fell, Fled, Met, Smashed } from "./fights";
import { MapFinished } from "./maps";
import { type Figures, figuresOf, levelOf, type StatName } from "./stats";

/** `level 2 Imp`. */
export function titleOf(world: WorldView, monster: Entity): string {
  return `level ${levelOf(world, monster)} ${world.kindOf(monster).name}`;
}

function listFigures(figures: Figures, sign = ""): string {
  return Object.entries(STAT_NAMES)
    .map(([name, label]) => `${sign}${figures[name as StatName]} ${label}`)
    .join(", ");
}

/** The log (W27, W52). */
export const messages: readonly (Telling | Telling[])[] = [
  tell(LevelEntered, (_, { world: { level } }) => ({
    text: `A new map, ${level.width} x ${level.height}. Reach its edge.`,
    color: "cyan",
  })),
  tell(MapFinished, "You reach the edge of the map."),
  tell(Bumped, ({ actor, at }, { world, isYou }) => isYou(actor) && `A ${world.terrainAt(at)?.name} blocks the way.`),
  tell(Smashed, ({ obstacle }) => `You smash the ${obstacle}.`),
  tell(Met, ({ monster }, { world }) => `You meet a ${titleOf(world, monster)}.`),
  tell(Fled, ({ monster, escaped }, { the }) => `You ${escaped ? "flee" : "fail to flee"} from ${the(monster)}.`),
  tell(Ambushed, ({ monster, avoided }, { world }) =>
    avoided
      ? `You avoid the ambush of a ${titleOf(world, monster)}.`
      : { text: `A ${titleOf(world, monster)} ambushes you!`, color: "red" },
  ),
  tell(DuelBegan, ({ first, second }, { world, isYou, the }) => {
    const monster = isYou(first) ? second : first;
    return `${the(monster)} has ${listFigures(figuresOf(world, monster))}.`;
  }),
  tell(Hit, ({ attacker, damage, hp, critical }, { does }) => {
    const text = `${does(attacker, "hit")} for ${damage} (${hp} HP left).`;
    return critical ? ["A critical!", text] : text;
  }),
  tell(Missed, ({ target }, { world, does }) => `${does(target, "dodge")} (${world.need(target, Health).hp} HP left).`),
  tell(Died, ({ target }, { the }) => `You defeat ${the(target)}.`),
  tell(Fell, () => ({ text: "You die.", color: "red" })),
  tell(Escaped, ({ actor }, { the }) => `${the(actor)} runs off the map.`),
  tell(GainedExperience, ({ amount }) => `You gain ${amount} XP.`),
  tell(LevelledUp, ({ actor, level }, { world }) => ({
    text: `You reach level ${level}: ${listFigures(world.row(classes, world.kindOf(actor).id).growth, "+")}.`,
    color: "yellow",
  })),
  tell(Healed, ({ amount, hp }) => `You heal ${amount} HP, and have ${hp}.`),
  tell(Found, (artifact, { world }) => {
    const found = appraise(world.ruleset, artifact) as Appraisal;
    return {
      text: `You find a ${found.quality} level ${found.level} ${found.name} (${bonusText(found)}).`,
      color: found.color,
    };
  }),
  tell(Equipped, ({ item }, { world }) => `You equip the ${world.kindOf(item).name}.`),
  untold(Unequipped),
];
