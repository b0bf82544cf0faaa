import { Attack } from "@delvekit/combat";
import { type Input, Move } from "@delvekit/core";
import { type Direction, directionTo, distance, type Point } from "@delvekit/grid";
import { UseNearby } from "@delvekit/items";
import {
  ARROWS,
  bind,
  bindDirections,
  type Controls,
  DIAGONALS,
  type DirectionKeys,
  type Handler,
  joinKeys,
  legendCommand,
  lookCommand,
  travelCommand,
  type Ui,
} from "@delvekit/play";
import { enemies, Freeze } from "./enemies";
import { potions } from "./potions";

const WORDS: DirectionKeys = { n: "no", ne: "ne", e: "ea", se: "se", s: "so", sw: "sw", w: "we", nw: "nw" };
const LETTERS: DirectionKeys = { n: "w", ne: "e", e: "d", se: "c", s: "x", sw: "z", w: "a", nw: "q" };

/** Asks which way. Anything but a direction cancels the command at no cost (C37, C51). */
function aimed(verb: string, command: (args: { direction: Direction }) => Input): Handler {
  return async (ui) => {
    const direction = await ui.optional(() =>
      ui.direction({ text: `${verb} in which direction?`, otherwise: "cancel" }),
    );
    return direction ? command({ direction }) : ui.say("That is not a direction.");
  };
}

/** A click on a neighbour attacks or drinks it. */
function click({ world }: Ui, cell: Point): Input | undefined {
  const from = world.positionOf(world.player);
  const [thing, direction] = [world.occupant(cell), directionTo(from, cell)];
  if (thing === undefined || !direction || distance(from, cell) > 1) return undefined;
  if (world.rowOf(thing, enemies)) return Attack({ direction });
  return world.rowOf(thing, potions) && UseNearby({ direction });
}

type CommandKeys = Readonly<
  Record<"attack" | "drink" | "look" | "legend" | "travel" | "freeze" | "restart" | "quit", string>
>;

function keyMap(compass: DirectionKeys, keys: CommandKeys): Controls {
  const directions = joinKeys(compass, ARROWS, DIAGONALS);
  return {
    directions,
    click,
    bindings: [
      bindDirections("Move", directions, (direction) => Move({ direction }), { primary: true }),
      bind("Attack", keys.attack, aimed("Attack", Attack), { primary: true }),
      bind("Drink", keys.drink, aimed("Drink", UseNearby), { primary: true }),
      lookCommand(keys.look),
      legendCommand(keys.legend),
      travelCommand(keys.travel),
      bind("Freeze the enemies", keys.freeze, Freeze()),
      bind("Restart", keys.restart, async (ui) =>
        (await ui.confirmLoss("Give up this game and restart? (y/n)")) ? ui.restart() : undefined,
      ),
      bind("Quit", keys.quit, (ui) => ui.leave()),
    ],
  };
}

/** The base game's typed commands (C48). */
export const typedControls: Controls = {
  ...keyMap(WORDS, {
    attack: "a",
    drink: "u",
    look: "look",
    legend: "legend",
    travel: "go",
    freeze: "f",
    restart: "r",
    quit: "q",
  }),
  typed: true,
  grammar: "words",
  unknown: (word) => `"${word.slice(0, 20)}" is not a command. Type ? for help.`,
};

/** The DLC's keys, which act at once (C51). */
export const dlcControls: Controls = {
  ...keyMap(LETTERS, {
    attack: "o",
    drink: "p",
    look: "l",
    legend: "/",
    travel: "t",
    freeze: "`",
    restart: "Enter",
    quit: "Escape",
  }),
  ignoreCase: true,
};
