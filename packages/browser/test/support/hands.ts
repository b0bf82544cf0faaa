import { COMPASS } from "@delvekit/play";
import { expect, onTestFinished } from "vitest";

export const phone = (width = 320, height = 568) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export const eventually = (read) => expect.poll(read, { timeout: 40_000, interval: 20 });

export const button = (page, name) => page.getByRole("button", { name, exact: true }).last();

/** A game of `support/games.ts` at its first screen. An error in the page fails the test. */
export async function openGame(served, game, context = {}, seed = 3) {
  const page = await served.open(context, `?game=${game}&seed=${seed}`);
  onTestFinished(async () => {
    await page.close();
    expect(page.errors).toEqual([]);
  });
  await page.locator("h1").waitFor();
  return page;
}

/** A player who has only a keyboard. */
export function keyboard(page) {
  const press = async (key, typed) => {
    if (!typed || /^[A-Z]\w/.test(key)) return page.keyboard.press(key);
    await page.keyboard.type(key);
    await page.keyboard.press("Enter");
  };
  return {
    command: ({ keys }, { typed }) => press(keys[0], typed),
    choose: ({ key }, { typed }) => press(key, typed),
    async fill({ fields }) {
      if (fields[0].kind === "select") await page.keyboard.press("Tab");
      if (fields.some(({ value }) => value === "")) await page.keyboard.type("Ash");
      await page.keyboard.press("Enter");
    },
  };
}

/** A player who has only a mouse, or only a finger. Every other step is taken on the map itself. */
export function pointer(page, touch) {
  const hit = (target) => (touch ? target.tap() : target.click());
  return {
    async command({ label, direction }, { steps, way, foe }) {
      if (direction && steps % 2 === 1 && !foe) {
        await page
          .locator(".level")
          .evaluate((level) => Promise.allSettled(level.getAnimations().map((a) => a.finished)));
        const { x, y } = await page.evaluate((cell) => spotOf(cell), way.cell);
        return touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y);
      }
      const target = button(page, direction ? `${label} ${COMPASS[direction]}` : label);
      if (!direction && (await target.count()) === 0) await hit(button(page, "All commands"));
      return hit(target);
    },
    choose({ id, label, detail }, { dialog }) {
      return hit(button(page, dialog.aims && COMPASS[id] ? `Aim ${label}` : detail ? `${label} ${detail}` : label));
    },
    async fill({ fields, choices }) {
      for (const { suggestions } of fields) if (suggestions) await hit(button(page, suggestions[0]));
      await hit(button(page, choices.find(({ id }) => id === "submit").label));
    },
  };
}
