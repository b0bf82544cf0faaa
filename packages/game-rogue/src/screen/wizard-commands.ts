import { type Input, integer, type Kind, type Table } from "@delvekit/core";
import { findCells, Hidden } from "@delvekit/dungeon";
import { Nourishment } from "@delvekit/items";
import { type Handler, lookOf, type Ui } from "@delvekit/play";
import { armors, potions, rings, scrolls, sticks, treasure, weapons } from "../content/items";
import { floorItems } from "../rules/gear";
import { PACK_SLOTS, slotsUsed } from "../rules/pack";
import { Conjure, ConjureGold, Wish, WishOn } from "../rules/wizard";
import { isWizard } from "../rules/wizard-mode";
import { type Command, command } from "./command";
import { describe } from "./describe";
import { showList, withItem } from "./prompts";
import { secretLook } from "./status";

/** R124: the glyphs whose kinds are numbered. */
const TABLES: Readonly<Record<string, Table<{ weight?: number }>>> = {
  "!": potions,
  "?": scrolls,
  ")": weapons,
  "]": armors,
  "=": rings,
  "/": sticks,
};

const SORTS = Object.fromEntries(Object.entries(TABLES).map(([glyph, { name }]) => [glyph, name]));
const SINGLES: Readonly<Record<string, string>> = { ":": "foods.ration", ",": "relics.amulet" };

function kindsOf(ui: Ui, glyph: string): readonly Kind<{ weight?: number }>[] {
  return Object.hasOwn(TABLES, glyph) ? ui.world.rows(TABLES[glyph] as Table<{ weight?: number }>) : [];
}

async function create(ui: Ui): Promise<Input | undefined> {
  const glyph = await ui.key({
    style: "line",
    text: "Create what? (! ? : ) ] = / , *)",
    offers: { ...SORTS, ":": "food", ",": "amulet", "*": "gold" },
  });
  if (glyph === "*") {
    const amount = { label: "How much gold?", kind: "number", schema: integer(0, 1e9) } as const;
    return ConjureGold((await ui.form({ style: "line", fields: { amount } })).values);
  }
  const kinds = kindsOf(ui, glyph);
  if (kinds.length === 0) return Conjure({ kind: Object.hasOwn(SINGLES, glyph) ? (SINGLES[glyph] as string) : "" });
  const choices = kinds.map((value, i) => ({ value, keys: i.toString(36), label: value.name, unlisted: true }));
  const text = `Which one? (0-${choices.at(-1)?.keys})`;
  const { key: kind, row } = await ui.choose({ style: "line", text, choices, otherwise: "ignore" });
  if (glyph !== ")" && glyph !== "]" && !("bonus" in row && row.bonus)) return Conjure({ kind });
  const blessing = await ui.choose({
    style: "line",
    text: "Blessed, cursed or neither? (+ - n)",
    choices: (["+", "-", "n"] as const).map((value) => ({ value, keys: value, label: value, unlisted: true })),
    otherwise: "ignore",
  });
  return Conjure({ kind, blessing });
}

async function listKinds(ui: Ui): Promise<void> {
  const kinds = kindsOf(ui, await ui.key({ style: "line", text: "List which kinds? (! ? ) ] = /)", offers: SORTS }));
  const lines = kinds.map(({ name, row }, i) => `${i.toString(36)}) ${name} (${row.weight ?? 1}%)`);
  if (lines.length > 0) await showList(ui, "Kinds", lines);
}

function listLevel(ui: Ui): Promise<void> {
  const things = [...floorItems(ui.world), ...ui.world.things(treasure)];
  return showList(
    ui,
    "On this level",
    things.map((item) => `${ui.world.kindOf(item).row.glyph} ${describe(ui, item, true)}`),
  );
}

function showLevel(ui: Ui): Promise<void> {
  const { world } = ui;
  const marks = findCells(world, { where: (_, cell) => world.terrainAt(cell)?.id !== "rock" }).map((cell) => {
    const [thing, terrain] = [world.occupant(cell) ?? world.at(cell).at(-1), world.terrainAt(cell) as Kind];
    if (thing === undefined) return { ...cell, look: secretLook(world, terrain) ?? lookOf(terrain) };
    return { ...cell, look: { ...lookOf(world.kindOf(thing)), inverse: world.has(thing, Hidden) } };
  });
  return ui.show({ style: "line", text: "The whole level. --More--", keys: [" ", "Enter", "Escape"], marks });
}

function spell(keys: string | readonly string[], label: string, run: Handler, repeats?: "command"): Command {
  return command(keys, label, `wizard: ${label.toLowerCase()}`, run, { when: (ui) => isWizard(ui.world), repeats });
}

/** R123. */
export const wizardCommands = [
  spell("|", "Position", ({ world, say }) => {
    const { x, y } = world.positionOf(world.player);
    say(`row ${y}, column ${x}`);
  }),
  spell("C", "Create", create, "command"),
  spell("$", "Slots", (ui) => ui.say(`${slotsUsed(ui.world)} of ${PACK_SLOTS} slots are in use`)),
  spell("Ctrl+g", "Level's items", listLevel),
  spell("Ctrl+w", "Identify", (ui) =>
    withItem(
      ui,
      "Identify",
      () => true,
      (item) => WishOn({ item, for: "knowledge" }),
      { free: true },
    ),
  ),
  spell("Ctrl+d", "Level down", () => Wish({ for: "down" }), "command"),
  spell("Ctrl+a", "Level up", () => Wish({ for: "up" }), "command"),
  spell("Ctrl+f", "Whole map", showLevel),
  spell("Ctrl+t", "Teleport", () => Wish({ for: "teleport" })),
  spell("Ctrl+e", "Food left", ({ world, say }) => say(`food left: ${world.need(world.player, Nourishment).food}`)),
  spell("Ctrl+q", "Map passages", () => Wish({ for: "passages" })),
  spell("Ctrl+x", "Detect monsters", () => Wish({ for: "detection" })),
  spell("~", "Recharge", (ui) =>
    withItem(ui, "Charge", sticks, (item) => WishOn({ item, for: "charges" }), { free: true }),
  ),
  spell(["Ctrl+i", "Tab"], "Power up", () => Wish({ for: "power" })),
  spell("*", "List kinds", listKinds),
];
