import spriteLoaders from "virtual:sprites";
import type { Display, ScreenOptions } from "@delvekit/browser";

const CREDIT = "Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0, recoloured.";

function storedDisplay(key: string): Display {
  try {
    const { tiles, zoom } = JSON.parse(localStorage.getItem(key) ?? "{}");
    return { ...(typeof tiles === "boolean" && { tiles }), ...(Number.isInteger(zoom) && { zoom }) };
  } catch {
    return {};
  }
}

/** How every page shows a game: with its icons, and in the display that the player last chose for it. */
export async function screenOptions(game: string): Promise<ScreenOptions> {
  const key = `delvekit.display.${game}`;
  const { default: sprites, sheet } = (await spriteLoaders.get(game)?.()) ?? {};
  return {
    fullPage: true,
    sprites,
    sheets: sheet && [sheet],
    credit: sprites && CREDIT,
    display: storedDisplay(key),
    onDisplay(display: Display): void {
      try {
        localStorage.setItem(key, JSON.stringify(display));
      } catch {
        // Where storage is blocked, the choice lasts until the page is left.
      }
    },
  };
}
