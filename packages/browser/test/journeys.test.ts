import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { servePage } from "./support/chromium";
import { keyboard, openGame, phone, pointer } from "./support/hands";

/** A player who looks for trouble: they `strike` a foe once, or step into it, and then `wait` beside it or strike on. */
const JOURNEYS = {
  swingy: { ends: "died" },
  cc3k: { ends: "died", strike: "Attack" },
  minirogue: { ends: "died", strike: "Attack", wait: "Pick up / stairs" },
  mazerunner: { ends: "disgraced", goal: "exit", strike: "Shoot" },
  rogue: { ends: "died", wait: "Rest" },
  emberdeep: { ends: "died", wait: "Wait" },
  fireball: { ends: "died", wait: "Wait" },
  merchant: { ends: "died", wait: "Wait" },
  torchlight: { ends: "died", wait: "Wait" },
};

const HANDS = {
  keyboard: [{}, keyboard],
  mouse: [{}, (page) => pointer(page, false)],
  touch: [phone(), (page) => pointer(page, true)],
};

/** The answers that lead out, where the first would not. */
const WAYS_OUT = /^(Save and exit|Quit|Leave|No)$/;

/** All of them take minutes, so a plain run takes only the shortest. A folder in DELVEKIT_PICTURES gets each screen. */
const { DELVEKIT_JOURNEYS, DELVEKIT_PICTURES, CHROME_PATH } = process.env;
const chosen = DELVEKIT_JOURNEYS
  ? Object.keys(JOURNEYS).flatMap((game) => Object.keys(HANDS).map((hand) => [game, hand]))
  : [["rogue", "touch"]];

function answerTo({ dialog: { choices, aims }, outcome }, direction) {
  const open = choices.filter(({ disabled }) => !disabled);
  if (aims === "direction") return open.find(({ id }) => id === direction);
  return open.find(({ label }) => (outcome ? WAYS_OUT.test(label) : label === "Save and exit")) ?? open[0];
}

describe.skipIf(CHROME_PATH === "")("from the first screen to an ending", () => {
  let served: Awaited<ReturnType<typeof servePage>>;
  beforeAll(async () => {
    served = await servePage(new URL("support/games.ts", import.meta.url));
  });
  afterAll(() => served?.close());

  test.each(chosen)("%s by %s alone", { timeout: 900_000 }, async (game, way) => {
    const { ends, goal, strike, wait } = JOURNEYS[game];
    const [context, handOf] = HANDS[way];
    const page = await openGame(served, game, context);
    const hand = handOf(page);
    const sense = () => page.evaluate((goal) => window.sense(goal), goal);
    const screens = new Set();
    let [now, facing] = [await sense(), "n"];
    for (; !now.closed; now = await sense()) {
      const { dialog, commands, foe } = now;
      const screen = `${dialog?.title ?? dialog?.choices[0]?.label ?? "map"} ${now.outcome ?? ""}`;
      if (!screens.has(screen)) {
        screens.add(screen);
        if (DELVEKIT_PICTURES)
          await page.screenshot({ path: `${DELVEKIT_PICTURES}/${way}-${game}-${screens.size}.png` });
        expect(await page.evaluate("misfits()"), screen).toEqual([]);
      }
      facing = now.way?.direction ?? facing;
      const named = (name) => commands.find(({ label, direction = facing }) => label === name && direction === facing);
      if (dialog?.fields) await hand.fill(dialog);
      else if (dialog?.aims === "cell") {
        for (const id of [facing, "confirm"])
          await hand.choose(
            dialog.choices.find((choice) => choice.id === id),
            now,
          );
      } else if (dialog) await hand.choose(answerTo(now, facing), now);
      else if (now.descends) await hand.command(named("Go down"), now);
      else if (!now.way || (foe === "hurt" && wait)) await hand.command(named(wait), now);
      else {
        await hand.command((foe && named(strike)) || commands.find(({ direction }) => direction === facing), now);
        // In real time a step waits for its tick.
        if (goal)
          await page.waitForFunction(
            (steps) => !mounted.host.view().ticking || window.sense().steps > steps,
            (await sense()).steps,
          );
      }
    }
    expect(now.outcome).toBe(ends);
    await page.getByRole("dialog", { name: "Until next time" }).waitFor();
  });
});
