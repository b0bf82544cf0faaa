import * as combat from "@delvekit/combat";
import { addStatus, ailment, kinds, Leader, Moved, on, Traits, trait } from "@delvekit/core";
import type { Catalogue } from "../module";

const breeds = (name, rows) => [kinds(name, { category: "monster", fields: combat.creatureFields, rows })];
const beast = (more) => ({ glyph: "c", hp: 6, ...more });
const minded = ["behaviours"];
const spells = {
  blast: { cooldown: 3, target: { at: "cell", range: 6, burst: 2 }, does: [{ damage: "1d4" }, { push: 2 }] },
  breath: { cooldown: 4, target: { at: "direction", range: 4, cone: 90 }, does: [{ status: "festering", turns: 3 }] },
  arc: { ranks: 2, target: { at: "creature", chain: 2 }, does: [{ damage: [1, "1d3"] }, { teleport: 6, chance: 30 }] },
  vault: { turns: 2, target: { at: "cell", range: 4 }, does: ["leap", { noise: 5 }] },
  slam: { cooldown: 5, warns: 2, target: { at: "cell", range: 3, burst: 1 }, does: [{ damage: 6 }] },
  mend: { cooldown: 2, does: [{ heal: 3 }, { cure: "festering" }] },
  sturdy: { passive: true, ranks: 3, does: [{ toughen: 2 }] },
};
const teach = (world, pupil) => {
  for (const id of Object.keys(spells)) combat.learnAbility(world, pupil, id);
};

export default {
  creatures: {
    needs: ["movement"],
    excludes: ["attacks", "attackByBump", "sides", "senses", "behaviours"],
    rules: () => [combat.creatures({ sides: { vermin: { hates: ["monsters"] } }, sneakAttack: 2 }), combat.triggers()],
    content: breeds("brawlers", {
      brute: beast({ damage: "1d3", stats: { armour: 1 }, onHit: [{ strike: 50, chance: 50 }] }),
      rat: beast({ side: "vermin", whenHit: [{ strike: 100 }] }),
    }),
  },
  sides: {
    rules: () => combat.sides({ wild: { hates: ["heroes", "monsters"] }, meek: {} }),
    content: breeds("partisans", { wolf: beast({ side: "wild" }), lamb: beast({ side: "meek" }), dog: beast({}) }),
    level(world) {
      for (const it of world.things()) if (world.kindOf(it).id === "dog") world.set(it, Leader, world.player);
    },
  },
  senses: {
    rules: (rng) => combat.senses({ sneakAttack: rng.pick([1, 3]) }),
    content: breeds("sleepers", { dozer: beast({ sleeps: 50 }), wisp: beast({ traits: ["invisible"] }) }),
    level: (world) => world.rng.chance(30) && addStatus(world, world.player, combat.Invisible, 15),
  },
  hearing: { needs: ["senses"], rules: (rng) => combat.hearing({ steps: rng.pick([0, 3, 9]) }) },
  behaviours: {
    needs: ["senses", "attacks", "movement"],
    covers: ["attack", "chase", "keepDistance", "fleeWhen", "callForHelp", "fetchHelp", "holdPost", "patrol"],
    rules: () => combat.behaviours(),
    content: breeds("minds", {
      archer: beast({ behaves: [{ keepDistance: 3 }, { attack: 5 }] }),
      coward: beast({ behaves: ["fetchHelp", { fleeWhenHurt: 90 }] }),
      sentry: beast({ behaves: ["callForHelp", { holdPost: 3 }] }),
      watch: beast({ behaves: ["patrol"] }),
      giant: beast({ size: 2 }),
    }),
  },
  investigate: { needs: minded, behaviour: () => combat.investigate() },
  follow: { needs: minded, behaviour: () => combat.follow({ target: combat.thePlayer }) },
  summoning: {
    needs: ["sides"],
    uses: ["triggers"],
    rules: () => combat.summoning(),
    content: breeds("callers", {
      hive: beast({
        hp: 1,
        whenHit: [{ summon: "callers.bee", count: 2, turns: 6 }],
        onDeath: [{ summon: "callers.bee" }],
      }),
      bee: beast({ hp: 1, whenHit: [{ charm: 5 }], onHit: [{ charm: 5 }] }),
    }),
  },
  damageKinds: {
    rules: () => [combat.damageKinds("fire", "cold"), trait("warded", [combat.resistance("physical", 30)])],
    content: breeds("elementals", {
      ember: beast({ deals: "fire", resists: { fire: 100, cold: -100, physical: 50 } }),
    }),
    player: (world, hero) => world.set(hero, Traits, [...(world.get(hero, Traits) ?? []), "warded"]),
  },
  triggers: {
    rules: () => combat.triggers(),
    content: breeds("volatiles", {
      bomb: beast({ hp: 1, onDeath: [{ damage: 2, around: 2 }] }),
      leech: beast({ onHit: [{ heal: 1, to: "user" }, { push: 1 }], onKill: [{ toughen: 1, to: "user" }] }),
    }),
  },
  abilities: {
    covers: ["ailment", "warnings"],
    rules: () => [combat.abilities(spells), combat.warnings(), ailment("festering", { damage: 1 })],
    content: breeds("casters", { adept: beast({ abilities: Object.keys(spells) }) }),
    level: (world) => world.level.depth === 1 && teach(world, world.player),
  },
  useAbility: {
    needs: ["abilities"],
    behaviour: () => combat.useAbility(50),
    level: (world) => teach(world, world.rng.pick([world.player, ...world.actors()])),
  },
  pools: {
    rules: () => [
      combat.pools({ mana: { max: 5, regainEvery: 2 } }),
      on(Moved, (world, { actor }) => world.exists(actor) && combat.changePool(world, actor, "mana", -1.5)),
    ],
  },
  levelling: {
    excludes: ["experience"],
    uses: ["abilities"],
    rules: () => [
      combat.levelling({ need: (level) => level }),
      on(Moved, (world, { actor }) => world.rng.chance(10) && combat.gainExperience(world, actor, 2)),
    ],
    content: breeds("pupils", { pupil: beast({ xp: 5, learns: ["arc", "sturdy"], onLevel: [{ toughen: [1, 2] }] }) }),
    level(world) {
      for (const it of world.things())
        if (world.kindOf(it).id === "pupil") world.set(it, combat.Experience, { level: 1, xp: 0 });
    },
  },
} satisfies Catalogue;
