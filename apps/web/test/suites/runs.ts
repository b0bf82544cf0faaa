import { readFileSync } from "node:fs";
import { createRng } from "@delvekit/core";
import { decodeRecording, loadGame } from "@delvekit/save";
import { expect, test } from "vitest";
import {
  button,
  CLIPBOARD,
  copiedLink,
  eventually,
  expectAccessible,
  exported,
  fromMenu,
  GAMES,
  gameOf,
  home,
  hosted,
  mapWords,
  pickFile,
  press,
  type Site,
  stepsOf,
  stored,
} from "../support/site";

const TOUGH = "content:\n  races:\n    troll: { hp: 777 }\n";

/** The keys with which Rogue's seed 21 dies with some gold, up to its last unread message. */
async function fatalKeys() {
  const keys = [..."hhhbbTwd"];
  const host = await hosted(GAMES.rogue, { seed: "21" }, keys);
  while (!host.run?.ended) {
    keys.push(host.view().dialog ? " " : "l");
    await host.send({ type: "key", key: keys.at(-1) as string });
  }
  return { keys, host };
}

export function runs(site: Site) {
  test("a dead hero stays dead through reloads, Back and a second tab, scores once, and can be watched", async () => {
    const { keys, host } = await fatalKeys();
    const page = await site.open("play/rogue?seed=21");
    await press(page, keys.slice(0, 3));
    await stored(page);
    await home(page);
    const stale = await page.context().newPage();
    await stale.goto(site.url());
    await stale.getByRole("link", { name: "Continue Rogue" }).click();
    await mapWords(stale);
    await page.getByRole("link", { name: "Continue Rogue" }).click();
    await mapWords(page);
    await press(page, keys.slice(3));

    for (; host.view().dialog?.lines[0] === "--More--"; await host.send({ type: "key", key: " " })) {
      await page.reload();
      await page
        .getByText(host.view().log.messages.at(-1)?.text as string)
        .first()
        .waitFor();
      await button(page, /^More/).click();
    }
    await button(page, /^Watch the replay/).waitFor();
    await page.reload();
    await button(page, /^Watch the replay/).click();
    await page.getByText(/Step \d+\/\d\d playing/).waitFor();
    await button(page, /^Close/).click();
    await button(page, /^Watch the replay/).waitFor();
    await page.goBack();
    await page.getByRole("link", { name: "Watch Rogue" }).waitFor();
    await expectAccessible(page);
    await page.goBack();
    expect((await gameOf(page, GAMES.rogue)).ending?.outcome).toBe("died");

    await press(stale, "s");
    await stale.getByText("already ended elsewhere").waitFor();
    await stale.goto(site.url("setup/rogue"));
    await stale.getByRole("link", { name: "Watch" }).waitFor();
    expect(await stale.locator(".scores li").count()).toBe(1);
    await stale.getByRole("link", { name: "Watch" }).click();
    expect(Number(await stale.getByRole("slider").getAttribute("max"))).toBe(
      decodeRecording(host.recording()!).inputs.length,
    );
  });

  test("a recording outlasts reloads of the game and of the replay, and giving up outlasts one too", async () => {
    const page = await site.open("play/minirogue?seed=3");
    await press(page, "dadada");
    await page.reload();
    await mapWords(page);
    await press(page, "dadada");
    await fromMenu(page, "Watch the replay");
    await page.getByText("0 / 12").waitFor();
    await press(page, ["ArrowRight"]);
    await page.getByText("1 / 12").waitFor();
    await page.getByRole("slider").fill("5");
    await page.waitForFunction(() => history.state.step === 5);
    await page.reload();
    await page.getByText("5 / 12").waitFor();
    await page.goBack();
    await page.locator(".scrubber").waitFor({ state: "detached" });
    await mapWords(page);
    await press(page, "qy");
    await page.reload();
    await page.getByText("You give up this run").first().waitFor();
    await page.goForward();
    await page.getByText("5 / 12").waitFor();
  });

  test("a tab that is closed in real time loses at most a second", async () => {
    const page = await site.open("play/mazerunner?seed=3&width=20&height=20");
    const next = await page.context().newPage();
    await page.bringToFront();
    await eventually(() => stepsOf(page)).toBeGreaterThan(45);
    const steps = await stepsOf(page);
    await page.close();
    await next.goto(site.url());
    await next.getByRole("link", { name: "Continue Mazerunner" }).click();
    expect(decodeRecording(await exported(next, "recording")).inputs.length).toBeGreaterThanOrEqual(steps - 20);
  });

  test("a mod outlasts reloads, Restart and New game, shows on screen, and goes with a link", async () => {
    const page = await site.open("setup/cc3k?seed=1", CLIPBOARD);
    await pickFile(page, "Pick a mod", "tough.yaml", TOUGH);
    await page.getByText("Using tough.yaml").waitFor();
    await page.reload();
    await page.getByText("Using tough.yaml").waitFor();
    await button(page, "Play").click();
    await page.getByText("A mod is on").waitFor();
    await page.reload();
    await button(page, /^Troll.*777/).click();

    const friend = await site.blank();
    await friend.goto(await copiedLink(page));
    expect((await gameOf(friend, GAMES.cc3k)).hash()).toBe((await gameOf(page, GAMES.cc3k)).hash());

    await button(page, "Move east").click();
    await stored(page);
    await home(page);
    await page.getByText(/seed 1 · modded/).waitFor();
    await page.getByRole("link", { name: "Continue CC3K" }).click();
    await page.getByRole("heading", { name: "CC3K (modded)" }).waitFor();
    await button(page, "All commands").click();
    await button(page, /^Restart/).click();
    await button(page, /^Yes/).click();
    await button(page, /^Troll.*777/).waitFor();
    await page.reload();
    await button(page, /^Troll.*777/).click();
    await fromMenu(page, "New game");
    await button(page, /^Troll.*777/).waitFor();
  });

  test("a link holds the opening's choices, even the usual ones, and names a file that it cannot hold", async () => {
    const [page, friend] = [await site.open("play/cc3k?seed=1", CLIPBOARD), await site.blank()];
    await button(page, /^Shade/).click();
    expect(await copiedLink(page)).toMatch(/race=shade/);

    await page.goto(site.url("play/swingy?seed=1"));
    await page.getByLabel("Name").fill("Bo");
    await button(page, /^Confirm/).click();
    await friend.goto(await copiedLink(page));
    expect((await gameOf(friend, GAMES.swingy)).hash()).toBe((await gameOf(page, GAMES.swingy)).hash());

    const rng = createRng(1);
    const noise = () => Array.from({ length: 60 }, () => rng.below(36).toString(36)).join("");
    const rows = Array.from({ length: 60 }, (_, i) => [`race${i}`, { glyph: "@", hp: 5, about: noise() }]);
    await page.goto(site.url("setup/cc3k?seed=1"));
    await pickFile(page, "Pick a mod", "long.json", JSON.stringify({ content: { races: Object.fromEntries(rows) } }));
    await page.getByText("Using long.json").waitFor();
    await button(page, "Play").click();
    await button(page, /^Troll/).click();
    await friend.goto(await copiedLink(page));
    await page.getByText("cannot hold your mod file").waitFor();
    await friend.getByText("needs its sender's mod file").waitFor();
    await friend.getByRole("link", { name: "Pick the file" }).click();
    expect(await friend.getByLabel("Seed").inputValue()).toBe("1");
  });

  test("a save file that is opened outlasts a reload before any move, and Save says that it has", async () => {
    const host = await hosted(GAMES.rogue, { seed: "3" }, "ss");
    const page = await site.open();
    await pickFile(page, "Open a save or recording", "game.save", host.save()!);
    await mapWords(page);
    await page.reload();
    expect((await gameOf(page, GAMES.rogue)).hash()).toBe(host.game?.hash());
    await press(page, "Sy");
    await page.getByText("Saved as rogue.save.").waitFor();
    await home(page);
    await button(page, "Delete").dblclick();
    await page.getByText("This cannot be undone").waitFor();
    await page.reload();
    await eventually(() => page.locator(".saves li small").allTextContents()).toEqual([
      expect.stringMatching(/seed 3 · rogue.save$/),
    ]);
  });

  test.each([true, false])(
    "the site asks for lasting storage, and says if it is refused (granted: %s)",
    async (granted) => {
      const page = await site.blank();
      await page.addInitScript(`let asked = false;
      StorageManager.prototype.persist = async () => (asked = true) && ${granted};
      StorageManager.prototype.persisted = async () => (asked ? ${granted} : ${!granted});`);
      await page.goto(site.url("play/minirogue?seed=3"));
      await mapWords(page);
      await press(page, "d");
      await stored(page);
      await home(page);
      await page.getByRole("link", { name: /^Continue/ }).waitFor();
      expect(await page.getByText("has refused to keep").count()).toBe(granted ? 0 : 1);
    },
  );

  test("a run that cannot be stored outlasts a reload, and is offered as a download on every page", async () => {
    const page = await site.blank();
    await page.addInitScript(
      `IDBObjectStore.prototype.put = () => { throw new DOMException("no room", "QuotaExceededError"); }`,
    );
    await page.goto(site.url("play/minirogue?seed=3"));
    await mapWords(page);
    await press(page, "dd");
    await page.reload();
    await mapWords(page);
    await home(page);
    await page.getByRole("link", { name: "Play Rogue" }).waitFor();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the save").click()]);
    expect(loadGame(GAMES.minirogue.ruleset, readFileSync(await download.path())).world.turn).toBe(3);
  });
}
