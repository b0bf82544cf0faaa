import {
  type Entity,
  event,
  Health,
  integer,
  type KindRow,
  kinds,
  question,
  type Ruleset,
  ref,
  rowsOf,
  rule,
  setStat,
  table,
  type World,
  type WorldView,
} from "@delvekit/core";
import { equip, equipment } from "@delvekit/items";
import * as v from "valibot";
import { fitHealth, Level, STATS } from "./stats";

/** Each slot with the stat that its artifact raises (W42). */
export const SLOTS = { weapon: "attack", armor: "defense", helm: "hp" } as const;

/** Where an artifact is worn. */
export type Slot = keyof typeof SLOTS;

/** The slots, in the order of the hero card. */
export const slots = Object.keys(SLOTS) as Slot[];

/** How good an artifact is, before its level (W44). */
export const qualities = table("qualities", {
  noun: "quality",
  fields: { base: integer(0, 1e6) },
  rows: { plain: { base: 0 }, fine: { base: 2 }, superb: { base: 5 } },
});

const [weapon, armor, helm] = [
  { slot: "weapon", glyph: ")" },
  { slot: "armor", glyph: "[" },
  { slot: "helm", glyph: "^" },
] as const;
const [plain, fine, superb] = [
  { quality: "plain", color: "brown" },
  { quality: "fine", color: "cyan" },
  { quality: "superb", color: "orange" },
] as const;

/** The artifacts, four of each quality. */
export const artifacts = kinds("artifacts", {
  category: "item",
  fields: { slot: v.picklist(slots), quality: ref("qualities") },
  rows: {
    cudgel: { ...plain, ...weapon, name: "Cudgel", sprite: "wood-club" },
    paddedVest: { ...plain, ...armor, name: "Padded Vest", sprite: "leather-vest" },
    clothHood: { ...plain, ...helm, name: "Cloth Hood", sprite: "hood" },
    leatherCap: { ...plain, ...helm, name: "Leather Cap", sprite: "robin-hood-hat" },
    longsword: { ...fine, ...weapon, name: "Longsword", sprite: "broadsword" },
    chainShirt: { ...fine, ...armor, name: "Chain Shirt", sprite: "chain-mail" },
    ironHelm: { ...fine, ...helm, name: "Iron Helm", sprite: "barbute" },
    bronzeCirclet: { ...fine, ...helm, name: "Bronze Circlet", sprite: "tiara" },
    runeblade: { ...superb, ...weapon, name: "Runeblade", sprite: "rune-sword" },
    wardedPlate: { ...superb, ...armor, name: "Warded Plate", sprite: "breastplate" },
    hornedHelm: { ...superb, ...helm, name: "Horned Helm", sprite: "horned-helm" },
    sunCrown: { ...superb, ...helm, name: "Sun Crown", sprite: "crown" },
  },
});

/** An artifact as the roster keeps it: the id of its kind, and its level (W7). */
export interface Artifact {
  readonly name: string;
  readonly level: number;
}

/** What an artifact is and does (W44); undefined for an unknown one. */
export function appraise(ruleset: Ruleset, { name, level }: Artifact): Appraisal | undefined {
  const kind = rowsOf(ruleset, artifacts).find(({ id }) => id === name);
  const quality = rowsOf(ruleset, qualities).find(({ id }) => id === kind?.row.quality);
  return kind && quality && { ...kind.row, name: kind.name, level, bonus: quality.row.base + level };
}

/** An artifact's row, with its level and the bonus that it gives. */
export interface Appraisal extends KindRow {
  readonly name: string;
  readonly slot: Slot;
  readonly quality: string;
  readonly level: number;
  readonly bonus: number;
}

/** Puts a known artifact on a hero. The one that it replaces is lost (W45). */
export function wear(world: World, hero: Entity, artifact: Artifact): void {
  const { slot, bonus } = appraise(world.ruleset, artifact) as Appraisal;
  const item = world.spawn(artifacts, artifact.name);
  world.set(item, Level, artifact.level);
  setStat(world, item, STATS[SLOTS[slot]], bonus);
  equip(world, hero, slot, item);
  fitHealth(world, hero, world.need(hero, Health).hp);
}

/** A beaten monster left an artifact. */
export const Found = event<Artifact>("found");

/** Whether to wear what was found (W45). */
export const EquipOrLeave = question("equipOrLeave", {
  kind: "choice",
  schema: v.strictObject({ name: ref("artifacts"), level: integer(1) }),
  limits: () => ({ choices: ["equip", "leave"] }),
  answered(world, answer, artifact: Artifact) {
    if (answer === "equip") wear(world, world.player, artifact);
  },
});

const fits = (slot: Slot) => (world: WorldView, item: Entity) => world.rowOf(item, artifacts)?.slot === slot;

/** Three slots and no inventory (W42, W45). */
export const artifactRules = rule("artifacts", [
  Found,
  EquipOrLeave,
  equipment({
    slots: Object.fromEntries(slots.map((slot) => [slot, fits(slot)])),
    pack: "none",
    bonuses: Object.values(SLOTS).map((name) => STATS[name]),
  }),
]);
