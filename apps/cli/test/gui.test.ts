import { once } from "node:events";
import { request } from "node:http";
import { joinSession } from "@delvekit/play";
import { frame } from "@delvekit/terminal";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { homeWithHall, runCli, spawnCli, startCli } from "./support";

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+\/#[0-9a-f]{32}/;
const PATIENT = { timeout: 60_000 };

async function serve(ui: string) {
  const cli = spawnCli(["cc3k", "hall.txt", "--ui", ui], { home: homeWithHall() });
  await expect.poll(() => cli.output.stdout, PATIENT).toMatch(ADDRESS);
  return { ...cli, url: new URL(ADDRESS.exec(cli.output.stdout)?.[0] as string) };
}

function connect(
  url: URL,
  { token = url.hash.slice(1), headers = { origin: url.origin } as Record<string, string> } = {},
) {
  const socket = new WebSocket(`ws://${url.host}/socket?token=${token}`, { headers });
  onTestFinished(() => socket.on("error", () => undefined).terminate());
  return socket;
}

/** What a browser tab does. */
async function openTab(url: URL) {
  const socket = connect(url);
  const session = joinSession((text) => socket.send(text));
  socket.on("open", session.greet).on("message", (data) => session.receive(String(data)));
  await session.ready;
  return { socket, session, shown: () => frame(session.view()) };
}

test("the terminal and a tab play one game, and a new tab attaches to it", async () => {
  const pty = startCli(["cc3k", "hall.txt", "--ui", "both"], { home: homeWithHall() });
  const url = new URL(ADDRESS.exec(await pty.waitFor(/In a browser: \S+#\w{32}/))?.[0] as string);
  const first = await openTab(url);
  pty.type("s\r");
  await expect.poll(first.shown, PATIENT).toContain("Race: Shade");
  await first.session.send({ type: "line", text: "ea" });
  expect(first.shown()).toContain("Gold: 2");
  await pty.waitFor("Gold: 2");
  first.socket.close();

  const second = await openTab(url);
  expect(second.shown()).toContain("Gold: 2");
  const closed = once(second.socket, "close");
  await second.session.send({ type: "line", text: "q" });
  expect([(await closed)[0], second.session.view().closed]).toEqual([1000, true]);
  expect([await pty.exited, pty.restored()]).toEqual([0, true]);
});

test("when piped input ends under --ui both, the game goes on in the browser until a signal saves it", async () => {
  const { child, output, exited, url, home } = await serve("both");
  child.stdin.end("s\n");
  await expect.poll(() => output.stderr, PATIENT).toContain("goes on in the browser");
  await (await openTab(url)).session.send({ type: "line", text: "ea" });
  child.kill("SIGTERM");
  expect(await exited).toBe(143);
  expect((await runCli(["cc3k", "--continue"], { home })).stdout).toContain("Gold: 2");
});

test("a game that only defaults to both ends with its piped input", async () => {
  expect(await runCli(["swingy"])).toMatchObject({ status: 0, stdout: expect.stringMatching(ADDRESS) });
});

test("the server gives nothing but its page, and the game to nobody without the token, Origin and Host", async () => {
  const { url } = await serve("gui");
  const status = (path: string, options = {}) =>
    new Promise((resolve) => request(url, { path, ...options }, (reply) => resolve(reply.resume().statusCode)).end());
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  expect(await status(/src="\.(\/assets\/[^"]+)"/.exec(await page.text())?.[1] as string)).toBe(200);
  for (const path of ["/../main.js", "/%2e%2e/main.js", "/assets/", "/socket"]) expect(await status(path)).toBe(404);
  expect(await status("/", { method: "POST" })).toBe(405);
  expect(await status("/", { headers: { host: "other.invalid" } })).toBe(403);

  const foreign = { origin: "http://other.invalid" };
  const attempts = [
    { token: "" },
    { token: "0".repeat(32) },
    { headers: {} },
    { headers: foreign },
    { headers: { ...foreign, host: "other.invalid" } },
  ];
  for (const attempt of attempts) expect(String(await once(connect(url, attempt), "error"))).toContain("403");
});

test("a tab that sends bad, huge or too many messages is dropped, and the game goes on", async () => {
  const { url } = await serve("gui");
  const floods: [(string | Buffer)[], number][] = [
    [["{"], 1008],
    [['{"id":1,"signal":{"type":"eval"}}'], 1008],
    [['{"room":{"width":1e9,"height":1}}'], 1008],
    [[Buffer.of(1)], 1008],
    [["x".repeat(20_000)], 1009],
    [Array(2000).fill('{"room":{"width":9,"height":9}}'), 1008],
  ];
  for (const [messages, code] of floods) {
    const { socket } = await openTab(url);
    for (const message of messages) socket.send(message);
    expect((await once(socket, "close"))[0]).toBe(code);
  }
  const { session, shown } = await openTab(url);
  await session.send({ type: "line", text: "t" });
  expect(shown()).toContain("Race: Troll");
  for (let tabs = 1; tabs < 8; tabs++) await openTab(url);
  expect(String(await once(connect(url), "error"))).toContain("503");
});
