import { attackAtRange, attackPlayer, attacks, chaseBySmell, Hit, when } from "@delvekit/combat";
import { addStatus, decides, type Entity, event, on, rule, status, trait, type WorldView } from "@delvekit/core";
import { equipment, spillOnDeath } from "@delvekit/items";
import {
  Armor,
  charmFields,
  DamageBonus,
  Dexterity,
  DexterityBonus,
  monsters,
  Range,
  Smell,
  Strength,
  weapons,
} from "./content";

/** A sleeper loses its turns. */
export const Asleep = status("asleep", [], { losesTurns: true, maxTurns: 10 });

/** Monsters still smell an invisible player, but never attack. */
export const Invisible = status("invisible", [], { stacking: "reset" });

/** A hit put its target to sleep, or deepened its sleep. */
export const Charmed = event<{ attacker: Entity; target: Entity }>("charmed", ["attacker", "target"]);

const charm = trait("charm", [
  on(Hit, "attacker", (world, { attacker, target, hp }, weapon) => {
    const { charm: spell } = world.fieldsOf(weapon, charmFields);
    if (!spell || hp === 0 || !world.rng.chance(spell.chance)) return;
    addStatus(world, target, Asleep, world.rng.range(spell.minTurns, spell.maxTurns));
    world.emit(Charmed, { attacker, target });
  }),
]);

const range = (world: WorldView, fighter: Entity): number => world.stat(fighter, Range);

const hunter = trait("hunter", [
  decides(
    chaseBySmell({ range: (world, monster) => world.stat(monster, Smell) }),
    when((world) => !world.hasTrait(world.player, Invisible), attackPlayer({ range })),
  ),
]);

/** Weapons, attacks and how monsters hunt. */
export const fighting = rule("fighting", [
  [Armor, Dexterity, Strength, Smell, Asleep, Invisible, charm, hunter],
  equipment({
    slots: { weapon: weapons },
    pack: "leaves",
    bonuses: [Range, DexterityBonus, DamageBonus],
    actions: "equip",
  }),
  attacks({
    fighter: (world, fighter) => ({
      attack: world.stat(fighter, Dexterity) + world.stat(fighter, DexterityBonus),
      defence: world.stat(fighter, Dexterity) + world.stat(fighter, Armor),
      damage: world.stat(fighter, Strength) + world.stat(fighter, DamageBonus),
    }),
    formula: ({ attack, damage }, { defence }, rng) => ({ hit: rng.below(attack) > rng.below(defence), damage }),
  }),
  attackAtRange({ range, throughWalls: true }),
  spillOnDeath({ chance: (world, monster) => world.rowOf(monster, monsters)?.dropChance ?? 0 }),
]);
