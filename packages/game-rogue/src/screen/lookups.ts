import { createRng, type Table } from "@delvekit/core";
import { loreOf } from "@delvekit/items";
import type { Ui } from "@delvekit/play";
import { potions, rings, scrolls, sticks } from "../content/items";
import { monsters } from "../content/monsters";
import type { Command } from "./command";
import { describeKind } from "./describe";
import { showList } from "./prompts";

const MYSTERIES: readonly (readonly [glyph: string, table: Table])[] = [
  ["!", potions],
  ["?", scrolls],
  ["=", rings],
  ["/", sticks],
];

/** R12. The order is shuffled, since that of the tables would hint at what a named kind is. */
export async function showDiscoveries(ui: Ui): Promise<void> {
  const { world } = ui;
  const choices = [
    ...MYSTERIES.map(([keys, table]) => ({ value: [table], keys, label: table.name, unlisted: true })),
    { value: MYSTERIES.map(([, table]) => table), keys: "*", label: "all", unlisted: true },
  ];
  const text = "Discoveries of which sort? (! ? = / or * for all)";
  const tables = await ui.choose({ style: "line", text, choices, otherwise: "ignore" });
  const rng = createRng(world.seed, "discoveries", world.turn);
  const lines = tables.flatMap((table) => {
    const found = world
      .rows(table as typeof potions)
      .filter((kind) => loreOf(world, kind)?.known || loreOf(world, kind)?.called);
    return found.length > 0 ? rng.shuffle(found).map((kind) => describeKind(world, kind)) : `no ${table.name} yet`;
  });
  await showList(ui, "Discoveries", lines);
}

/** R5. */
const GLYPHS: Readonly<Record<string, string>> = {
  "@": "you",
  ".": "the floor of a room",
  "#": "a passage",
  "+": "a door",
  "-": "a wall",
  "|": "a wall",
  " ": "solid rock, or somewhere that you have not seen",
  "^": "a trap",
  "%": "a staircase",
  "*": "gold",
  "!": "a potion",
  "?": "a scroll",
  ":": "food",
  ")": "a weapon",
  "]": "armor",
  "=": "a ring",
  "/": "a wand or staff",
  ",": "the Amulet of Yendor",
  $: "something magic",
};

export async function explainGlyph(ui: Ui): Promise<void> {
  const beasts = Object.fromEntries(ui.world.rows(monsters).map(({ name, row }) => [row.glyph, name]));
  const glyph = await ui.key({ style: "line", text: "Which symbol?", offers: { ...GLYPHS, ...beasts } });
  const names = ui.world.rows(monsters).flatMap(({ name, row }) => (row.glyph === glyph ? name : []));
  const meaning = Object.hasOwn(GLYPHS, glyph) ? GLYPHS[glyph] : names.join(" or ");
  ui.say(`'${glyph}': ${meaning || "nothing in this dungeon looks like that"}`);
}

function shortKey(key: string): string {
  return key === " " ? "space" : key.replace(/^Ctrl\+(.)$/, (_, letter: string) => `^${letter.toUpperCase()}`);
}

/** Every command in two columns; those for the eight directions share a line. */
function helpPage(commands: readonly Command[]): string[] {
  const rows = new Map<string, string>();
  for (const { about, keys, direction } of commands) {
    const key = shortKey(keys[0] as string);
    if (!direction) rows.set(about, key);
    else if (direction === "w")
      rows.set(about, key.startsWith("^") ? "Ctrl+dir" : key === "h" ? "hjklyubn" : "HJKLYUBN");
  }
  const cells = [...rows].map(([about, key]) => `${key.padEnd(8)} ${about}`);
  const half = Math.ceil(cells.length / 2);
  return cells.slice(0, half).map((cell, i) => (cell.padEnd(39) + (cells[half + i] ?? "")).trimEnd());
}

/** R12. */
export async function showHelp(ui: Ui, all: readonly Command[]): Promise<void> {
  const commands = all.filter(({ when }) => when?.(ui) ?? true);
  const key = await ui.key({
    style: "line",
    text: "Help for which key? (* for all)",
    offers: { "*": "Every command" },
  });
  if (key === "*")
    return ui.show({
      style: "page",
      text: helpPage(commands.filter(({ hidden }) => !hidden)),
      preformatted: true,
      listsCommands: true,
    });
  const found = commands.find(({ keys }) => keys.includes(key));
  ui.say(
    `'${shortKey(key)}': ${found ? `${found.about}${found.direction ? ` (${found.direction.toUpperCase()})` : ""}` : "no such command"}`,
  );
}
