import type { Entity, Kind, WorldView } from "@delvekit/core";
import { Amount, Charges, Cursed, countOf, enchantmentOf, Identified, Label, loreOf, slotOf } from "@delvekit/items";
import type { Settings } from "@delvekit/play";
import { armors, foods, relics, rings, scrolls, sticks, treasure, weapons } from "../content/items";
import { armorClassOf, isA, Rustproof, ringBonus, UNARMORED } from "../rules/gear";
import { isWizard } from "../rules/wizard-mode";

/** What wording draws on. */
export interface Speaker {
  readonly world: WorldView;
  readonly settings: Readonly<Settings>;
}

export function article(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** "an arrow", "3 arrows". */
function counted(count: number, noun: string, rest = ""): string {
  return (count === 1 ? article(noun) : `${count} ${noun}s`) + rest;
}

function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

/** R92: a potion, scroll, ring or stick, as far as it is known or else `revealed`. */
export function describeKind(world: WorldView, kind: Kind, { count = 1, details = "", revealed = false } = {}): string {
  const { look = "", known = true, called } = loreOf(world, kind) ?? {};
  const name = known || revealed ? ` of ${kind.name}` : called && ` called ${called}`;
  if (kind.table === scrolls.name) return counted(count, "scroll", name || ` titled '${look}'`);
  const [material, noun = ""] = kind.table === sticks.name ? look.split(" ") : [look, kind.table.slice(0, -1)];
  return name ? counted(count, noun, `${name}${details} (${material})`) : counted(count, `${material} ${noun}`);
}

function describeGear(world: WorldView, item: Entity, count: number, known: boolean): string {
  const plus = (name: string): string => signed(enchantmentOf(world, item, name));
  const armor = isA(world, item, armors);
  const bonuses = !known ? "" : armor ? `${plus("armor")} ` : `${plus("hit")},${plus("damage")} `;
  const notes = [
    known && armor && ` [protection ${UNARMORED - armorClassOf(world, item)}]`,
    world.has(item, Label) && ` called ${world.get(item, Label)}`,
    isWizard(world) && world.has(item, Cursed) && " (cursed)",
    isWizard(world) && world.has(item, Rustproof) && " (protected)",
  ];
  return counted(count, bonuses + world.kindOf(item).name, notes.filter(Boolean).join(""));
}

function detailsOf(world: WorldView, item: Entity): string {
  const charges = world.get(item, Charges);
  if (charges !== undefined) return ` [${charges} charge${charges === 1 ? "" : "s"}]`;
  return world.rowOf(item, rings)?.bonus ? ` [${signed(ringBonus(world, item))}]` : "";
}

/** R92, without the note of use. */
export function describe({ world, settings }: Speaker, item: Entity, revealed = false): string {
  const kind = world.kindOf(item);
  const count = countOf(world, item);
  const known = revealed || world.has(item, Identified);
  if (isA(world, item, treasure)) return `${world.get(item, Amount) ?? 0} gold pieces`;
  if (isA(world, item, relics)) return `the ${kind.name}`;
  if (isA(world, item, weapons) || isA(world, item, armors)) return describeGear(world, item, count, known);
  if (!isA(world, item, foods))
    return describeKind(world, kind, { count, revealed, details: known ? detailsOf(world, item) : "" });
  return kind.id === "ration"
    ? counted(count, "ration", " of food")
    : counted(count, kind.id === "fruit" ? String(settings.fruit) : kind.name);
}

const USES: Readonly<Record<string, string>> = {
  weapon: " (in hand)",
  armor: " (being worn)",
  left: " (on left hand)",
  right: " (on right hand)",
};

/** R92. */
export function describeCarried(speaker: Speaker, item: Entity): string {
  const { world } = speaker;
  return describe(speaker, item) + (USES[slotOf(world, world.player, item) ?? ""] ?? "");
}
