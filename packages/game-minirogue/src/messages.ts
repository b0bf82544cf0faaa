import { GainedExperience, Hit, LevelledUp, Missed } from "@delvekit/combat";
import { Died, Healed, LevelEntered, Moved, StatusBegan, StatusEnded, TurnLost } from "@delvekit/core";
import { stairsUnder } from "@delvekit/dungeon";
import { Dropped, Equipped, NoRoom, PickedUp, Unequipped, Used, underfoot } from "@delvekit/items";
import { tell, untold } from "@delvekit/play";
import { Asleep, Charmed, Invisible } from "./fighting";
import { Cheated } from "./growth";
import { BOTTOM } from "./levels";

/** The words for what happens. */
export const messages = [
  tell(LevelEntered, ({ depth, from }) =>
    from === null
      ? `The golden idol waits at the exit of depth ${BOTTOM}. Find the + and press p.`
      : `You climb down to depth ${depth}.`,
  ),
  tell(Moved, ({ actor }, { world, isYou, name, the }) => {
    if (!isYou(actor)) return undefined;
    const pile = underfoot(world, actor);
    const stairs = stairsUnder(world, actor, "down");
    return [
      pile.length > 0 && `Here: ${pile.map(name).join(", ")}.`,
      stairs !== undefined && `Press p to take ${the(stairs)}.`,
    ];
  }),
  tell(Hit, ({ attacker, target, damage }, { does, the, isYou }) => ({
    text: `${does(attacker, "hit")} ${the(target)} for ${damage}.`,
    color: isYou(target) ? "red" : undefined,
  })),
  tell(Missed, ({ attacker, target }, { does, the }) => `${does(attacker, "miss")} ${the(target)}.`),
  tell(Charmed, ({ attacker, target }, { does, the }) => ({
    text: `${does(attacker, "charm")} ${the(target)} to sleep.`,
    color: "magenta",
  })),
  tell(Died, ({ target }, { does }) => `${does(target, "die")}.`),
  tell(TurnLost, ({ actor }, { isYou }) => isYou(actor) && "You sleep."),
  tell(StatusBegan, ({ status }) => status === Invisible.name && "You fade from sight."),
  tell(StatusEnded, ({ target, status }, { does }) =>
    status === Asleep.name ? `${does(target, "wake")} up.` : "You can be seen again.",
  ),
  tell(GainedExperience, ({ amount }) => `You gain ${amount} experience.`),
  tell(LevelledUp, ({ level }) => ({ text: `You reach level ${level}!`, color: "green" })),
  tell(PickedUp, ({ item }, { the }) => `You pick up ${the(item)}.`),
  tell(NoRoom, ({ item }, { the }) => `You have no room for ${the(item)}.`),
  tell(Dropped, ({ actor, item }, { does, the }) => `${does(actor, "drop")} ${the(item)}.`),
  tell(Equipped, ({ actor, item }, { isYou, the }) => isYou(actor) && `You wield ${the(item)}.`),
  tell(Used, ({ item }, { the }) => `You read ${the(item)}.`),
  tell(Healed, ({ amount }) => `You gain ${amount} life.`),
  tell(Cheated, "You feel unfairly mighty."),
  untold(Unequipped),
];

/** The words for what cannot be done. */
export const refusals = {
  blocked: "You wait.",
  nothingHere: "There is nothing here to pick up.",
  packFull: "Your inventory is full.",
};
