import type { Ruleset } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { gauge } from "@delvekit/kit";
import { lookOf, type Panel, type PanelItem } from "@delvekit/play";
import { appraise, SLOTS, type Slot, slots } from "./artifacts";
import { classOf, xpNeeded } from "./classes";
import type { Hero } from "./hero";
import type { Figures, StatName } from "./stats";

/** What the player calls each stat. */
export const STAT_NAMES: Readonly<Record<StatName, string>> = {
  hp: "HP",
  attack: "Attack",
  defense: "Defense",
  agility: "Agility",
};

/** What a slot's artifact gives: `+4 Attack`. */
export function bonusText({ slot, bonus }: { slot: Slot; bonus: number }): string {
  return `+${bonus} ${STAT_NAMES[SLOTS[slot]]}`;
}

const SLOT_NAMES: Readonly<Record<Slot, string>> = { weapon: "Weapon", armor: "Armor", helm: "Helm" };

/** The hero card (W46). A hero in the roster has no coordinates. */
export function heroCard(ruleset: Ruleset, hero: Hero, stats: Figures, at?: Point): Panel {
  const kind = classOf(ruleset, hero.class);
  const worn = hero.artifacts.map((artifact) => appraise(ruleset, artifact));
  const slotItem = (slot: Slot): PanelItem => {
    const item = worn.find((artifact) => artifact?.slot === slot);
    const label = SLOT_NAMES[slot];
    return item
      ? { label, text: `${item.name} +${item.bonus}`, sprite: item.sprite, color: item.color }
      : { label, text: "empty", color: "gray" };
  };
  const items: PanelItem[] = [
    { label: "Level", text: `${hero.level} ${kind.name}` },
    gauge("XP", hero.xp, xpNeeded(hero.level), "yellow"),
    gauge("HP", hero.hp, stats.hp, "red"),
    ...(["attack", "defense", "agility"] as const).map((name) => ({ label: STAT_NAMES[name], text: `${stats[name]}` })),
    ...(at ? [{ label: "At", text: `(${at.x}, ${at.y})` }] : []),
    ...slots.map(slotItem),
  ];
  return { side: "left", title: hero.name, portrait: lookOf(kind), rows: items.map((item) => [item]) };
}
