import { type Entity, eventsOf, Refused, type WorldView } from "@delvekit/core";
import {
  Amount,
  carried,
  contentsOf,
  hasRoom,
  isContainer,
  Retrieved,
  RetrieveItem,
  Stored,
  StoreItem,
  Visit,
  Visited,
  visitablesAtHand,
} from "@delvekit/items";
import { bind, lookOf, noun, type Offer, phrases, tell, type Ui, untold } from "@delvekit/play";
import { goTo, type Tactic } from "@delvekit/sim/bots";
import type { Kit, KitPart } from "../part";
import { type Deed, deedsFor, give, type Side, twoSides } from "../screens/dealing";
import { some } from "./pack";

const visits = phrases("visits", { visit: "Open or trade", which: "Which?" });

/** The command that greets a merchant or opens a container. A step into one does the same. */
export const visitsPart: KitPart = {
  modules: ["visits"],
  words: visits,
  refusals: { nothingThere: "There is nothing there to use." },
  messages: [untold(Visited)],
  bindings: (kit) => [
    bind(
      visits.visit,
      "T",
      async (ui) => {
        const { world } = ui;
        const hosts = visitablesAtHand(world, world.player);
        const choices = hosts.map((value) => ({
          value,
          label: kit.label(world, value),
          look: lookOf(world.appearanceOf(value)),
        }));
        const target = hosts.length > 1 ? await ui.choose({ title: visits.which(ui), choices }) : hosts[0];
        return Visit({ target: target ?? world.player });
      },
      { primary: true },
    ),
  ],
  underfoot({ world }) {
    const here = world.at(world.positionOf(world.player));
    const target = visitablesAtHand(world, world.player).find((host) => here.includes(host));
    return target === undefined ? undefined : () => Visit({ target });
  },
};

const words = phrases("containers", {
  open: "Open",
  taking: "Take from {name}",
  putting: "Put into {name}",
  take: "Take out",
  put: "Put in",
  takeAll: "Take all",
  empty: "Nothing.",
  emptied: "empty",
  stored: "{the actor} {actor?put|puts} {what} into {the container}.",
  retrieved: "{the actor} {actor?take|takes} {what} from {the container}.",
});

function rummage(ui: Ui, kit: Kit, container: Entity): Promise<void> {
  const { world } = ui;
  const page = (title: typeof words.taking, choices: Offer<Deed>[]): ReturnType<Side["show"]> => ({
    title: title(ui, { name: noun(ui, container, "the") }),
    text: choices.length > 0 ? [] : [words.empty(ui)],
    choices,
  });
  const moving = (items: Entity[], move: typeof StoreItem): Offer<Deed>[] =>
    deedsFor(ui, kit, items, (item) => ({ deed: () => give(ui, move({ item, container })) }));
  const takeAll = async (): Promise<void> => {
    for (const item of contentsOf(world, container))
      if (ui.game.ending || eventsOf(await give(ui, RetrieveItem({ item, container })), Refused).length > 0) return;
  };
  const taking = (): ReturnType<Side["show"]> => {
    const choices = moving(contentsOf(world, container), RetrieveItem);
    const all = choices.length > 1 ? [{ value: takeAll, keys: ",", label: words.takeAll(ui) }] : [];
    return page(words.taking, [...choices, ...all]);
  };
  const own = (): Entity[] => carried(world, world.player).filter((item) => item !== container);
  return twoSides(ui, container, [
    { label: words.take(ui), show: taking },
    { label: words.put(ui), show: () => page(words.putting, moving(own(), StoreItem)) },
  ]);
}

/** Empties each chest that it sees, once, as far as it has room. */
function plunder(world: WorldView): Tactic {
  const done = new Set<Entity>();
  const isDue = (it: Entity): boolean => {
    if (!done.has(it) && world.exists(it) && !isContainer(world, it)) done.add(it);
    return !done.has(it) && world.isPlaced(it);
  };
  const approach = goTo({
    targets: ({ chart }) => chart.things().flatMap(({ entity, at }) => (isDue(entity) ? at : [])),
    beside: true,
  });
  return (senses, legs) => {
    if (!senses.chart.things().some(({ entity }) => isDue(entity))) return undefined;
    for (const container of visitablesAtHand(world, world.player).filter(isDue)) {
      const item = contentsOf(world, container).find((it) => world.has(it, Amount) || hasRoom(world, world.player, it));
      if (item !== undefined) return RetrieveItem({ item, container });
      done.add(container);
    }
    return approach(senses, legs);
  };
}

/** Chests, bags and stashes: their screen, with a side for taking and one for putting. */
export const containersPart: KitPart = {
  modules: ["containers"],
  words,
  refusals: { cannotStore: "That will not go in.", containerFull: "There is no room in it." },
  messages: [
    tell(Stored, (data, t) => words.stored(t, { ...data, what: some(t, data.item, data.count) })),
    tell(Retrieved, (data, t) => words.retrieved(t, { ...data, what: some(t, data.item, data.count) })),
  ],
  tags(scene, thing) {
    const { world } = scene;
    // Of one that may never have held anything, it would give away what the player has not seen.
    const wasFull = world.appearanceOf(thing) === world.kindOf(thing) && "carries" in world.kindOf(thing).row;
    return wasFull && isContainer(world, thing) && contentsOf(world, thing).length === 0 ? [words.emptied(scene)] : [];
  },
  opens: (ui, host, kit) => (isContainer(ui.world, host) ? rummage(ui, kit, host) : undefined),
  verbs: [{ label: words.open, key: "o", inPackOnly: true, fits: isContainer, run: (_, target) => Visit({ target }) }],
  habits: ({ world }) => ({ gather: plunder(world) }),
};
