import {
  type Declared,
  diceSchema,
  effectsField,
  type Fact,
  integer,
  type Mention,
  mentionsOf,
  type Ruleset,
  ref,
  ruleField,
  sizeFields,
  trait,
} from "@delvekit/core";
import * as v from "valibot";
import { Allegiance, Awareness, Learned, Linger, Might, Ranks, Resistance, Triggered } from "./tokens";

/** The name of the trait by which a monster follows its rows' `behaves`. */
export const BEHAVES = "behaves";

function resistanceFacts(resists: Readonly<Record<string, number>>): Fact[] {
  return Object.entries(resists).map(([kind, percent]) => {
    const values = { kind, percent: Math.abs(percent) };
    if (percent >= 100) return { id: "resists.immune", words: "Immune to {kind}", values };
    if (percent < 0) return { id: "resists.weak", words: "Takes {percent}% more from {kind}", values };
    return { id: "resists.some", words: "Resists {percent}% of {kind}", values };
  });
}

function abilityFacts(ids: readonly string[], ruleset: Ruleset): Fact[] {
  const names = ids.map((id) => ruleset.kinds.get(`abilities.${id}`)?.name ?? id).join(", ");
  return names ? [{ id: "abilities", words: "Abilities: {names}", values: { names } }] : [];
}

const abilityList = (): v.GenericSchema => v.optional(v.pipe(v.array(ref("abilities")), v.maxLength(64)));
const triggered = { needs: { triggers: Triggered } };

/** Fields for whatever has a say in a fight: a creature's own row, its affixes, and the gear that it has equipped. */
export const powerFields = {
  /** The dice of its blows. Those of a weapon replace its wielder's. */
  damage: ruleField<string>(() => v.optional(diceSchema), {
    needs: { diceAttacks: Might },
    facts: (dice) => [{ id: "damage", words: "Hits for {dice}", values: { dice } }],
  }),
  /** The kind of damage that its blows deal. */
  deals: ruleField<string>(() => v.optional(ref("damageKinds")), {
    needs: { damageKinds: Resistance },
    facts: (kind) => [{ id: "deals", words: "Deals {kind} damage", values: { kind } }],
  }),
  /** In 100 by kind of damage, summed over all of a creature's rows: 100 is immunity, and -100 doubles it. */
  resists: ruleField<Readonly<Record<string, number>>>(
    () => v.optional(v.record(ref("damageKinds"), integer(-1000, 100))),
    { needs: { damageKinds: Resistance }, facts: resistanceFacts },
  ),
  /** Each row that lists an ability gives one rank of it. */
  abilities: ruleField<readonly string[]>(abilityList, { needs: { abilities: Ranks }, facts: abilityFacts }),
  /** Effects on whoever it hits. */
  onHit: effectsField("onHit", "On a hit: {does}", triggered),
  /** Effects on whoever hits it from close by. */
  whenHit: effectsField("whenHit", "To attackers: {does}", triggered),
  /** Effects where its victim falls. */
  onKill: effectsField("onKill", "On a kill: {does}", triggered),
  /** Effects where it falls. */
  onDeath: effectsField("onDeath", "When slain: {does}", triggered),
};

/** With the rule `behaviours`, every row has the field, so that a monster that lists none still has its instincts. */
function behaviourList(declared: Declared): v.GenericSchema {
  return v.optional(mentionsOf(declared, "behaviour"), declared("trait").has(BEHAVES) ? () => [] : undefined);
}

/** Fields for tables of monsters and of players. A row that uses one is refused unless its rule is listed. */
export const creatureFields = {
  ...powerFields,
  ...sizeFields,
  /** `"heroes"` for a player and `"monsters"` for a monster, unless given. */
  side: ruleField<string>(() => v.optional(ref("sides")), { needs: { sides: Allegiance } }),
  /** What it tries, in order, before the instincts that every monster has. */
  behaves: ruleField<readonly Mention[]>(behaviourList, { needs: { behaviours: Linger }, trait: trait(BEHAVES) }),
  /** The chance in 100 that it is asleep when its level is built. */
  sleeps: ruleField<number>(() => v.optional(integer(0, 100)), { needs: { senses: Awareness } }),
  /** The experience for killing it. */
  xp: ruleField<number>(() => v.optional(integer(0, 1e9)), { needs: { levelling: Learned } }),
  /** The abilities among which it chooses at each new level. */
  learns: ruleField<readonly string[]>(abilityList, { needs: { levelling: Learned, abilities: Ranks } }),
  /** Effects on it at each new level. */
  onLevel: effectsField("onLevel", "Each level: {does}", { needs: { levelling: Learned } }),
};
