import { type Aim, aimWorth, areaOf, type Entity, objectionTo, type Usable, type WorldView } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import { carried } from "@delvekit/items";
import { phrases, type Ui } from "@delvekit/play";
import type { Kit } from "../part";
import { whyNot } from "../terms";
import { itemOffers } from "./items";

export const AIMING = phrases("aiming", {
  onWhat: "On what?",
  notYourself: "Aim away from yourself.",
  nothing: "You carry nothing to use it on.",
});

/** What is seen of an area, less the walls that stop it. */
function preview(world: WorldView, { target }: Usable, cell: Point): Point[] {
  const { cells } = areaOf(world, world.player, target, { cell });
  return cells.filter((at) => world.sees(at) && !world.terrainAt(at)?.row.solid);
}

/** Asks for whatever a row's `target` needs, with a preview. The key `again` takes the aim, as Enter does. Undefined if there is nothing to choose from. */
export async function askAim(
  ui: Ui,
  kit: Kit,
  usable: Usable,
  { cause, rank, except, again }: { cause: string; rank?: number; except?: Entity; again?: string },
): Promise<Aim | undefined> {
  const { world } = ui;
  const { at = "self", range = 8, clear = true } = usable.target ?? {};
  if (at === "self") return {};
  if (at === "direction") return { direction: await ui.direction() };
  if (at === "item") {
    const choices = itemOffers(
      ui,
      kit,
      carried(world, world.player).filter((item) => item !== except),
    );
    if (choices.length > 0)
      return { onto: await ui.choose({ title: AIMING.onWhat(ui), choices, otherwise: "ignore" }) };
    ui.say(AIMING.nothing(ui));
    return undefined;
  }
  const refuse = (cell: Point): string | undefined => {
    const use = { user: world.player, cause, rank, aim: { cell } };
    // With no foe in sight the cursor starts on the player, one key away from a mishap.
    if (world.occupant(cell) === world.player && aimWorth(world, usable, use) < 0) return AIMING.notYourself(ui);
    const why = objectionTo(world, usable, use);
    return why && whyNot(kit, why);
  };
  return {
    cell: await kit.aim(ui, {
      range,
      line: clear,
      refuse,
      ...(again && { confirm: ["Enter", again] }),
      area: (cell) => preview(world, usable, cell),
    }),
  };
}
