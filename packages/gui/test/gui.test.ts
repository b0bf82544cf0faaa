import { once } from "node:events";
import { PassThrough } from "node:stream";
import { mazerunner } from "@delvekit/game-mazerunner";
import { minirogue } from "@delvekit/game-minirogue";
import { attachFrontEnds, playLocally, serveGui } from "@delvekit/gui";
import { createHost, joinSession } from "@delvekit/play";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";

test("piped lines and a tab play one game, and a signal ends it", async () => {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const listening = process.listeners("SIGHUP");
  const playing = playLocally(minirogue, { seed: "hello", input, output, sprites: { orc: "M0 0h9" } });
  const url = new URL(String((await once(output, "data"))[0]).split("\n")[0] as string);
  expect(await (await fetch(url)).text()).toContain('src="main.js"');
  expect(await (await fetch(new URL("look.json", url))).json()).toEqual({ sprites: { orc: "M0 0h9" } });

  const socket = new WebSocket(`ws://${url.host}/socket?token=${url.hash.slice(1)}`, { origin: url.origin });
  const tab = joinSession((text) => socket.send(text));
  socket.on("open", tab.greet).on("message", (data) => tab.receive(String(data)));
  await tab.ready;
  input.end("d\n");
  await expect.poll(() => tab.view().steps, { timeout: 60_000 }).toBe(1);
  await tab.send({ type: "key", key: "a" });
  expect(tab.view().steps).toBe(2);

  const closed = once(socket, "close");
  for (const hear of process.listeners("SIGHUP")) if (!listening.includes(hear)) hear("SIGHUP");
  expect((await playing).view().closed).toBe(true);
  expect([(await closed)[0], tab.view().closed]).toEqual([1000, true]);
  expect(process.listeners("SIGHUP")).toEqual(listening);
});

test("real time waits for a tab, and stops again when the last has gone", async () => {
  const output = new PassThrough();
  const host = createHost(mazerunner, { seed: 1, options: { width: 20, height: 20 } });
  await host.ready;
  const fronts = attachFrontEnds(host, { ui: "gui", output });
  onTestFinished(() =>
    host
      .close()
      .finally(() => fronts.detach())
      .finally(() => fronts.close()),
  );
  const url = new URL(String((await once(output, "data"))[0]).trim());
  const socket = new WebSocket(`ws://${url.host}/socket?token=${url.hash.slice(1)}`, { origin: url.origin });
  await once(socket, "open");
  expect(host.view()).toMatchObject({ steps: 0, dialog: { title: "PAUSED" } });
  await host.send({ type: "key", key: "p" });
  expect(host.view().ticking).toBe(true);
  socket.close();
  await expect.poll(() => host.view().dialog?.title, { timeout: 60_000 }).toBe("PAUSED");
});

test("a page that is missing is named", async () => {
  const host = createHost(minirogue, { seed: 1 });
  onTestFinished(() => host.close());
  await expect(serveGui(host, { page: "nowhere/index.html" })).rejects.toThrow("nowhere/index.html is missing");
});
