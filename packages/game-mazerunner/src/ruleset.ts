import { attacks, lives, mercy, ProjectilesFly, Shoot, shooting, strike, wander } from "@delvekit/combat";
import {
  Bumped,
  decides,
  defineRuleset,
  during,
  Expiry,
  Move,
  monsterTurns,
  movement,
  on,
  playerDoes,
  type Ruleset,
  ticks,
  trait,
} from "@delvekit/core";
import { fourRays, look, sight } from "@delvekit/dungeon";
import { pickups, purse } from "@delvekit/items";
import { Armor, Attack, bullets, Contact, gold, ground, items, monsters, runners, Sight, upgrades } from "./content";
import { buildMaze, Height, Width } from "./level";
import { Haul, quest, TickOver } from "./quest";
import { upgrading } from "./upgrades";

const traits = [
  trait("wanders", [decides(wander({ intoPlayer: true }))]),
  trait("bites", [
    on(Bumped, "actor", (world, { actor, target }) => {
      if (target === world.player) strike(world, actor, target);
    }),
  ]),
  trait("hurtsToTouch", [
    on(Bumped, "target", (world, { actor }, monster) => {
      if (actor === world.player) strike(world, monster, actor, { manner: "contact" });
    }),
  ]),
];

export const ruleset: Ruleset = defineRuleset({
  id: "mazerunner",
  version: 1,
  clock: ticks(50, [
    playerDoes(Move),
    ProjectilesFly,
    playerDoes(Shoot),
    monsterTurns({ every: 20 }),
    Expiry,
    TickOver,
  ]),
  content: [ground, runners, bullets, monsters, items, gold, upgrades],
  levels: { build: buildMaze },
  player: (world) => world.spawn(runners, "johnny"),
  // Only simulations and agents read it: the game has no scoreboard.
  score: (world) => world.need(world.player, Haul).found,
  rules: [
    [Width, Height, Attack, Armor, Sight, Contact, traits],
    movement({ ways: 4, wait: false }),
    attacks({
      fighter: (world, entity, { manner }) => ({
        attack: world.stat(entity, manner === "contact" ? Contact : Attack),
        armor: world.stat(entity, Armor),
      }),
      formula: (attacker, defender) => ({ hit: true, damage: attacker.attack - defender.armor }),
    }),
    shooting({
      table: bullets,
      ammunition: (world, shooter) => world.rowOf(shooter, runners)?.fires,
      range: (world, shooter) => world.stat(shooter, Sight),
    }),
    mercy((world, player) => world.rowOf(player, runners)?.mercy ?? 0),
    lives({ grace: (world, player) => world.rowOf(player, runners)?.grace ?? 0 }),
    purse(),
    pickups(items, gold),
    sight({ shape: fourRays((world, viewer) => world.stat(viewer, Sight)), memory: false }),
    during(TickOver, look),
    quest,
    upgrading,
  ],
});
