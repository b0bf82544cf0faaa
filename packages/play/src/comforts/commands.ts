import { type Entity, glimpse, type WorldView } from "@delvekit/core";
import { distance, type Point, pointAt } from "@delvekit/grid";
import { type Binding, type BindingOptions, bind } from "../controls/bindings";
import type { Ui } from "../ui/ui";
import { thingsInView } from "./known";
import { describeCell, type Lore, showLegend } from "./look";
import { explore, type RestOptions, rest, travelTo, type WalkOptions } from "./walking";
import { Ways, wayTo } from "./ways";
import { COMFORTS } from "./words";

type Keys = string | readonly string[];

const homeOf = ({ world }: Ui): Point => world.positionOf(world.player);

/** What is in view, then the stairs and loot that are remembered. */
function sightsOf(world: WorldView): (Entity | Point)[] {
  const cells = Array.from(world.level.tiles, (_, index) => pointAt(world.level, index));
  const recalled = cells.filter((cell) => {
    const { thing, entity } = glimpse(world, cell);
    return entity === undefined && /stairs|item|gold/.test(`${thing?.category}`);
  });
  return [...thingsInView(world), ...recalled];
}

/** The command to look: a cursor that describes what is known of a cell. So do a hover and a long press. */
export function lookCommand(keys: Keys, options: BindingOptions & { readonly lore?: Lore } = {}): Binding {
  const { lore, ...offered } = options;
  const run = async (ui: Ui): Promise<void> => {
    await ui.aim({
      text: COMFORTS.lookWhere(ui),
      keyHint: COMFORTS.lookHint(ui),
      origin: homeOf(ui),
      range: Infinity,
      targets: sightsOf(ui.world),
      describe: (cell) => describeCell(ui, cell, lore),
      browses: true,
    });
  };
  const point = (ui: Ui, cell: Point): { lines: string[] } => ({ lines: describeCell(ui, cell, lore) });
  return bind(COMFORTS.look, keys, run, { anyTime: true, keepsLog: true, point, ...offered });
}

/** The command that lists the glyphs on the map. */
export function legendCommand(keys: Keys, options: BindingOptions = {}): Binding {
  return bind(COMFORTS.legend, keys, showLegend, { anyTime: true, keepsLog: true, ...options });
}

/** The command to travel to a chosen cell. A click beyond the next cell travels too, and a hover shows the way. */
export function travelCommand(
  keys: Keys,
  options: BindingOptions & WalkOptions & { readonly lore?: Lore } = {},
): Binding {
  const { step: _step, pace: _pace, lore, ...offered } = options;
  const run = async (ui: Ui): Promise<void> => {
    const ways = new Ways(ui.world);
    const cell = await ui.aim({
      text: COMFORTS.travelWhere(ui),
      keyHint: COMFORTS.travelHint(ui),
      origin: homeOf(ui),
      range: Infinity,
      targets: sightsOf(ui.world),
      line: (cell) => ways.toward(cell),
      describe: (cell) => describeCell(ui, cell, lore),
    });
    await travelTo(ui, cell, options);
  };
  return bind(COMFORTS.travel, keys, run, {
    point: (ui, cell) => ({ path: wayTo(ui.world, cell) }),
    click(ui, cell) {
      if (distance(homeOf(ui), cell) <= 1 || wayTo(ui.world, cell).length === 0) return undefined;
      return async () => void (await travelTo(ui, cell, options));
    },
    ...offered,
  });
}

/** The command to explore until something new is seen. */
export function exploreCommand(keys: Keys, options: BindingOptions & WalkOptions = {}): Binding {
  const { step: _step, pace: _pace, ...offered } = options;
  return bind(COMFORTS.explore, keys, (ui) => explore(ui, options), offered);
}

/** The command to rest until healed. */
export function restCommand(keys: Keys, options: BindingOptions & RestOptions = {}): Binding {
  const { wait: _wait, lack: _lack, ...offered } = options;
  return bind(COMFORTS.rest, keys, (ui) => rest(ui, options), offered);
}
