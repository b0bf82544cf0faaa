import { Fired, Hit, LifeLost, Lives, Missed, Shoot } from "@delvekit/combat";
import { Died, Health, Move, Refused } from "@delvekit/core";
import { Bought, Collected, GoldChanged, goldOf, Used } from "@delvekit/items";
import { gauge } from "@delvekit/kit";
import {
  ARROWS,
  bind,
  bindDirections,
  legendCommand,
  lookCommand,
  type Panel,
  type PanelItem,
  type Presentation,
  type Scene,
  tell,
  untold,
  WASD,
} from "@delvekit/play";
import { Armor, Attack, gold, items, monsters, runners, Sight, upgrades } from "./content";
import { Haul, lost, missingItems } from "./quest";
import { askSize, priceOfUpgrades, questions, showEnding, showPause } from "./screens";

const FOG = { name: "fog", glyph: "#", color: "gray", sprite: "void" } as const;

function pairs(all: readonly PanelItem[]): PanelItem[][] {
  return all.flatMap((_, i) => (i % 2 === 0 ? [all.slice(i, i + 2)] : []));
}

function panels({ world }: Scene): Panel[] {
  const { player } = world;
  const { hp, max } = world.need(player, Health);
  const { found, total } = world.need(player, Haul);
  const life = gauge("HP", hp, max ?? hp);
  const [lives, attack, armor, vision] = [Lives, Attack, Armor, Sight].map((stat) => String(world.stat(player, stat)));
  const shown = ["bullets.bullet", "terrain.exit"].flatMap((key) => world.ruleset.kinds.get(key) ?? []);
  const kinds = [...world.rows(runners), ...world.rows(monsters), ...world.rows(items), ...world.rows(gold), ...shown];
  const legend = [...kinds.map(({ name, row }) => ({ ...row, name })), FOG];
  const figures = [
    [
      { label: "Lives", text: `${lives}` },
      { ...life, text: life.text.padEnd(7) },
    ],
    [
      { label: "Attack", text: `${attack}` },
      { label: "Armor", text: `${armor}` },
    ],
    [{ label: "Vision", text: `${vision}` }],
    [gauge("Items", found, total)],
    [gauge("Gold", goldOf(world, player), priceOfUpgrades(world))],
  ];
  const keys = ["WASD   move", "Arrows shoot", "P      pause"].map((text) => [{ text }]);
  const glyphs = legend.map(({ glyph, name, color }) => ({ text: `${glyph} ${name.padEnd(9)}`, color }));
  return [
    { side: "right", title: "GG MAZE", rows: figures },
    { side: "right", hint: true, rows: pairs(glyphs) },
    { side: "right", hint: true, rows: keys },
  ];
}

export const presentation: Presentation = {
  theme: { style: "console" },
  map: {
    cellWidth: 3,
    unknown: FOG,
    frame: { width: 17, height: 15 },
    cell: (_scene, _cell, drawn, { ground }) =>
      ground?.id === "beam" && drawn.ground
        ? { ...drawn, ground: { ...drawn.ground, glyph: drawn.ground.glyph.repeat(3) } }
        : undefined,
  },
  log: { side: "bottom", rows: 2, history: true },
  panels,
  controls: {
    ignoreCase: true,
    directions: WASD,
    bindings: [
      bindDirections("Move", WASD, (direction) => Move({ direction }), { primary: true }),
      bindDirections("Shoot", ARROWS, (direction) => Shoot({ direction }), { primary: true }),
      bind("Pause", "p", showPause, { primary: true }),
      lookCommand("l"),
      legendCommand("/"),
    ],
  },
  messages: [
    tell(Hit, ({ attacker, target, damage, manner }, { isYou, the }) => {
      const how = manner === "contact" ? `you run into ${the(attacker)}` : `${the(attacker)} bites you`;
      return isYou(target) && { text: `${how}: -${damage} HP.`, color: "red" };
    }),
    tell(Died, ({ target }, { isYou, the, seen }) => !isYou(target) && seen.target !== null && `${the(target)} falls.`),
    tell(LifeLost, ({ left }) => ({
      text: `You black out, and wake where you began. ${left} ${left === 1 ? "life" : "lives"} left.`,
      color: "red",
    })),
    tell(Collected, ({ item }, { world }) => {
      const left = missingItems(world) - 1;
      const text = left > 0 ? `You find a lost item. ${left} to go.` : "That is every item. Now find the exit!";
      return world.hasTrait(item, lost) && { text, color: "magenta" };
    }),
    tell(Bought, ({ ware }, { world }) => `${world.row(upgrades, ware).name} upgraded.`),
    untold(Fired, Missed, GoldChanged, Used, Refused),
  ],
  questions,
  opening: askSize,
  paused: showPause,
  closing: showEnding,
  summary: ({ world }) => `${missingItems(world)} items to find, lives ${world.stat(world.player, Lives)}`,
  scores: false,
};
