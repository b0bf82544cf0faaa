import * as v from "valibot";
import type { Kind, RuledKind } from "../declare/content";
import { engine } from "../declare/engine";
import { type Entity, type Fields, type FieldValues, ref } from "../declare/schemas";
import type { Reader } from "../runtime/reader";
import type { WorldView } from "../world";

/**
 * The keys of further rows that one thing has beside its kind's. Their `traits` are its own, and their `grants` go to
 * whoever has it equipped, or to itself if it is a creature. Change it with `world.set`, not in place.
 */
export const Affixes = engine.component("affixes", v.array(ref("kinds")));

/** A row that has a say in what an entity is. */
export interface Sheet {
  readonly kind: Kind;
  /** The equipped item that it belongs to, if it is not the entity's own. */
  readonly item?: Entity;
}

/** Every row that has a say in what an entity is: its kind's, its affixes, then those of what it has equipped. */
export function sheetsOf(world: WorldView, entity: Entity): readonly Sheet[] {
  return (world as Reader).hooksOf(entity)?.sheets ?? [];
}

/** What a row has of some fields that were made by `ruleField`. A game's own field of the same name is not among them. */
export function ruledFields<F extends Fields>(kind: Kind, _fields: F): Partial<FieldValues<F>> {
  return ((kind as RuledKind).ruled ?? NONE) as Partial<FieldValues<F>>;
}

const NONE = {};
