import {
  type Action,
  action,
  addStatus,
  done,
  type Entity,
  entitySchema,
  integer,
  type KindRow,
  type Outcome,
  type Performer,
  perform,
  refuse,
  removeStatus,
  rule,
  slice,
  type Table,
  type World,
  type WorldView,
} from "@delvekit/core";
import { findCells, remember } from "@delvekit/dungeon";
import type { Point } from "@delvekit/grid";
import { addGold, Charges, carried, equip, hasRoom, identify } from "@delvekit/items";
import * as v from "valibot";
import { armors, rings, shapes, weapons } from "../content/items";
import { ground } from "../content/places";
import { raiseLevel } from "./body";
import { Detecting } from "./conditions";
import { isA } from "./gear";
import { issue } from "./hero";
import { bless } from "./loot";
import { take } from "./pack";
import { feel } from "./sensations";
import { teleport } from "./steps";
import { isWizard, WizardAllowed, WizardMode } from "./wizard-mode";

/** R121. */
export const ToggleWizard = action("toggleWizard");
/** R123. */
export const Wish = action("wish", { for: v.picklist(["down", "up", "teleport", "passages", "detection", "power"]) });
export const WishOn = action("wishOn", { item: entitySchema, for: v.picklist(["knowledge", "charges"]) });
/** R124: `kind` is a key such as `"potions.healing"`. */
export const Conjure = action("conjure", { kind: v.string(), blessing: v.optional(v.picklist(["+", "-", "n"]), "n") });
export const ConjureGold = action("conjureGold", { amount: integer(0, 1e9) });

/** Whether this level's passages and doors have been wished onto the map. */
export const Charted = slice("charted", v.boolean(), () => false, { perLevel: true });

/** A door or passage, secret or not. */
function isWay(world: WorldView, cell: Point): boolean {
  return world.row(ground, world.terrainAt(cell)?.id ?? "rock").way !== undefined;
}

function setDetection(world: World, on: boolean): void {
  removeStatus(world, world.player, Detecting);
  if (on) addStatus(world, world.player, Detecting);
}

function empower(world: World, hero: Entity): void {
  for (let i = 0; i < 9; i++) raiseLevel(world);
  const gifts = {
    weapon: issue(world, weapons, "two-handed-sword", { hit: 1, damage: 1 }),
    armor: issue(world, armors, "plate-mail", { armor: 8 }),
  };
  for (const [slot, gift] of Object.entries(gifts)) {
    if (hasRoom(world, hero, gift)) equip(world, hero, slot, gift);
    else world.destroy(gift);
  }
}

function conjure(world: World, _hero: Entity, { kind: key, blessing }: { kind: string; blessing: string }): Outcome {
  const kind = world.ruleset.kinds.get(key);
  if (kind?.category !== "item" || kind.table === shapes.name) return refuse("notAnItem");
  const item = world.spawn(world.ruleset.tables.get(kind.table) as Table<KindRow>, kind.id);
  const sign = blessing === "-" ? -1 : 1;
  const bonuses = isA(world, item, weapons) ? ["hit", "damage"] : isA(world, item, armors) ? ["armor"] : [];
  if (blessing !== "n") for (const name of bonuses) bless(world, item, name, sign * world.rng.range(1, 3));
  if (world.rowOf(item, rings)?.bonus) bless(world, item, "ring", sign < 0 ? -1 : world.rng.range(1, 2));
  if (take(world, item) === undefined) world.destroy(item);
  return done(0);
}

/** A free action, for wizards only, that is never offered to bots. */
function spell<Args, Written>(
  cast: Action<Args, Written>,
  run: (world: World, hero: Entity, args: Args) => Outcome | undefined,
): Performer {
  return perform(
    cast,
    (world, hero, args) => (isWizard(world) ? (run(world, hero, args) ?? done(0)) : refuse("notWizard")),
    {
      offer: () => [],
    },
  );
}

/** R121 to R124. */
export const wizard = rule("wizard", [
  [WizardAllowed, WizardMode, Charted],
  perform(
    ToggleWizard,
    (world) => {
      if (!world.option(WizardAllowed)) return refuse("notWizard");
      world.setSlice(WizardMode, !isWizard(world));
      setDetection(world, isWizard(world));
      feel(world, isWizard(world) ? "wizardOn" : "wizardOff");
      return done(0);
    },
    { offer: () => [] },
  ),
  spell(Wish, (world, hero, { for: wish }) => {
    const { depth } = world.level;
    if (wish === "up" && depth === 1) return refuse("atTheTop");
    if (wish === "up" || wish === "down") world.enterLevel(wish === "up" ? depth - 1 : depth + 1);
    else if (wish === "teleport") teleport(world);
    else if (wish === "detection") setDetection(world, !world.hasTrait(hero, Detecting));
    else if (wish === "power") empower(world, hero);
    else {
      world.setSlice(Charted, true);
      for (const cell of findCells(world, { where: isWay })) remember(world, cell, () => false);
    }
    return undefined;
  }),
  spell(WishOn, (world, hero, { item, for: wish }) => {
    if (!carried(world, hero).includes(item)) return refuse("notCarried");
    if (wish === "knowledge") identify(world, item);
    else if (world.has(item, Charges)) world.set(item, Charges, 10_000);
    else return refuse("cannotZap");
    return undefined;
  }),
  spell(Conjure, conjure),
  spell(ConjureGold, (world, hero, { amount }) => void addGold(world, hero, amount)),
]);
