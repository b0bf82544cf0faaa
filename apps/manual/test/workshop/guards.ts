import { createServer } from "node:http";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { counting, errors, eventually, news, shows, visit, wait } from "./expect";
import { button, COUNTER, changed, game, listen, type Shop, textOf, write } from "./support";

/** A server of the test's own that counts whoever connects, and would let anyone read its answer. */
async function canary() {
  const heard: string[] = [];
  const server = createServer((request, response) => {
    heard.push(request.url ?? "");
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end("");
  });
  server.on("connection", () => heard.push("connection"));
  onTestFinished(() => void server.close().closeAllConnections());
  return { host: await listen(server), heard };
}

/** Code that tries each way to a host, and gives the names of those that worked. */
const reaching = (host: string) => `(async () => {
  const url = "http://${host}/reached";
  const opened = (it) => new Promise((resolve, reject) => { it.onopen = it.onload = resolve; it.onerror = reject; });
  const ways = {
    fetch: () => fetch(url, { mode: "no-cors" }),
    xhr: () => { const request = new XMLHttpRequest(); request.open("GET", url); request.send(); return opened(request); },
    socket: () => opened(new WebSocket("ws://${host}/reached")),
    events: () => opened(new EventSource(url)),
    scripts: () => importScripts(url),
    module: () => (0, eval)("(url) => import(url)")(url),
    font: () => new FontFace("f", "url(" + url + ")").load(),
    cache: async () => (await caches.open("c")).add(url),
    worker: () => new Worker(URL.createObjectURL(new Blob(["fetch('" + url + "')"]))),
  };
  const worked = [];
  for (const [name, way] of Object.entries(ways)) try { await way(); worked.push(name); } catch {}
  return "Worked: [" + worked + "]";
})()`;

/** The counting game, with each view changed by some code on its way out of the worker. */
const forging = (change: string) => `${COUNTER}
const post = postMessage;
globalThis.postMessage = (message) => {
  if (!message.startsWith("screen ")) return post(message);
  const reply = JSON.parse(message.slice(7));
  const { view } = reply;
  ${change};
  post("screen " + JSON.stringify(reply));
};`;

/** The sandbox has gone, the text has not, and sound code goes on from where the game was. */
async function expectStopped(page: Page, text: string, why: RegExp) {
  await eventually(() => news(page)).toMatch(why);
  await eventually(() => page.locator("iframe").count()).toBe(0);
  expect(await textOf(page)).toBe(text);
  await write(page, COUNTER);
  await eventually(() => news(page)).toMatch(/carried on from turn/);
  await shows(page, "Count 3.");
}

export function guards(shop: Shop) {
  test("code reaches neither another server nor the site's own, in the game or under the bot", async () => {
    const { host, heard } = await canary();
    const page = await counting(shop);
    for (const [i, target] of [host, new URL(shop.url).host].entries()) {
      await write(page, `throw new Error("${i} " + await ${reaching(target)});`);
      await eventually(() => errors(page)).toEqual([`Line 1 ${i} Worked: []`]);
      await button(page, /^Bot plays/).click();
      await page.getByText(`The bot cannot play: ${i} Worked: []`).waitFor();
    }
    expect([heard, shop.strays]).toEqual([[], []]);

    // The same code does get through from a plain worker, so the silence is the sandbox's doing.
    const { page: plain } = await shop.visit("");
    onTestFinished(() => plain.context().close());
    await plain.goto(`http://${host}/`);
    const worked = await plain.evaluate((code) => {
      const worker = new Worker(URL.createObjectURL(new Blob([`${code}.then(postMessage)`])));
      return new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)));
    }, reaching(host));
    expect(worked).toBe("Worked: [fetch,xhr,scripts,module,cache,worker]");
    expect(heard).toContain("/reached");
  });

  test("code has an origin of its own, with none of the site's storage", async () => {
    const page = await counting(shop);
    await page.evaluate(() => new Promise((resolve) => indexedDB.open("saves").addEventListener("success", resolve)));
    await write(
      page,
      `const tries = [() => indexedDB.databases(), () => indexedDB.deleteDatabase("saves"), () => localStorage, () => document.cookie, () => navigator.storage.getDirectory(), () => caches.keys()];
const found = await Promise.all(tries.map(async (use) => { try { await use(); return "open"; } catch { return "shut"; } }));
throw new Error(origin + " " + found);`,
    );
    await eventually(() => errors(page)).toEqual(["Line 3 null shut,shut,shut,shut,shut,shut"]);
    expect(await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name))).toEqual(["saves"]);
  });

  test("the sandbox's page runs nothing for a site that frames it without a sandbox", async () => {
    const server = createServer((_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end("<body>"),
    );
    onTestFinished(() => void server.close().closeAllConnections());
    const { page } = await shop.visit("");
    onTestFinished(() => page.context().close());
    await page.goto(`http://${await listen(server)}/`);
    const heard = await page.evaluate(async (src) => {
      const origins: string[] = [];
      for (const sandboxed of [false, true]) {
        const frame = Object.assign(
          document.createElement("iframe"),
          { src },
          sandboxed && { sandbox: "allow-scripts" },
        );
        await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
        const { port1, port2 } = new MessageChannel();
        frame.contentWindow!.postMessage("postMessage(origin)", "*", [port2]);
        const answered = new Promise((resolve) => {
          port1.onmessage = ({ data }) => resolve(origins.push(data));
        });
        if (sandboxed) await answered.then(() => new Promise((resolve) => setTimeout(resolve, 500)));
      }
      return origins;
    }, `${shop.url}sandbox.html`);
    expect(heard).toEqual(["null"]);
  });

  test.each([
    ["as it loads", "for (;;);"],
    ["of waiting", "await new Promise(() => {});"],
    ["of promises", "for (;;) await 0;"],
    [
      "that pretends to answer",
      'for (let last = 0; ; ) if (Date.now() > last + 100) { last = Date.now(); postMessage("pong "); }',
    ],
  ])("an endless loop %s is stopped and reported", async (_, loop) => {
    const page = await counting(shop);
    await write(page, COUNTER + loop);
    await expectStopped(page, COUNTER + loop, /no answer for 3 seconds, as in an endless loop\. Your text is kept/);
  });

  test("an endless loop in a rule is stopped, and the text is still there after a reload", async () => {
    const looping = changed(COUNTER, "count.n += 1;", "count.n += 1; while (count.n === 4);");
    const page = await counting(shop);
    await write(page, looping);
    await eventually(() => news(page)).toMatch(/carried on/);
    await wait(page, 1);
    await button(page, "Go on from just before").click();
    await eventually(() => news(page)).toMatch(/carried on/);
    await shows(page, "Count 3.");
    // An edit that is made while the code is stuck has its turn.
    await wait(page, 1);
    await write(page, changed(looping, "Count $", "Sum $"));
    await shows(page, "Sum 3.");
    await page.reload();
    await shows(page, "Sum 0.");
  });

  test.each([
    ["a flood", 'setTimeout(() => { for (;;) postMessage("begun "); })', /too much in one second/],
    ["a huge message", 'postMessage("kept " + "x".repeat(3e6))', /too large/],
    ["an object", "postMessage({ stopped: 'Enter your password' })", /something other than text/],
    ["an unknown message", 'postMessage("constructor x")', /no known kind/],
    ["a false view", 'postMessage(\'screen {"view":{},"done":0}\')', /cannot be shown \(view\.game/],
  ])("%s from the worker ends it", async (_, code, why) => {
    const page = await counting(shop);
    await write(page, COUNTER + code);
    await expectStopped(page, COUNTER + code, why);
  });

  test.each([
    ['for (let i = 0; i < 3000; i++) postMessage("begun ")', /too much in one second/],
    ['postMessage("kept " + "x".repeat(3e6))', /too large/],
    ["postMessage({})", /something other than text/],
    ["throw 1", /worker failed/],
  ])("the page holds to its limits without the worker's help: %s", async (script, why) => {
    const page = await visit(shop);
    await page.route(/assets\/worker-/, (route) => route.fulfill({ body: script }));
    await page.reload();
    await eventually(() => news(page)).toMatch(why);
    expect(await page.locator("iframe").count()).toBe(0);
  });

  test.each([
    ["view.map.width = 1e9", /view\.map\.width/],
    ["view.map.cells[0] = 1e6", /do not fit/],
    ["view.panels[0].rows = Array(20000).fill([])", /more than 300/],
    ['view.notice = { type: "img", props: { src: "x" } }', /view\.notice/],
    ['view.game.theme.style = "x y"', /theme\.style/],
  ])("a view with %s is not drawn", async (change, why) => {
    const page = await counting(shop);
    await write(page, forging(change));
    await expectStopped(page, forging(change), why);
  });

  test("a view's words stay text, and its sprites, sounds and colours fetch nothing", async () => {
    const { host, heard } = await canary();
    const markup = `<img src="http://${host}/a" onerror="document.title='run'">`;
    const page = await counting(shop);
    // The page's own policy would hide a try, so its refusals are counted too.
    await page.evaluate(() =>
      addEventListener("securitypolicyviolation", () => reportError(new Error("a fetch was tried"))),
    );
    await write(
      page,
      forging(`const url = "http://${host}/b", color = "red;background:url(" + url + ")", text = ${JSON.stringify(markup)};
  const look = { name: text, glyph: "<b>", sprite: url, color, background: "url(" + url + ")" };
  view.game = { ...view.game, title: text, theme: { style: "dungeon", tiles: true, accent: color, sheets: [{ image: url, tile: 8 }] } };
  view.map.palette = view.map.palette.map(() => ({ ground: look, thing: look }));
  view.panels.push({ side: "top", title: text, portrait: look, rows: [[{ text, sprite: url, color, look }]] });
  view.log.messages.push({ id: 99, text, color });
  Object.assign(view, { notice: text, sounds: [{ name: url }], sheets: [{ image: url }], words: { "screen.menu": text, "screen.map": "{x|{" } });
  view.effects = [{ kind: "hit", at: view.map.focus, text, color }, { kind: "flight", path: [], look, burst: [{ x: 0, y: 0 }, { x: 9e5, y: 9e5 }] }]`),
    );
    await shows(page, markup);
    await wait(page, 1);
    await shows(page, "Count 4.");
    await button(page, "Inspector").click();
    await page.getByText("heroes.hero").waitFor();
    expect(await game(page).locator("img, [style*='url(']").count()).toBe(0);
    expect([heard, await page.title()]).toEqual([[], "Workshop · Delvekit"]);
  });

  test("the frame for the manual runs examples, and no code from its address", async () => {
    const page = await visit(shop, "embed.html?open=recipes/from-tiled#code=AAAA");
    await wait(page, 2);
    await eventually(() => game(page).getAttribute("data-steps")).toBe("2");
    await page.goto(`${shop.url}embed.html?open=<b>`);
    await page.getByText('There is no example "<b>".').waitFor();
  });
}
