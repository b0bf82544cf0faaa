import { serveGui } from "@delvekit/gui";
import { createHost } from "@delvekit/play";
import { expect, onTestFinished, test } from "vitest";
import { KEYS, startCli } from "../../../cli/test/support";
import { button, eventually, GAMES, mapWords, type Site } from "../support/site";
import { walkToFight } from "../support/swingy";

const ARROWS: Record<string, string> = {
  ArrowUp: KEYS.up,
  ArrowDown: KEYS.down,
  ArrowLeft: KEYS.left,
  ArrowRight: KEYS.right,
};

export function bothAtOnce(site: Site) {
  test("W1, W2: a Swingy fight begun in the terminal is finished in the browser, which reattaches after a reload", async () => {
    const { host, keys } = await walkToFight("3");
    const terminal = startCli(["swingy", "--seed", "3"], { columns: 140, rows: 44 });
    const [address] = /http:\/\/127\.0\.0\.1:\d+\/#[\w-]+/.exec(await terminal.waitFor(/http:\/\/127\S+#\S+/))!;
    await terminal.waitFor("Create a hero");
    terminal.type(`1${KEYS.enter}Ash${KEYS.enter}${keys.map((key) => ARROWS[key]).join("")}`);
    await terminal.waitFor("stands before you");

    const page = await site.blank();
    const complaints: string[] = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.goto(address);
    await button(page, "Flee").waitFor();
    await page.reload();
    await button(page, "Fight").click();
    const told = () => host.view().log.messages.map(({ text }) => text);
    const earlier = told();
    await host.send({ type: "choose", dialog: host.view().dialog!.id, choice: "0" });
    const outcome = told().findLast((text) => !earlier.includes(text))!;
    await eventually(() => page.getByRole("log").textContent()).toContain(outcome);
    await terminal.waitFor((screen) => screen.includes(outcome) && !screen.includes("stands before you"));
    expect(await mapWords(page)).toContain("Wayfarer here");
    expect(await page.locator(".heading svg").count()).toBe(1);
    expect(complaints).toEqual([]);

    terminal.signal("SIGTERM");
    await page.getByText("You have left the game").waitFor();
  });

  test("the page that comes with the server plays any game, with no build of the site", async () => {
    const host = createHost(GAMES.minirogue, { seed: "hello" });
    await host.ready;
    const gui = await serveGui(host, { credit: "Drawn by the author" });
    onTestFinished(() => host.close().finally(gui.close));
    const page = await site.blank();
    const complaints: string[] = [];
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.goto(gui.address);
    await page.getByRole("heading", { name: "MiniRogue" }).waitFor();
    expect((await page.locator("canvas.map").boundingBox())?.height).toBeGreaterThan(300);
    await page.keyboard.press("d");
    await eventually(() => host.view().steps).toBe(1);
    await button(page, "Menu").click();
    await page.getByText("Drawn by the author").waitFor();
    expect(complaints).toEqual([]);
  });
}
