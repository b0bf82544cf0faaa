import {
  checkData,
  DelvekitError,
  didYouMean,
  eventsOf,
  type Game,
  type GameEvent,
  glimpse,
  Health,
  type Input,
  integer,
  type Problem,
  Rejected,
  type Schema,
  startGame,
} from "@delvekit/core";
import { type GameDefinition, sceneOf } from "@delvekit/play";
import { printableJson } from "@delvekit/save";
import * as v from "valibot";
import { belongingsOf, eventsAsSeen } from "./bots/senses";
import { describeError } from "./bulk/run";

/** Far above any real request; options can hold a layout. */
export const MAX_AGENT_LINE = 1_000_000;

const common = { op: v.string(), id: v.optional(v.union([v.pipe(v.string(), v.maxLength(200)), v.number()])) };
const observe = v.optional(v.boolean(), true);
const bare = v.strictObject(common);

const REQUESTS = {
  reset: v.strictObject({
    ...common,
    seed: v.union([v.pipe(v.string(), v.maxLength(200)), v.number()]),
    options: v.optional(v.record(v.string(), v.unknown())),
    observe,
  }),
  step: v.strictObject({ ...common, input: v.optional(v.unknown()), index: v.optional(integer(0)), observe }),
  observe: bare,
  inputs: bare,
  score: bare,
  done: bare,
};

function read<T>(schema: Schema<T>, request: unknown): T {
  const problems: Problem[] = [];
  const checked = checkData(schema, request, [], problems);
  if (checked === undefined) throw new DelvekitError(problems.slice(0, 5));
  return checked;
}

function parse(line: string): Record<string, unknown> {
  if (line.length > MAX_AGENT_LINE) throw new DelvekitError(`a line may have at most ${MAX_AGENT_LINE} characters`);
  let request: unknown;
  try {
    request = JSON.parse(line.trim());
  } catch (error) {
    throw new DelvekitError(`this line is not JSON: ${describeError(error)}`);
  }
  if (typeof request !== "object" || request === null || Array.isArray(request))
    throw new DelvekitError('a request is an object such as {"op": "reset", "seed": 1}');
  return request as Record<string, unknown>;
}

/** What the player perceives or remembers, and the figures that the screen shows. */
function observationOf({ presentation }: GameDefinition, game: Game): object {
  const { world } = game;
  const { width, height, depth } = world.level;
  const things: object[] = [];
  const rows = Array.from({ length: height }, (_, y) => {
    let row = "";
    for (let x = 0; x < width; x++) {
      const { ground, thing, entity = null } = glimpse(world, { x, y });
      if (thing) things.push({ entity, kind: thing.key, category: thing.category, x, y });
      row += (thing ?? ground)?.row.glyph ?? "\u00a0";
    }
    return row;
  });
  const panels = presentation.panels(sceneOf(game, presentation.settings ?? {}));
  const figures = panels.flatMap(({ hint, rows }) => (hint ? [] : rows.flat()));
  const { hp = null, max: maxHp = null } = world.get(world.player, Health) ?? {};
  return {
    turn: world.turn,
    depth,
    awaiting: game.awaiting,
    prompt: game.prompt ?? null,
    player: { entity: world.player, ...world.positionOf(world.player), hp, maxHp },
    status: figures.map(({ label = "", text }) => `${label} ${text}`.trim()),
    pack: belongingsOf(game).map(({ entity, looks, equipped }) => ({ entity, kind: looks.key, equipped })),
    things,
    rows,
  };
}

function standing({ score, ending }: Game): object {
  return { score, done: ending !== null, ending };
}

/**
 * Plays a game over JSON Lines: the function takes one line and returns one line of reply, without its line break.
 * It never throws. A bad line gets `{"ok": false, "error": …}` and changes nothing.
 */
export function createAgent(definition: GameDefinition): (line: string) => string {
  let current: Game | undefined;
  const outlook = (game: Game, observes: boolean): object => ({
    ...standing(game),
    inputs: game.inputs(),
    observation: observes ? observationOf(definition, game) : undefined,
  });
  const step = (game: Game, request: unknown): object => {
    const { input, index, observe } = read(REQUESTS.step, request);
    if (game.ending) throw new DelvekitError("the game is over: reset to play another");
    if ((input === undefined) === (index === undefined))
      throw new DelvekitError('a step has either "input" or "index"');
    const chosen = index === undefined ? input : game.inputs()[index];
    if (chosen === undefined) throw new DelvekitError(`index: must be below ${game.inputs().length}, but is ${index}`);
    const before = game.score;
    // A game in which a rule threw cannot go on.
    current = undefined;
    const events: GameEvent[] = game.step(chosen as Input);
    current = game;
    const [rejection] = eventsOf(events, Rejected);
    if (rejection) throw new DelvekitError(rejection.reason);
    return { reward: game.score - before, events: eventsAsSeen(events), ...outlook(game, observe) };
  };
  const serve = (request: Record<string, unknown>): object => {
    const op = typeof request.op === "string" ? request.op : "";
    const ops = Object.keys(REQUESTS);
    if (!ops.includes(op)) throw new DelvekitError(`op: expected one of ${ops.join(", ")}${didYouMean(op, ops)}`);
    if (op === "reset") {
      const { seed, options, observe } = read(REQUESTS.reset, request);
      current = startGame(definition.ruleset, { seed, options });
      return outlook(current, observe);
    }
    if (!current) throw new DelvekitError('no game is in progress: send {"op": "reset", "seed": 1} first');
    if (op === "step") return step(current, request);
    read(bare, request);
    if (op === "observe") return { observation: observationOf(definition, current) };
    return op === "inputs" ? { inputs: current.inputs() } : standing(current);
  };
  return (line) => {
    let id: unknown;
    try {
      const request = parse(line);
      id = v.is(common.id, request.id) ? request.id : undefined;
      return printableJson({ ok: true, id, ...serve(request) });
    } catch (error) {
      const cause = error instanceof DelvekitError ? "" : "the game threw: ";
      return printableJson({ ok: false, id, error: cause + describeError(error) });
    }
  };
}
