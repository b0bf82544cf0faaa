import {
  type Entity,
  effectsField,
  engine,
  type FieldRules,
  type FieldValues,
  integer,
  ref,
  ruledFields,
  ruleField,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import * as v from "valibot";
import { Flames } from "../fire/flames";
import { lightFields } from "../light/lamps";

/** A way of getting about. */
export type Locomotion = "walk" | "swim" | "fly";

/** Whether a creature can walk, swim or fly. Before rulings, it walks and nothing else. */
export const CanMoveBy = engine.check<{ actor: Entity; by: Locomotion }>("canMoveBy", ["actor"]);

/** Turns that a step takes, for each way of getting about that it allows. */
export type Costs = { readonly [By in Locomotion]?: number };

const turns = integer(1, 8);
const byWay = v.strictObject({ walk: v.optional(turns), swim: v.optional(turns), fly: v.optional(turns) });
const costSchema = v.lazy((given): v.GenericSchema => {
  if (given === undefined) return v.union([turns, byWay]);
  return typeof given === "object" ? byWay : turns;
});

const GROUND = { needs: { ground: CanMoveBy } };
const FIRE = { needs: { fire: Flames } };

function field<T>(schema: v.GenericSchema, rules?: FieldRules<T>): v.OptionalSchema<v.GenericSchema<T>, undefined> {
  return ruleField<T>(() => v.optional(schema), rules);
}

function turnsInto(id: string, words: string, rules: FieldRules): v.OptionalSchema<v.GenericSchema<string>, undefined> {
  return field<string>(ref("terrain"), { ...rules, facts: () => [{ id: `ground.${id}`, words }] });
}

/** The fields of terrain that `ground`, `fire` and `light` go by. */
export const groundFields = {
  /** Turns that it takes to walk into, or by who can enter at all: `{ swim: 2, fly: 1 }`. Such terrain is not `solid`. */
  cost: field<number | Costs>(costSchema, {
    ...GROUND,
    facts(cost) {
      const walk = typeof cost === "number" ? cost : cost.walk;
      if (walk === undefined) return [{ id: "ground.barred", words: "Cannot be walked on" }];
      return walk > 1 ? [{ id: "ground.cost", words: "A step takes {walk} turns", values: { walk } }] : [];
    },
  }),
  /** What it does each turn to a creature that stands in it and does not fly. */
  does: effectsField("ground.does", "Each turn: {does}", GROUND),
  /** What it becomes under a foot. */
  treadsTo: field<string>(ref("terrain"), GROUND),
  freezesTo: turnsInto("freezes", "Can be frozen", GROUND),
  digsTo: field<string>(ref("terrain"), GROUND),
  /** What is left when it has burnt. Only terrain with this catches fire. */
  burnsTo: turnsInto("burns", "Burns", FIRE),
  /** For how many turns it burns; 4 unless given. */
  burnsFor: field<number>(integer(1, 1000), FIRE),
  /** The chance in 100, each turn, that it catches from each fire beside it; 45 unless given. */
  catches: field<number>(integer(0, 100), FIRE),
  /** What it becomes in or beside a fire, without burning. */
  meltsTo: turnsInto("melts", "Melts", FIRE),
  /** No fire burns on it. */
  wet: field<boolean>(v.boolean()),
  ...lightFields,
};

const NOTHING = {};

export function groundAt(world: WorldView, cell: Point): Partial<FieldValues<typeof groundFields>> {
  const kind = world.terrainAt(cell);
  return kind ? ruledFields(kind, groundFields) : NOTHING;
}
