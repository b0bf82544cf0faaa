import { createRng, glimpse, startGame } from "@delvekit/core";
import { observe } from "@delvekit/core/testing";
import cc3k from "@delvekit/game-cc3k";
import mazerunner from "@delvekit/game-mazerunner";
import minirogue from "@delvekit/game-minirogue";
import rogue from "@delvekit/game-rogue";
import swingy from "@delvekit/game-swingy";
import { inspect } from "@delvekit/inspector";
import { createHost, createReloadingHost } from "@delvekit/play";
import { decodeRecording, memoryStore, openReplay, saveGame } from "@delvekit/save";
import { expect, onTestFinished, test } from "vitest";
import { arena } from "./support/arena";

const SETTINGS = { open: true, tool: "select", detail: "hooks", spawns: "", paints: "" };

/** A host under a probe, with the panel's side of the conversation. */
async function open(game = arena(), options = {}, create = createHost) {
  const store = options.store ?? memoryStore();
  const host = create(game, { seed: 1, timer: null, store, keep: "always", ...options });
  let settings = SETTINGS;
  let hear = (_report) => {};
  const probe = inspect(host, (text) => hear(JSON.parse(text)));
  onTestFinished(() => probe.close());
  await host.ready;
  /** Settings are always answered, and after all that was asked before. */
  const ask = (...requests) =>
    new Promise((resolve) => {
      hear = resolve;
      for (const request of [...requests, { type: "settings", settings }]) probe.receive(JSON.stringify(request));
    });
  const set = (changes) => {
    settings = { ...settings, ...changes };
    return ask();
  };
  const use = async (changes, ...cells) => {
    await set(changes);
    return ask({ type: "use", cells: cells.map(([x, y]) => ({ x, y })) });
  };
  const press = async (...keys) => {
    for (const key of keys) await probe.session.send({ type: "key", key });
    return ask();
  };
  await ask();
  return { host, probe, store, ask, set, use, press };
}

const words = (text) => text.map((part) => (typeof part === "string" ? part : `${part.name}#${part.entity}`)).join("");
const outline = (lines, indent = "") =>
  lines.flatMap(({ kind, name, text, result, inner }) => [
    `${indent}${[kind, name, words(text).trim(), result.length > 0 ? `-> ${words(result)}` : ""].filter(Boolean).join(" ")}`,
    ...outline(inner, `${indent} `),
  ]);
const BACK = { type: "step", by: -1 };
const FORWARD = { type: "step", by: 1 };
const FIGHT = ["ArrowRight", "ArrowRight", "ArrowRight"];

test("tells a thing's components, traits and the sum behind each stat", async () => {
  const { thing } = (await (await open()).ask()).scene;
  expect(thing.stats).toContainEqual({ name: "might", total: 3, sum: "= 1 base + 2 burly" });
  expect(thing.traits).toContainEqual({ name: "burly", from: ["heroes.hero"], hooks: ["might"] });
  expect(thing.components).toContainEqual({ name: "health", text: ["hp: 12, max: 12"] });
});

test("tells what a monster perceives, what it passed over, and what it chose", async () => {
  const { probe, press, ask } = await open();
  await probe.session.send({ type: "cell", x: 7, y: 2 });
  const { thing } = (await press("ArrowRight")).scene;
  expect([words(thing.where), words(thing.mind.state)]).toEqual(["at (6, 2)", "Hunting hero#1."]);
  expect(words(thing.components.find(({ name }) => name === "awareness").text)).toContain("foe: hero#1");
  expect(thing.mind.sees).toMatchObject([{ thing: { entity: 1 }, says: "foe, 3 away" }]);
  expect(outline(thing.mind.decided.lines).slice(0, 7)).toEqual([
    "decision behaves orc#2 -> move direction: w",
    ...["flee: passed", "getClear: passed", "attack: passed", "follow: passed", "chase: chosen"].map(
      (it) => ` note ${it}`,
    ),
    " action move orc#2 direction: w -> done",
  ]);
  const rat = (await ask({ type: "select", entity: 3 })).scene.thing;
  expect([words(rat.mind.state), rat.mind.sees, words(rat.where)]).toEqual([
    "Unaware of any foe.",
    [],
    expect.stringContaining("not perceived"),
  ]);
  expect(rat.mind.field.every(({ x }) => x >= 12)).toBe(true);
});

test("lists a turn's events, and under each the hooks that ran, in as much detail as is asked", async () => {
  const { press, set } = await open();
  const hooks = outline((await press(...FIGHT)).scene.lines).join("\n");
  expect(hooks).toMatch(/^( +)event damaged target: orc#2.*\n\1 hook sides\n\1 hook sleeping\n\1 hook senses$/m);
  expect(hooks).toContain("hook attackByBump before move by hero#1 -> instead strike target: orc#2");
  expect(hooks).toContain("value might entity: hero#1 -> 3 = 1 base + 2 burly");
  expect(hooks).not.toContain("check ");
  const events = outline((await set({ detail: "events" })).scene.lines).join("\n");
  expect([/event damaged/.test(events), /hook|silent|value/.test(events)]).toEqual([true, false]);
  expect(outline((await set({ detail: "everything" })).scene.lines).join("\n")).toContain("check hostile");
});

test("looking changes nothing, and the game still scores", async () => {
  const [looked, plain] = [await open(), createHost(arena(), { seed: 1, timer: null })];
  await looked.ask({ type: "select", entity: 2 });
  for (const key of Array(9).fill(".")) await Promise.all([looked.press(key), plain.send({ type: "key", key })]);
  expect(looked.host.game.hash()).toBe(plain.game.hash());
  expect(await looked.store.listScores("arena")).toHaveLength(1);
});

test("spawns, teleports, paints and reveals, and each edit can be stepped back over", async () => {
  const { host, use, ask } = await open();
  const hashes = [host.game.hash()];
  const edit = async (report, says) => {
    expect(await report).toMatchObject({
      said: { text: says, bad: false },
      unscored: "it was edited in the inspector",
    });
    hashes.push(host.game.hash());
    return host.game.world;
  };
  let world = await edit(use({ tool: "spawn", spawns: "monsters.orc" }, [4, 1]), "Spawned orc at (4, 1).");
  expect(world.kindOf(world.occupant({ x: 4, y: 1 })).id).toBe("orc");
  world = await edit(use({ tool: "teleport" }, [9, 3]), "Teleported orc to (9, 3).");
  expect(world.positionOf(4)).toEqual({ x: 9, y: 3 });
  world = await edit(
    use({ tool: "paint", paints: "terrain.wall" }, [3, 1], [3, 2], [2, 2]),
    "Painted wall on 2 cells.",
  );
  expect([world.terrainAt({ x: 3, y: 2 }).id, world.terrainAt({ x: 2, y: 2 }).id, world.perceives(2)]).toEqual([
    "wall",
    "floor",
    false,
  ]);
  expect(glimpse(world, { x: 17, y: 2 }).ground).toBeUndefined();
  world = await edit(ask({ type: "reveal" }), "Revealed the map.");
  expect(glimpse(world, { x: 17, y: 2 }).ground.id).toBe("floor");
  for (const at of [3, 2, 1, 0]) expect([(await ask(BACK)).scene.at, host.game.hash()]).toEqual([at, hashes[at]]);
  expect((await ask(FORWARD)).scene.cause).toEqual(["Spawned orc at (4, 1)."]);
  expect([(await ask({ type: "go", to: 99 })).scene.at, host.game.hash()]).toEqual([4, hashes[4]]);
});

test.each([
  [{ tool: "spawn" }, [0, 0], "No room at (0, 0): wall is solid."],
  [{ tool: "teleport" }, [7, 2], "No room at (7, 2): orc is there."],
  [{ tool: "teleport" }, [70, 2], "(70, 2) is off the map."],
  [{ tool: "teleport" }, [1, 1], "A rule threw, so nothing changed: the floor gave way"],
  [{ tool: "paint", paints: "terrain.wall" }, [2, 2], "wall cannot go under a creature, or off the map."],
])("an edit that cannot be made says why, and marks nothing: %j at %j", async (tool, cell, text) => {
  const { host, use } = await open();
  const before = host.game.hash();
  expect((await use(tool, cell)).said).toEqual({ text, bad: true });
  expect([host.game.hash(), host.run.unscored]).toEqual([before, undefined]);
});

test("an edited game is never scored, also after it has been stored and resumed, and its recording plays", async () => {
  const { host, store, ask, press } = await open();
  await press(".");
  await ask({ type: "reveal" });
  await press(".");
  await host.close();
  const resumed = await open(arena(), { store, resume: { slot: host.slot } });
  expect(resumed.host.game.hash()).toBe(host.game.hash());
  await resumed.press(...Array(7).fill("."));
  expect(resumed.host.game.ending.outcome).toBe("died");
  expect(resumed.host.view().notice).toBe("This score is not kept: it was edited in the inspector.");
  expect(await store.listScores("arena")).toEqual([]);
  const replay = openReplay(arena().ruleset, decodeRecording(resumed.host.recording()));
  replay.seek(replay.length);
  expect(replay.game.hash()).toBe(resumed.host.game.hash());
});

test("steps back from a death, with the messages of then, and a move from there drops what came after", async () => {
  const { host, store, ask, press } = await open();
  while (!host.game.ending) await press(".");
  const { last } = (await ask()).scene;
  const told = () => host.view().log.messages.map(({ text }) => text);
  const [death, all] = [host.game.hash(), told()];
  expect((await ask({ type: "reveal" })).said.text).toBe("The game is over. Step back first.");
  expect((await ask(BACK)).scene).toMatchObject({ at: last - 1, last, time: "turns" });
  expect([host.view().dialog, told().join() === all.join()]).toEqual([null, false]);
  await ask(FORWARD);
  expect([host.game.hash(), host.run.ended, told()]).toEqual([death, true, all.slice(1)]);
  await ask({ type: "go", to: 2 });
  expect((await press("ArrowUp")).scene).toMatchObject({ at: 3, last: 3, cause: ["move ", "direction: n"] });
  while (!host.game.ending) await press(".");
  // Only the first death, which came before any edit.
  expect(await store.listScores("arena")).toHaveLength(1);
});

test("after a rule has thrown, shows the hook that did, and the past can still be read", async () => {
  const { host, ask, press } = await open();
  await press("ArrowLeft", "ArrowUp");
  await expect(host.closed).rejects.toThrow("the floor gave way");
  const { scene } = await ask();
  expect(
    outline(scene.lines)
      .slice(-2)
      .map((line) => line.trim()),
  ).toEqual(["hook rot", "error the floor gave way"]);
  expect((await ask(BACK, BACK)).scene).toMatchObject({ at: 0, cell: { x: 2, y: 2 } });
});

test("a game that was saved under other rules is traced from where the panel found it", async () => {
  const before = await open(arena({ orcHp: 50 }));
  await before.press("ArrowRight", "ArrowRight");
  const { host, ask, press } = await open(arena(), { resume: { save: before.host.save() } });
  const hash = host.game.hash();
  const { scene } = await press("ArrowRight");
  expect([scene.at, outline(scene.lines).join()]).toEqual([1, expect.stringMatching(/damaged target: orc#2.*hp: 4\d/)]);
  expect([(await ask(BACK, BACK)).scene.at, host.game.hash()]).toEqual([0, hash]);
});

test("under a reloading host, a step back from a rule that threw plays on, and a reload keeps the selection", async () => {
  const { host, ask, press } = await open(arena(), {}, createReloadingHost);
  await press("ArrowLeft", "ArrowUp");
  expect((await ask({ type: "select", entity: 2 })).scene).toMatchObject({ at: 2, time: "over" });
  await ask(BACK);
  expect((await press("ArrowDown")).scene).toMatchObject({ at: 2, last: 2, time: "turns" });
  await host.reload(() => arena({ orcHp: 5 }));
  const { row } = (await ask()).scene.thing;
  expect([host.game.world.positionOf(1), row]).toEqual([
    { x: 1, y: 3 },
    expect.arrayContaining([{ name: "hp", text: ["5"] }]),
  ]);
});

test("in real time, stepping past the end plays one tick and waits", async () => {
  const save = saveGame(startGame(mazerunner.ruleset, { seed: 1 }));
  const { host, probe, ask } = await open(mazerunner, { resume: { save }, timer: undefined });
  expect((await ask(FORWARD, FORWARD, FORWARD, BACK)).scene).toMatchObject({ at: 2, last: 3, time: "paused" });
  expect(host.game.world.turn).toBe(3);
  // The pause does not cover the map.
  expect([host, probe.session].map((it) => it.view().dialog.style)).toEqual(["box", "line"]);
});

test("a click is the game's while the panel is closed or set to play, and a closed panel is told of no scene", async () => {
  const { host, probe, set } = await open();
  expect(probe.session.view()).toBe(probe.session.view());
  expect(probe.session.view().map.highlights.at(-1).cells).toEqual([{ x: 2, y: 2 }]);
  await set({ tool: "play" });
  await probe.session.send({ type: "cell", x: 2, y: 1 });
  expect([await set({ tool: "select", open: false }), probe.session.view()]).toEqual([{}, host.view()]);
  await probe.session.send({ type: "cell", x: 2, y: 2 });
  expect(host.game.steps).toBe(2);
});

test.each(["", "null", "{", '{"type":"go","to":-1}', '{"type":"use","cells":[]}'])(
  "refuses the message %j",
  async (text) => {
    expect((await open()).probe.receive(text)).toBe(false);
  },
);

const RECIPES = Object.values(import.meta.glob("../../../examples/recipes/*.ts", { eager: true, import: "default" }));

test.each([cc3k, minirogue, swingy, mazerunner, rogue, ...RECIPES])(
  "$title plays the same when observed, and can be read",
  async (game) => {
    const plain = startGame(game.ruleset, { seed: 3 });
    const kinds = new Set();
    const observed = observe(plain, (call, run) => kinds.add(call.kind) && run());
    const rng = createRng("inputs");
    for (let step = 0; step < 60 && !plain.ending; step++) {
      const input = rng.pick(plain.inputs());
      expect(observed.step(input)).toEqual(plain.step(input));
    }
    expect([observed.hash(), [...kinds]]).toEqual([plain.hash(), expect.arrayContaining(["action", "event", "hook"])]);
    // No other game has an observer's methods, and so none pays for them.
    expect(["emit", "hooksFor", "note"].filter((name) => Object.hasOwn(observed.fork().world, name))).toEqual([]);
    const { ask } = await open(game, { resume: { save: saveGame(startGame(game.ruleset, { seed: 3 })) } });
    for (const { entity } of (await ask()).scene.things.slice(0, 4))
      expect((await ask({ type: "select", entity })).scene.thing.entity).toBe(entity);
  },
);
