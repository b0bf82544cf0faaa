import { Experience } from "@delvekit/combat";
import { addStatus, baseStat, type Entity, type KindRow, type Rng, type Table, type World } from "@delvekit/core";
import { Count, enchant, equip, Identified, Nourishment, shuffleLooks, stow } from "@delvekit/items";
import { armors, foods, potions, rings, scrolls, sticks, weapons } from "../content/items";
import { COLOURS, drawStick, drawTitle, STICK_LOOKS, stones } from "../content/looks";
import { heroes } from "../content/monsters";
import { BestStrength, Strength } from "./body";
import { Detecting } from "./conditions";
import { windWandererClock } from "./waking";
import { isWizard } from "./wizard-mode";

function distinct(rng: Rng, count: number, draw: (rng: Rng) => string): string[] {
  const looks = new Set<string>();
  while (looks.size < count) looks.add(draw(rng));
  return [...looks];
}

/** R90. */
function drawLooks(world: World): void {
  const rng = world.stream("looks");
  const gems = world.rows(stones).map(({ id }) => id);
  shuffleLooks(world, potions, COLOURS);
  shuffleLooks(world, scrolls, distinct(rng, world.rows(scrolls).length, drawTitle));
  shuffleLooks(world, rings, gems);
  shuffleLooks(world, sticks, distinct(rng, Math.min(STICK_LOOKS, world.rows(sticks).length), drawStick));
}

/** An item whose details are known, and which is nowhere yet. */
export function issue(world: World, table: Table<KindRow>, id: string, bonuses: Record<string, number> = {}): Entity {
  const item = world.spawn(table, id);
  for (const [name, by] of Object.entries(bonuses)) enchant(world, item, name, by);
  world.set(item, Identified, true);
  return item;
}

/** R8. */
export function makeHero(world: World): Entity {
  const hero = world.spawn(heroes, "rogue");
  drawLooks(world);
  world.set(hero, Experience, { level: 1, xp: 0 });
  world.set(hero, BestStrength, baseStat(world, hero, Strength));
  world.set(hero, Nourishment, { food: world.row(heroes, "rogue").food, stage: null });
  stow(world, hero, issue(world, foods, "ration"));
  equip(world, hero, "armor", issue(world, armors, "ring-mail", { armor: 1 }));
  equip(world, hero, "weapon", issue(world, weapons, "mace", { hit: 1, damage: 1 }));
  stow(world, hero, issue(world, weapons, "short-bow", { hit: 1 }));
  const arrows = issue(world, weapons, "arrow");
  world.set(arrows, Count, world.rng.range(25, 39));
  stow(world, hero, arrows);
  windWandererClock(world);
  if (isWizard(world)) addStatus(world, hero, Detecting);
  return hero;
}
