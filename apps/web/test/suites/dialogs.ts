import { expect, test } from "vitest";
import { button, expectAccessible, GAMES, hosted, mapWords, NARROW, pickFile, type Site } from "../support/site";

const OPENINGS: Record<string, string[]> = { swingy: ["1", "Enter", ..."Ash", "Enter"] };

/** A save of a game's first moment. */
async function firstMoment(id: keyof typeof GAMES) {
  const host = await hosted(GAMES[id], { seed: "3" }, OPENINGS[id]);
  for (let tries = 0; tries < 5 && !host.game; tries++) {
    const { id: dialog, choices, fields } = host.view().dialog!;
    await host.send(fields ? { type: "key", key: "Enter" } : { type: "choose", dialog, choice: choices[0]!.id });
  }
  return host.save()!;
}

export function dialogs(site: Site) {
  test.each(Object.keys(GAMES) as (keyof typeof GAMES)[])(
    "each dialog that a command of %s opens is reached by touch at 320 px, and passes axe",
    async (id) => {
      const page = await site.open(`play/${id}?seed=3`, NARROW);
      await expectAccessible(page);
      const save = await firstMoment(id);
      const resumed = () => hosted(GAMES[id], { resume: { save } });
      const start = await resumed();
      // A game in real time comes back paused.
      const paused = start.game?.awaiting === "tick";
      const seen = new Set<string>();
      const commands = start.view().commands.filter(({ direction, terminalOnly }) => !direction && !terminalOnly);
      for (const { id: command, label } of commands) {
        const twin = await resumed();
        await twin.send({ type: "command", id: command });
        const { dialog } = twin.view();
        const shape = JSON.stringify([dialog?.style, dialog?.title, dialog?.aims, dialog?.anyKey, !!dialog?.fields]);
        if (!dialog || seen.has(shape)) continue;
        seen.add(shape);
        await page.goto(site.url("games"));
        await pickFile(page, "Open a save or recording", "game.save", save);
        await mapWords(page);
        if (paused) await button(page, /^Resume/).tap();
        // A game with few commands shows them all at once.
        await button(page, "All commands").or(button(page, label)).first().waitFor();
        if (await button(page, "All commands").isVisible()) await button(page, "All commands").tap();
        if (seen.size === 1) await expectAccessible(page);
        await button(page, label).tap();
        await page.locator(".dialog").waitFor();
        await expectAccessible(page);
      }
      expect(seen.size).toBeGreaterThan(1);
    },
    600_000,
  );
}
