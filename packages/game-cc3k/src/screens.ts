import { Health, rowsOf } from "@delvekit/core";
import { goldOf } from "@delvekit/items";
import type { Offer, Panel, Scene, Ui } from "@delvekit/play";
import { causeOf } from "@delvekit/play";
import { FLOORS } from "./layout";
import { Atk, Def, races } from "./races";

/** The first four rows of the panel (C6). The log is the fifth. */
export function panels({ world }: Scene): Panel[] {
  const { player } = world;
  const { hp, max } = world.need(player, Health);
  return [
    {
      side: "bottom",
      gap: 1,
      rows: [
        [
          { label: "Race:", text: world.kindOf(player).name },
          { label: "Gold:", text: `${goldOf(world, player)}` },
          { label: "Floor", text: `${world.level.depth}`, alignRight: true },
        ],
        [{ label: "HP:", text: `${hp}`, ...(max !== null && { meter: { value: hp, max } }) }],
        [{ label: "Atk:", text: `${world.stat(player, Atk)}` }],
        [{ label: "Def:", text: `${world.stat(player, Def)}` }],
      ],
    },
  ];
}

/** One line about a game in progress. */
export function summary({ world }: Scene): string {
  return `${world.kindOf(world.player).name} on floor ${world.level.depth} with ${goldOf(world, world.player)} gold`;
}

const QUIT = "";

function quitOffer({ options }: Ui): Offer<string> {
  return { value: QUIT, label: "Quit", keys: options.dlc ? "Escape" : "q" };
}

/** Every CC3K menu ignores what it does not know, and has a way to quit. */
async function menu(
  ui: Ui,
  style: "page" | "box",
  title: string,
  text: string[],
  choices: Offer<string>[],
  keyHint?: string,
): Promise<string> {
  const all = [...choices, quitOffer(ui)];
  const picked = await ui.choose({
    style,
    title,
    text,
    keyHint,
    choices: all,
    otherwise: "ignore",
    cancellable: false,
  });
  return picked === QUIT ? ui.leave() : picked;
}

function raceOffers(ui: Ui): Offer<string>[] {
  const { dlc } = ui.options;
  return rowsOf(ui.ruleset, races)
    .filter(({ row }) => dlc || !row.dlcOnly)
    .map(({ id, name, row: { glyph, color, sprite, hp, stats, about, letter } }, index) => ({
      value: id,
      label: name,
      keys: (!dlc && letter) || `${index + 1}`,
      detail: `HP ${hp}, Atk ${stats?.atk ?? 0}, Def ${stats?.def ?? 0}${about ? `; ${about}` : ""}`,
      look: { name, glyph, color, sprite },
    }));
}

/** The DLC's title screen, and the race prompt (C48, C51). */
export async function opening(ui: Ui): Promise<{ race: unknown }> {
  const title = "ChamberCrawler3000";
  if (ui.options.dlc && ui.gamesBegun === 0) {
    const text = [`${FLOORS} floors lie below, full of heroes and their gold.`];
    const keyHint = "Keys act at once. Press ? in play for the list.";
    await menu(ui, "page", title, text, [{ value: "start", label: "Start", keys: "Enter" }], keyHint);
  }
  return { race: ui.options.race ?? (await menu(ui, "page", title, ["Choose your race."], raceOffers(ui))) };
}

/** The score, and the offer of another game (C49, C50). */
export async function closing(ui: Ui): Promise<boolean> {
  const { ending, score } = ui.game;
  const title = ending?.outcome === "won" ? "You win!" : `You died on floor ${ui.world.level.depth}.`;
  const again = { value: "again", label: "Play again", keys: ui.options.dlc ? ["Enter", "r"] : "r" };
  const cause = causeOf(ui.game);
  await menu(ui, "box", title, [...(cause ? [`Killed by: ${cause}`] : []), `Score: ${score}`], [again]);
  return true;
}
