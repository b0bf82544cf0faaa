import { AttackAt } from "@delvekit/combat";
import { type Entity, type Input, Move } from "@delvekit/core";
import { inRect, type Point, samePoint } from "@delvekit/grid";
import { carried, Drop, Equip, PickUp, Use } from "@delvekit/items";
import {
  ARROWS,
  bind,
  bindDirections,
  type Controls,
  capitalize,
  causeOf,
  joinKeys,
  legendCommand,
  lookCommand,
  lookOf,
  type Offer,
  travelCommand,
  type Ui,
  WASD,
} from "@delvekit/play";
import { Range, weapons } from "./content";
import { Cheat } from "./growth";
import { SLOTS } from "./ruleset";

const directions = joinKeys(WASD, ARROWS);

/** The attack on a cell, if a monster in range is there. */
function attackOn(ui: Ui, cell: Point): Input | undefined {
  return ui.game.inputs().find((input) => "cell" in input && samePoint(input.cell as Point, cell));
}

async function attack(ui: Ui): Promise<Input> {
  const { world } = ui;
  const inside = { x: 1, y: 1, width: world.level.width - 2, height: world.level.height - 2 };
  const cell = await ui.aim({
    keyHint: "wasd aim, f strike, q cancel",
    origin: world.positionOf(world.player),
    range: world.stat(world.player, Range),
    ways: 4,
    glyph: "|",
    confirm: ["f"],
    within: (cell) => inRect(inside, cell),
    refuse: (cell) => (attackOn(ui, cell) ? undefined : "There is no monster under the cursor."),
  });
  return AttackAt({ cell });
}

function chooseSlot<T>(ui: Ui, heading: string, hint: string, others: Offer<T>[]): Promise<Entity | T> {
  const { world } = ui;
  const pack = carried(world, world.player);
  const slots = SLOTS.map((key, i): Offer<Entity> => {
    const [item, keys] = [pack[i], [key, String(i + 1)]];
    if (item === undefined) return { value: 0, keys, label: "-", disabled: true };
    const look = lookOf(world.kindOf(item));
    return { value: item, keys, label: capitalize(look.name), look };
  });
  return ui.choose<Entity | T>({
    style: "box",
    title: heading,
    keyHint: hint,
    columns: 2,
    choices: [...slots, ...others],
    otherwise: (key) => (/^(\d|10)$/.test(key) ? `Slot ${key} is empty.` : "That is not the number of a slot."),
  });
}

async function openInventory(ui: Ui): Promise<Input> {
  const item = await chooseSlot<"drop">(ui, "Inventory", "number use, x drop, q back", [
    { value: "drop", keys: "x", label: "Drop an item", unlisted: true },
  ]);
  if (item === "drop")
    return Drop({ item: await chooseSlot<never>(ui, "Drop which item?", "number drop, q back", []) });
  return ui.world.rowOf(item, weapons) ? Equip({ item }) : Use({ item });
}

function askYes(ui: Ui, text: string[], yes: string[]): Promise<boolean> {
  const choices = [
    { value: true, keys: yes, label: "Yes", unlisted: true },
    { value: false, keys: "n", label: "No", unlisted: true },
  ];
  return ui.choose({ text, choices, otherwise: { value: false }, cancellable: false });
}

/** Shows how the run ended, and asks whether to play again. */
export function closing(ui: Ui): Promise<boolean> {
  const { ending } = ui.game;
  const slayer = causeOf(ui.game) ?? "something";
  const outcomes: Record<string, string> = {
    won: "You leave the dungeon with the golden idol. You win!",
    died: `The ${slayer} ends your run.`,
  };
  return askYes(ui, [`${outcomes[ending?.outcome ?? ""] ?? "You give up this run."} Play again? (y/n)`], ["y", "Y"]);
}

async function quit(ui: Ui): Promise<void> {
  if (await askYes(ui, ["Give up this run? (y/n)"], ["y"])) ui.giveUp();
}

/** The keys. A piped line holds words, so that `10` can name the last slot. */
export const controls: Controls = {
  bindings: [
    bindDirections("Move", directions, (direction) => Move({ direction })),
    bind("Attack", "f", attack, { primary: true }),
    bind("Pick up / stairs", "p", PickUp(), { primary: true }),
    bind("Inventory", "i", openInventory, { primary: true }),
    lookCommand("l"),
    legendCommand("/"),
    travelCommand("t"),
    bind("Cheat", "c", Cheat()),
    bind("Quit", "q", quit, { anyTime: true }),
  ],
  directions,
  grammar: "words",
  ignoresEnter: true,
  cancel: ["q"],
  unknown: () => "Keys: w a s d move, f attack, p pick up, i inventory, c cheat, q quit.",
  click: attackOn,
};
