import {
  type Declared,
  Died,
  type Entity,
  engine,
  isCreature,
  type KindRow,
  Leader,
  on,
  type Rule,
  ref,
  rule,
  ruledFields,
  ruleField,
  Spawned,
  sheetsOf,
  type Table,
  type World,
} from "@delvekit/core";
import * as v from "valibot";
import { equip, freeSlotFor } from "../gear/slots";
import { LORE, reveal } from "../knowledge/lore";
import { Count } from "../packs/holding";
import { Dropped } from "../packs/inventory";
import { stow } from "../packs/stowing";
import { Amount, addGold } from "../trade/purse";
import { unmake } from "./affixes";
import { drawFields, drawing, drawSchema, type Loot, lootSchema, spawnGoods } from "./draws";

/** Outside a ruleset, as in a game's own schemas, the field is checked by this. */
const anyDrops = v.optional(
  v.array(
    v.strictObject({ oneOf: v.pipe(v.array(ref("kinds")), v.minLength(1, "needs at least one kind")), ...drawFields }),
  ),
);

/** The field that says what a table's monsters leave: `drops: [{ oneOf: ["potions.red", "weapons"], chance: 25 }]`. */
export const dropFields: { drops: typeof anyDrops } = {
  drops: Object.assign(anyDrops, { bind: (declared: Declared) => v.optional(v.array(drawSchema(declared))) }),
};

/** What monsters leave whose rows have no `drops`. */
export interface DropOptions {
  /** One of these tables is picked, and a thing drawn from it by the odds at this depth. */
  readonly from?: readonly Table[];
  /** In 100; certain unless given. */
  readonly chance?: number;
}

/** The rule that a monster leaves its row's `drops` where it dies, and those of its rarity and affixes too. */
export function dropsOnDeath({ from = [], chance }: DropOptions = {}): Rule {
  const usual = from.length > 0 ? [{ oneOf: from.map(({ name }) => name), chance }] : [];
  return rule("dropsOnDeath", [
    [Dropped, from],
    on(Died, (world, { target: actor }) => {
      if (!world.isPlaced(actor)) return;
      // What is summoned could be slain for its loot without end.
      const isWild = actor !== world.player && !world.has(actor, Leader);
      const own = world.fieldsOf(actor, dropFields).drops ?? (isWild ? usual : []);
      const rolled = sheetsOf(world, actor).flatMap(({ kind, item }, i) =>
        i > 0 && item === undefined ? (ruledFields(kind, dropFields).drops ?? []) : [],
      );
      const spawn = (table: Table<KindRow>, id: string): Entity => world.spawn(table, id, world.positionOf(actor));
      for (const item of drawing(world, [...own, ...rolled], world.level.depth, spawn))
        world.emit(Dropped, { actor, item });
    }),
  ]);
}

/** Marks the rule `carrying`, for the field that needs it. */
const Carrying = engine.check("carrying", []);

/** The field that says what a hero, a monster or a chest starts with: `carries: ["weapons.club", { oneOf: ["potions"] }]`. */
export const carryFields = { carries: ruleField<Loot>(lootSchema, { needs: { carrying: Carrying } }) };

function outfit(world: World, holder: Entity, loot: Loot): void {
  const kind = world.kindOf(holder);
  for (const item of spawnGoods(world, loot, world.level.depth)) {
    if (isCreature(kind) && world.has(item, Amount)) {
      addGold(world, holder, world.need(item, Amount));
      world.destroy(item);
      continue;
    }
    if (kind.category === "player") reveal(world, item);
    const slot = isCreature(kind) ? freeSlotFor(world, holder, item) : undefined;
    if (slot !== undefined) equip(world, holder, slot, item);
    else if (stow(world, holder, item) === undefined) unmake(world, item);
  }
}

const CARRYING = rule(
  "carrying",
  [
    [Carrying, LORE],
    on(Spawned, (world, { entity }) => {
      const kind = world.kindOf(entity);
      const { carries } = ruledFields(kind, carryFields);
      if (carries && kind.category !== "item" && kind.category !== "gold") outfit(world, entity, carries);
    }),
  ],
  { needs: { inventory: Count } },
);

/** The rule that things start with what their rows' `carries` lists. A creature puts on what it can, and pockets gold. */
export function carrying(): Rule {
  return CARRYING;
}
