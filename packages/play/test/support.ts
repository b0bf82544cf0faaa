import {
  action,
  Damaged,
  DelvekitError,
  damage,
  defineRuleset,
  done,
  event,
  interrupt,
  kinds,
  Move,
  Moved,
  movement,
  on,
  option,
  perform,
  question,
  rounds,
  terrain,
  Wait,
} from "@delvekit/core";
import { ARROWS, bind, bindDirections, createHost, defineGame, joinKeys, tell, WASD } from "@delvekit/play";
import * as v from "valibot";

const ground = terrain({ rows: { floor: { glyph: "." } } });
const heroes = kinds("heroes", { category: "player", rows: { hero: { glyph: "@", hp: 2 } } });
const Motto = option("motto", v.string(), { default: "" });
export const Shouted = event("shouted");
const Riddle = question("riddleOfTheDoor", {
  kind: "choice",
  limits: () => ({ choices: ["push", "pull"] }),
  answered: (world, answer) => world.emit(Shouted, { words: [answer] }),
  cancelled: (world) => world.charge(0),
});
const does = (name, work, fields) =>
  perform(action(name, fields), (world, actor, args) => {
    work(world, actor, args);
    return done();
  });

/** A 20 x 5 field with a tripwire at x = 10, and whatever presentation a test lays over the plain one. */
export function field(presentation = {}, clock = rounds()) {
  const ruleset = defineRuleset({
    id: "field",
    version: 1,
    clock,
    content: [ground, heroes],
    rules: [
      movement({ ways: 4 }),
      [Motto, Riddle],
      on(Moved, (world, { to }) => to.x === 10 && interrupt(world)),
      does("shout", (world, _actor, { words }) => world.emit(Shouted, { words }), { words: v.array(v.string()) }),
      does("knock", (world) => world.ask(Riddle, undefined)),
      does("trip", (world, actor) => damage(world, actor, 1, { cause: "a rake" })),
      does("crash", () => JSON.parse("{")),
    ],
    player: (world) => world.spawn(heroes, "hero"),
    score: (world) => world.positionOf(world.player).x,
    levels: {
      build(world) {
        world.setMap({ width: 20, height: 5, tiles: new Uint8Array(100), palette: ["floor"] });
        world.place(world.player, { x: 1, y: 2 });
      },
    },
  });
  const directions = joinKeys(WASD, ARROWS);
  const bindings = [
    presentation.bindings ?? [],
    bindDirections("Walk", directions, (direction) => Move({ direction }), { repeats: "command" }),
    bind("Wait", ".", Wait(), { keepsLog: true }),
    bind("Leap", presentation.controls?.typed ? "leap" : "l", async (ui) => Move({ direction: await ui.direction() })),
    bind("Shout", "h", { do: "shout", words: ["one", "two", "three"] }),
    bind("Knock", "k", { do: "knock" }),
    bind("Trip", "t", { do: "trip" }),
    bind("Crash", "!", { do: "crash" }, { hidden: true }),
    bind("Restart", "r", (ui) => ui.restart()),
    bind("Quit", "q", (ui) => ui.leave()),
  ];
  return defineGame({
    title: "Field",
    about: "A test.",
    ruleset,
    presentation: {
      panels: ({ world }) => [{ side: "bottom", rows: [[{ label: "Turn", text: String(world.turn) }]] }],
      messages: [
        tell(Shouted, ({ words }) => words),
        tell(Damaged, ({ target }, t) => `${t.does(target, "are")} hurt.`),
      ],
      ...presentation,
      controls: { bindings, directions, unknown: (key) => `what is ${key}?`, ...presentation.controls },
    },
  });
}

export async function hosted(definition, options = {}) {
  const host = createHost(definition, { seed: 1, timer: null, ...options });
  await host.ready;
  return Object.assign(host, {
    async keys(...keys) {
      for (const key of keys) await host.send({ type: "key", key });
    },
    async lines(...lines) {
      for (const text of lines) await host.send({ type: "line", text });
    },
    x: () => host.view().map.focus.x,
    said() {
      const { messages, current } = host.view().log;
      return messages.slice(messages.length - current).map(({ text }) => text);
    },
  });
}

/** A clock that moves only when told to. `pass` lets time flow; `jump` skips it, as a suspend does. */
export function fakeTimer() {
  let now = 0;
  const timeouts = new Set();
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    now: () => now,
    after(ms, callback) {
      const timeout = { at: now + ms, callback };
      timeouts.add(timeout);
      return () => timeouts.delete(timeout);
    },
    jump(ms) {
      now += ms;
    },
    async pass(ms) {
      for (const end = now + ms; now < end; ) {
        now += 5;
        for (const timeout of [...timeouts]) if (timeout.at <= now && timeouts.delete(timeout)) timeout.callback();
        await settle();
      }
    },
  };
}

/**
 * One holder's line to a store. With `fault`, calls are refused, or take effect and then `"lie"` that they failed.
 * After `fuse` more calls, or `kill`, the holder is as good as dead: nothing more reaches the store.
 */
export function unreliable(inner) {
  let pending = 0;
  const pass = (methods) =>
    Object.fromEntries(
      Object.entries(methods).map(([name, method]) => [
        name,
        async (...args) => {
          if (line.fuse-- <= 0 || line.fault === "refuse") throw new DelvekitError("the disk is full");
          pending++;
          const result = await method(...args).finally(() => pending--);
          if (line.fault === "lie" && /^(write|add|remove)/.test(name)) throw new DelvekitError("the line is down");
          return result;
        },
      ]),
    );
  const line = {
    fault: undefined,
    fuse: Infinity,
    store: { ...pass(inner), runStore: inner.runStore && pass(inner.runStore) },
    async quiet() {
      do await new Promise((resolve) => (pending > 0 ? setTimeout(resolve) : setImmediate(resolve)));
      while (pending > 0);
    },
    async kill() {
      line.fuse = 0;
      await line.quiet();
      await inner.close();
    },
  };
  return line;
}

/** The key for each step of a walk that never ends. */
export const stride = (step) => "dhsa.w"[step % 6];
