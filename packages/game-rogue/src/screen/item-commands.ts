import type { Entity, Input, Table } from "@delvekit/core";
import type { Direction } from "@delvekit/grid";
import { Call, carried, Drop, equipped, Label, loreOf, PickUp, Throw, Zap } from "@delvekit/items";
import type { Handler, Ui } from "@delvekit/play";
import { armors, foods, potions, relics, rings, scrolls, sticks, weapons } from "../content/items";
import { HANDS, isA, wielded, wornRings } from "../rules/gear";
import { Eat, Fumble, Quaff, Read } from "../rules/pack";
import { isBare } from "../rules/spots";
import { hands, isStuck, PutOn, Remove, TakeOff, Wear, Wield } from "../rules/wearing";
import { command } from "./command";
import { askDirection, askHand, askName, packLine, sayItem, showList, withItem } from "./prompts";

const REPEATS = { repeats: "command" } as const;
const OFTEN = { ...REPEATS, primary: true } as const;

function anything(): boolean {
  return true;
}

/** R12: asks which hand only when either would do. */
async function onHand(ui: Ui, either: boolean, then: (hand?: "left" | "right") => Input): Promise<Input> {
  if (!either) return then();
  const hand = await askHand(ui);
  return hand ? then(hand) : Fumble({ why: "noHandChosen" });
}

function putOn(ui: Ui): Promise<Input | undefined> {
  const { world } = ui;
  return withItem(ui, "Put on", rings, (item) => {
    const either = isA(world, item, rings) && item !== wielded(world) && hands(world, false).length === 2;
    return onHand(ui, either, (hand) => PutOn(hand ? { item, hand } : { item }));
  });
}

function wield(ui: Ui): Input | Promise<Input | undefined> {
  // The curse shows before any question.
  if (isStuck(ui.world, "weapon")) return Wield({ item: wielded(ui.world) as Entity });
  return withItem(ui, "Wield", weapons, (item) => Wield({ item }), { free: true });
}

function drop(ui: Ui): undefined | Promise<Input | undefined> {
  const { world } = ui;
  if (!isBare(world, world.positionOf(world.player))) return void ui.say("there is no room to put anything down here");
  return withItem(ui, "Drop", anything, (item) => Drop({ item }));
}

/** R93. */
function call(ui: Ui): Promise<Input | undefined> {
  const { world } = ui;
  const nameable = (item: Entity): boolean =>
    !isA(world, item, foods) && !isA(world, item, relics) && !loreOf(world, world.kindOf(item))?.known;
  const name = async (item: Entity): Promise<Input> => {
    if (!nameable(item)) return Call({ item, name: "" });
    const old = loreOf(world, world.kindOf(item))?.called ?? world.get(item, Label);
    if (old) ui.say(`it was called "${old}"`);
    return Call({ item, name: await askName(ui) });
  };
  return withItem(ui, "Name", nameable, name, { free: true });
}

function listPack(ui: Ui): Promise<void> | undefined {
  const lines = carried(ui.world, ui.world.player).map((item) => packLine(ui, item));
  return lines.length > 0 ? showList(ui, "Your pack", lines) : void ui.say("your pack is empty");
}

function report(ui: Ui, slot: string, none: string): void {
  const item = equipped(ui.world, ui.world.player, slot);
  if (item === undefined) ui.say(none);
  else sayItem(ui, item);
}

/** Asks for an item, of which those of a table are listed, and does something with it. */
function using(verb: string, table: Table, act: (args: { item: Entity }) => Input): Handler {
  return (ui) => withItem(ui, verb, table, (item) => act({ item }));
}

/** The same in a direction, which is asked for first. */
function aiming(verb: string, table: Table, act: (args: { item: Entity; direction: Direction }) => Input): Handler {
  return async (ui) => {
    const direction = await askDirection(ui);
    return withItem(ui, verb, table, (item) => act({ item, direction }));
  };
}

/** R12. */
export const itemCommands = [
  command(",", "Pick up", "pick up what is here", () => PickUp()),
  command("i", "Pack", "list your pack", listPack, { primary: true }),
  command(
    "I",
    "Look at",
    "describe one item",
    (ui) => withItem(ui, "Describe", anything, (item) => void sayItem(ui, item), { free: true }),
    REPEATS,
  ),
  command("q", "Quaff", "drink a potion", using("Quaff", potions, Quaff), OFTEN),
  command("r", "Read", "read a scroll", using("Read", scrolls, Read), OFTEN),
  command("e", "Eat", "eat food", using("Eat", foods, Eat)),
  command("t", "Throw", "throw something", aiming("Throw", weapons, Throw), OFTEN),
  command("z", "Zap", "zap a wand or staff", aiming("Zap", sticks, Zap), REPEATS),
  command("w", "Wield", "wield a weapon", wield),
  command("W", "Wear", "put armor on", using("Wear", armors, Wear)),
  command("T", "Take off", "take armor off", () => TakeOff()),
  command("P", "Put on ring", "put a ring on", putOn),
  command("R", "Remove ring", "take a ring off", (ui) =>
    onHand(ui, wornRings(ui.world).length === 2, (hand) => Remove(hand ? { hand } : {})),
  ),
  command("d", "Drop", "drop something", drop),
  command("c", "Name", "give something a name", call),
  command(")", "Weapon", "show your weapon", (ui) => report(ui, "weapon", "your hands are empty")),
  command("]", "Armor", "show your armor", (ui) => report(ui, "armor", "you are wearing no armor")),
  command("=", "Rings", "show your rings", (ui) => {
    for (const hand of HANDS) report(ui, hand, `you have no ring on your ${hand} hand`);
  }),
];
