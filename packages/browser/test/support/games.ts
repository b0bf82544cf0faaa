import { mount } from "@delvekit/browser";
import { Health } from "@delvekit/core";
import cc3k from "@delvekit/game-cc3k";
import emberdeep from "@delvekit/game-emberdeep";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { directions, samePoint, step } from "@delvekit/grid";
import { kit } from "@delvekit/kit";
import fireball from "../../../../examples/recipes/fireball";
import merchant from "../../../../examples/recipes/merchant";
import torchlight from "../../../../examples/recipes/torchlight";

/** With the kit's own choice of buttons, it has more primary commands than fit. */
const crowded = kit(emberdeep.ruleset);

const GAMES = { crowded, cc3k, emberdeep, mazerunner, minirogue, rogue, swingy, fireball, merchant, torchlight };

const query = new URLSearchParams(location.search);
const back = { label: "All games", href: "#" };
const mounted = mount(document.body, GAMES[query.get("game")], { seed: query.get("seed") ?? 3, fullPage: true, back });
const screen = () => document.querySelector("delvekit-screen").shadowRoot;

/** The first step toward the nearest cell that is wanted, by the whole truth of the level. */
function wayTo(isWanted, barges = false) {
  const { world } = mounted.host.game;
  const queue = [{ at: world.positionOf(world.player), first: undefined }];
  const seen = new Set();
  for (const { at, first } of queue) {
    if (first && isWanted(at)) return first;
    if (first && (world.terrainAt(at).row.solid || (!barges && world.occupant(at) !== undefined))) continue;
    for (const direction of directions(4)) {
      const cell = step(at, direction);
      if (seen.has(`${cell.x} ${cell.y}`) || !world.terrainAt(cell)) continue;
      seen.add(`${cell.x} ${cell.y}`);
      queue.push({ at: cell, first: first ?? { direction, cell } });
    }
  }
  return undefined;
}

/** What a journey decides by. */
function sense(goal) {
  const { host } = mounted;
  const { dialog, commands, closed, steps, typing } = host.view({ width: 1, height: 1 });
  const seen = { dialog, commands, closed, steps, typed: typing !== null, outcome: host.game?.ending?.outcome };
  if (dialog || closed) return seen;
  const { world } = host.game;
  const foeAt = (cell) => {
    const thing = world.occupant(cell);
    return thing !== undefined && world.kindOf(thing).category === "monster" && { ...world.get(thing, Health) };
  };
  const stairs = world.things().filter((thing) => world.kindOf(thing).category === "stairs");
  const onStairs = (cell) => stairs.some((thing) => samePoint(world.positionOf(thing), cell));
  const inTown = world.level.depth === 0 && stairs.length > 0;
  if (inTown && onStairs(world.positionOf(world.player))) return { ...seen, descends: true };
  const way = goal
    ? wayTo((cell) => world.terrainAt(cell).id === goal, true)
    : (wayTo(inTown ? onStairs : foeAt) ?? wayTo(({ x }) => x === 0));
  const foe = way && foeAt(way.cell);
  return { ...seen, way, foe: foe && (foe.hp < foe.max ? "hurt" : "whole") };
}

/** The middle of a cell of the level, in the window. */
function spotOf({ x, y }) {
  const level = screen().querySelector(".level");
  const [stage, { style }] = [level.parentElement.getBoundingClientRect(), level];
  const length = (name) => Number.parseFloat(style.getPropertyValue(name));
  return {
    x: stage.left + length("left") + (x + 0.5) * length("--cell-width"),
    y: stage.top + length("top") + (y + 0.5) * length("--cell-height"),
  };
}

/** Whatever runs off the side of the window, is cut off by its box, or is too small to read. */
function misfits() {
  return [...screen().querySelectorAll("button, input, select, pre, .item, .dialog, dialog")].flatMap((element) => {
    const { left, right, bottom } = element.getBoundingClientRect();
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".list")) return [];
    const box = element.matches("button") && element.closest(".commands .buttons, .line .content");
    const faults = [
      (left < -1 || right > innerWidth + 1) && "off screen",
      element.scrollWidth > element.clientWidth + 1 && !element.matches("input, select") && "overflows",
      box && bottom > box.getBoundingClientRect().bottom + 1 && "cut off",
      element.matches("pre") && Number.parseFloat(getComputedStyle(element).fontSize) < 9 && "tiny",
    ];
    return faults.filter(Boolean).map((fault) => `${fault}: ${element.textContent.slice(0, 30)}`);
  });
}

Object.assign(window, { mounted, sense, spotOf, misfits });
