import mazerunner from "@delvekit/game-mazerunner";
import { createHost, joinSession, type Session, serveSession } from "@delvekit/play";
import { expect, test } from "vitest";

function rethrow(error: unknown): never {
  throw error;
}

async function link(host: Session) {
  const served = serveSession(host, (text) => remote.receive(text), rethrow);
  const remote = joinSession((text) => expect(served.receive(text)).toBe(true));
  remote.greet();
  await remote.ready;
  return { served, remote };
}

async function inMaze(size: number) {
  const host = createHost(mazerunner, { seed: 1, timer: null });
  await host.send({ type: "line", text: `${size} ${size}` });
  return host;
}

const glyphs = ({ map }: ReturnType<Session["view"]>) => map?.cells.map((index) => map.palette[index]);

test.each([20, 100])("a remote view of a maze of %i is the host's, in the room that was asked for", async (size) => {
  const host = await inMaze(size);
  const { remote } = await link(host);
  const room = { width: 90, height: 11 };
  remote.view(room);
  await remote.send({ type: "line", text: "d" });
  expect(remote.view(room).steps).toBe(1);
  expect(remote.view(room).map).toMatchObject({
    width: Math.min(90, 2 * size + 1),
    height: 11,
    y: host.view(room).map?.y,
  });
  expect(glyphs(remote.view(room))).toEqual(glyphs(host.view(room)));
});

test("changes gather into one view while the channel is busy", async () => {
  const host = await inMaze(20);
  const sent: number[] = [];
  const { promise, resolve } = gate();
  const served = serveSession(host, (text) => promise.then(() => void sent.push(JSON.parse(text).view.steps)), rethrow);
  served.receive('{"room":{"width":5,"height":5}}');
  await Promise.resolve();
  for (let tick = 0; tick < 10; tick++) await host.send({ type: "line", text: "" });
  resolve();
  await served.close();
  expect(sent).toEqual([0, 10]);
});

function gate() {
  let resolve = () => {};
  const promise = new Promise<void>((open) => {
    resolve = open;
  });
  return { promise, resolve };
}

test("a new connection gives up the signals that the old one left unanswered", async () => {
  const remote = joinSession(() => undefined);
  const pending = remote.send({ type: "pause" });
  remote.greet();
  await expect(pending).resolves.toBeUndefined();
});

test("anything that is not the protocol is refused, and changes nothing", async () => {
  const host = await inMaze(20);
  const { served } = await link(host);
  const texts = [
    "",
    "null",
    "[]",
    '{"room":{"width":0,"height":5}}',
    '{"signal":{"type":"line","text":"d"}}',
    '{"id":1,"signal":{}}',
  ];
  expect(texts.filter((text) => served.receive(text))).toEqual([]);
  expect(host.view().steps).toBe(0);
});
