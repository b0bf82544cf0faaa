import type { Entity, Input, Table } from "@delvekit/core";
import type { Direction } from "@delvekit/grid";
import { carried, IdentifyWhich, letterOf, NameIt } from "@delvekit/items";
import { asks, type Look, lookOf, type Offer, type Ui } from "@delvekit/play";
import { foods } from "../content/items";
import { isA } from "../rules/gear";
import { Fumble } from "../rules/pack";
import { Behold } from "../rules/potions";
import { describeCarried } from "./describe";

export function packLine(ui: Ui, item: Entity): string {
  return `${letterOf(ui.world, item)}) ${describeCarried(ui, item)}`;
}

/** A pack line as a message. The bracket keeps its letter from being raised. */
export function sayItem(ui: Ui, item: Entity): void {
  ui.say(`(${packLine(ui, item)}`);
}

/** R17: shows a list in the style that `inven` asks for. */
export async function showList(ui: Ui, title: string, lines: readonly string[]): Promise<void> {
  if (ui.settings.inven === "slow") for (const line of lines) ui.say(/^\w\)/.test(line) ? `(${line}` : line);
  else
    await ui.show({
      style: listStyle(ui),
      title,
      text: [...lines, ""],
      keyHint: "Press space to go on.",
      preformatted: true,
    });
}

function listStyle(ui: Ui): "box" | "page" {
  return ui.settings.inven === "overwrite" ? "box" : "page";
}

/** R13. Undefined if a list was asked for and nothing is `suitable`. */
async function askItem(ui: Ui, verb: string, suitable: readonly Entity[]): Promise<Entity | undefined> {
  const { world } = ui;
  const others = carried(world, world.player).filter((item) => !suitable.includes(item));
  const offers = (listed: boolean): Offer<Entity>[] =>
    [...suitable, ...others].map((value) => ({
      value,
      keys: letterOf(world, value),
      label: describeCarried(ui, value),
      ...(!listed && { look: lookOf(world.appearanceOf(value)) }),
      unlisted: !listed || others.includes(value),
      unsuited: others.includes(value),
    }));
  const text = ui.settings.terse ? `${verb} what? (* for list)` : `${verb} which item? (* for a list)`;
  for (;;) {
    const choices = [...offers(false), { value: "list", keys: "*", label: "List", unlisted: true } as const];
    const otherwise = (key: string): string => `You have no item ${key.length === 1 ? `'${key}'` : "of that letter"}.`;
    const answer = await ui.choose<Entity | "list">({ style: "line", text, choices, otherwise });
    if (answer !== "list") return answer;
    if (suitable.length === 0) return void ui.say("you have nothing suitable");
    if (ui.settings.inven === "slow") {
      for (const item of suitable) sayItem(ui, item);
      continue;
    }
    const title = `${verb} which item?`;
    const picked = await ui.choose<Entity | null>({
      style: listStyle(ui),
      title,
      choices: offers(true),
      otherwise: { value: null },
    });
    if (picked !== null) return picked;
  }
}

/** Asks for an item and makes a command of it. With an empty pack, the turn is lost (R14). */
export async function withItem(
  ui: Ui,
  verb: string,
  suits: Table | ((item: Entity) => boolean),
  then: (item: Entity) => Input | undefined | Promise<Input | undefined>,
  { free = false } = {},
): Promise<Input | undefined> {
  const pack = carried(ui.world, ui.world.player);
  if (pack.length === 0) return free ? void ui.say("your pack is empty") : Fumble({ why: "emptyPack" });
  const item = await askItem(
    ui,
    verb,
    pack.filter(typeof suits === "function" ? suits : (held) => isA(ui.world, held, suits)),
  );
  return item === undefined ? undefined : then(item);
}

/** R13. */
export function askDirection(ui: Ui): Promise<Direction> {
  return ui.direction({
    style: "line",
    text: ui.settings.terse ? "Direction?" : "Which direction?",
    otherwise: "ignore",
  });
}

/** R12: undefined if the player thinks better of it. */
export function askHand(ui: Ui): Promise<"left" | "right" | undefined> {
  const choices = [
    { value: "left", keys: ["l", "L"], label: "Left", unlisted: true },
    { value: "right", keys: ["r", "R"], label: "Right", unlisted: true },
  ] as const;
  return ui.optional(() =>
    ui.choose({ style: "line", text: "Left hand or right? (l/r)", choices, otherwise: "ignore" }),
  );
}

/** R93. */
export function askName(ui: Ui): Promise<string> {
  return ui.text("What do you want to call it?", { maxLength: 50, suggestions: ["tried", "helpful", "harmful"] });
}

const MAGIC: Look = { name: "magic", glyph: "$", color: "cyan", sprite: "sparkles", category: "item" };

export const questions = [
  asks(NameIt, askName),
  // R96.
  asks(IdentifyWhich, async (ui, _tables, prompt) => {
    const suitable = prompt.kind === "item" ? prompt.items : [];
    for (;;) {
      const item = await askItem(ui, "Identify", suitable);
      if (item !== undefined && suitable.includes(item)) return item;
      ui.say("this scroll cannot identify that");
    }
  }),
  asks(Behold, async (ui, { what, cells }) => {
    const food = ui.ruleset.kinds.get(`shapes.${foods.name}`);
    const look = what === "food" && food ? lookOf(food) : MAGIC;
    const text = `You ${what === "food" ? "smell food" : "sense magic"} on this level. --More--`;
    await ui.show({
      style: "line",
      text,
      keys: [" ", "Enter", "Escape"],
      marks: cells.map((cell) => ({ ...cell, look })),
    });
    return "dismiss";
  }),
];
