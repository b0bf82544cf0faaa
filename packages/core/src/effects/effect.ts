import type { Point } from "@delvekit/grid";
import * as v from "valibot";
import { engine } from "../declare/engine";
import {
  type Declared,
  type FieldRules,
  type Mention,
  mentionsOf,
  type NamedPart,
  nameIn,
  partNamed,
  ruleField,
} from "../declare/fields";
import { type Entity, type Fields, type FieldValues, integer } from "../declare/schemas";
import { token } from "../declare/tokens";
import type { Ruleset } from "../ruleset";
import type { World, WorldView } from "../world";
import { atRank } from "./amounts";
import type { Fact } from "./facts";
import type { Usable } from "./targets";

/** One effect, as it meets one creature, cell or item. */
export interface Impact {
  /** Who brought it about, if anyone. They may have left the map since. */
  readonly user: Entity | undefined;
  /** The key of the row that lists it, such as `"abilities.fireball"`. */
  readonly cause: string;
  /** From 1. */
  readonly rank: number;
  /** Where it comes from: a push is away from here. */
  readonly origin: Point;
  readonly cell: Point;
  /** The creature or item that it acts on. For an effect on a cell, or one that happens once, it is 0. */
  readonly target: Entity;
}

/** What an effect does, and what aiming, monsters, bots and descriptions need to know of it. */
export interface EffectDefinition<F extends Fields> {
  /** Its arguments. The one with the effect's own name comes first in a row: `{ damage: "2d6", kind: "fire" }`. */
  readonly fields?: F;
  /** It acts on each creature in the area (the default), each cell, the chosen item, or once where it was aimed. */
  readonly on?: "creature" | "cell" | "item" | "once";
  /** For descriptions, as the `words` of a `Fact` whose values are the arguments: `"heals {heal}"`. */
  readonly words?: string;
  apply(world: World, args: FieldValues<F>, impact: Impact): void;
  /** The id of a reason why it would do nothing. A use is refused if all of its effects would be. */
  refuses?(world: WorldView, args: FieldValues<F>, impact: Impact): string | undefined;
  /**
   * The good that it does, in hit points: to its target, to whoever is in its cell, or to the user of one that happens
   * once. Harm is negative. Without this it is taken to help its user a little and to harm others.
   */
  worth?(world: WorldView, args: FieldValues<F>, impact: Impact): number;
  /** Whether it is worth using with no foe in sight, as healing is. */
  readonly anytime?: boolean;
}

/** Something that any row can list under `does`. */
export interface EffectType extends NamedPart<"effect">, Omit<EffectDefinition<Fields>, "fields"> {}

/** Declares an effect. List it in `rules`, and rows and mods can name it. */
export function defineEffect<F extends Fields = Record<never, never>>(
  name: string,
  definition: EffectDefinition<F>,
): EffectType {
  return { ...token("effect", name), ...(definition as EffectDefinition<Fields>), fields: definition.fields ?? {} };
}

/** A row's effects were let loose from `origin` on some cells, the aimed one first. Front ends show it fly or burst. */
export const Unleashed = engine.event<{ user: Entity; cause: string; origin: Point; cells: readonly Point[] }>(
  "unleashed",
  ["user"],
);

/** Arguments that every effect takes. */
const commonFields = {
  /** In 100, drawn for each creature or cell. */
  chance: v.optional(integer(1, 100)),
  /** It acts on the user instead of the area. */
  to: v.optional(v.literal("user")),
  /** It acts on everything but the user within this radius of the aimed cell, instead of the area. */
  around: v.optional(integer(1, 16)),
};

/** One entry of a `does` list, looked up. */
export interface Dose {
  readonly effect: EffectType;
  readonly args: FieldValues<typeof commonFields>;
}

export function dosesOf(ruleset: Ruleset, does: readonly Mention[]): Dose[] {
  return does.map((mention) => {
    const { part, args } = partNamed<EffectType>(ruleset, "effect", mention);
    return { effect: part, args };
  });
}

/** What some effects do, one fact for each. */
export function effectFacts(ruleset: Ruleset, does: readonly Mention[], rank = 1): Fact[] {
  return dosesOf(ruleset, does).map(({ effect, args }) => {
    const shown = Object.entries(args).map(([name, given]) => {
      const value = String(atRank<unknown>(given, rank));
      return [name, ruleset.kinds.get(value)?.name ?? value];
    });
    const values = Object.fromEntries(shown);
    const fact = { id: `effect.${effect.name}`, words: effect.words ?? effect.name, values };
    if (args.chance === undefined && args.around === undefined && args.to === undefined) return fact;
    const [id, where] = !args.to
      ? ["effect.qualified", "[ within {around}]"]
      : args.around
        ? ["effect.aroundUser", " (others within {around})"]
        : ["effect.toUser", " (on oneself)"];
    return { id, words: `{does}${where}[ ({chance}%)]`, values: { ...values, does: [fact] } };
  });
}

/** An effect on an item would do nothing, in silence, unless the row is aimed at one. */
function lacksItem(does: readonly Mention[], row: Usable, declared: Declared): string | undefined {
  if (row.target?.at === "item") return undefined;
  const effects = declared<EffectType>("effect");
  const names = does.map((mention) => nameIn(mention, (key) => effects.has(key)) ?? "");
  const name = names.find((one) => effects.get(one)?.on === "item");
  return name && `"${name}" acts on an item: list it under \`does\`, in a row with target: { at: "item" }`;
}

/** A field of rows that lists effects. `words` tell of it in a description, such as `"On a hit: {does}"`. */
export function effectsField(
  id: string,
  words: string,
  rules: Pick<FieldRules, "needs" | "trait"> = {},
): v.OptionalSchema<v.GenericSchema<readonly Mention[]>, undefined> {
  return ruleField<readonly Mention[]>((declared) => v.optional(mentionsOf(declared, "effect", commonFields)), {
    ...rules,
    needs: { effects: Unleashed, ...rules.needs },
    fault: lacksItem,
    facts: (does, ruleset, rank) => [{ id, words, values: { does: effectFacts(ruleset, does, rank) } }],
  });
}
