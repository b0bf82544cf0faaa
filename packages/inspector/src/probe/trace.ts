import {
  type Command,
  Deciding,
  type Entity,
  explain,
  type Game,
  type Outcome,
  reasonOf,
  type WorldView,
} from "@delvekit/core";
import { type ObservedCall, observe } from "@delvekit/core/testing";
import type { Line, Settings, Text } from "../protocol";
import { linkTo, textOf } from "./text";

/** More than anyone reads. A step of a level with hundreds of monsters has more. */
const MAX_LINES = 3000;

/** All that the rules did in one step. */
export interface Trace {
  /** The turn in which it began. */
  readonly turn: number;
  readonly lines: Line[];
  readonly omitted: number;
}

export function commandText(world: WorldView, { do: name, ...args }: Command): Text {
  const rest = textOf(world, { ...args }, world.ruleset.actions.get(name)?.schema);
  return rest.length > 0 ? [`${name} `, ...rest] : [name];
}

function outcomeText(world: WorldView, outcome: Outcome): Text {
  if (outcome.kind === "instead") return ["instead ", ...commandText(world, outcome.command)];
  if (outcome.kind === "refused") return [`refused: ${outcome.why}`];
  return [outcome.cost === 1 ? "done" : `done, cost ${outcome.cost}`];
}

function heading(world: WorldView, call: ObservedCall): Pick<Line, "kind" | "name" | "text" | "about"> {
  switch (call.kind) {
    case "note":
      return { kind: "note", name: call.text, text: [], about: [] };
    case "hook": {
      const { owner, source, on, data } = call;
      const { actor } = data as { actor: Entity };
      const bearer = source ? ["of ", linkTo(world, source), " "] : [];
      // An intercept has no line above it to say what it is about, since it runs before the action.
      if (on.type !== "action") return { kind: "hook", name: owner, text: bearer, about: source ? [source] : [] };
      const text = [...bearer, `before ${on.name} by `, linkTo(world, actor)];
      return { kind: "hook", name: owner, text, about: [actor, source] };
    }
    case "decision":
      return { kind: "decision", name: call.owner, text: [linkTo(world, call.actor)], about: [call.actor] };
    case "action": {
      const { do: name, ...args } = call.command;
      const text = [linkTo(world, call.actor), " ", ...textOf(world, args, call.token.schema)];
      return { kind: "action", name, text, about: [call.actor] };
    }
    default: {
      const { name, roles } = call.token;
      const about = roles.map((role) => Object(call.data)[role]).filter((it): it is Entity => Number.isInteger(it));
      const kind = call.kind === "event" && call.token.silent ? "silent" : call.kind;
      return { kind, name, text: textOf(world, call.data, roles), about };
    }
  }
}

function resultOf(world: WorldView, call: ObservedCall, result: unknown): Text {
  switch (call.kind) {
    case "action":
      return outcomeText(world, result as Outcome);
    case "decision":
      return result ? commandText(world, result as Command) : ["passes"];
    case "value":
      return [explain(world, call.token, call.data, call.base).text];
    case "check":
      return [String(result)];
    case "hook":
      // What a reaction happens to return means nothing.
      if (result === undefined || call.on.type === "event") return [];
      return call.on.type === "action" ? outcomeText(world, result as Outcome) : [String(result)];
    default:
      return [];
  }
}

/** Builds the tree of one step's calls. */
class Tracer {
  world!: WorldView;
  readonly lines: Line[] = [];
  omitted = 0;
  threw = false;
  private into = this.lines;
  private kept = 0;
  /** Set while the tracer itself asks the rules. */
  private asking = false;

  constructor(private readonly detail: Settings["detail"]) {}

  readonly observer = <T>(call: ObservedCall, run: () => T): T => {
    if (this.asking) return run();
    const { world } = this;
    const outer = this.into;
    const isQuery = call.kind === "value" || call.kind === "check";
    // A thing may be gone afterwards. A query changes nothing, and most are dropped, so those are put into words late.
    const head = isQuery ? undefined : heading(world, call);
    const inner: Line[] = [];
    const add = (result: Text): void =>
      this.add(outer, { ...(head ?? heading(world, call)), result, times: 1, inner }, isQuery);
    this.into = inner;
    try {
      const result = run();
      this.asking = true;
      if (this.shows(call, result, inner)) {
        if (call.kind === "value") inner.length = 0;
        add(resultOf(world, call, result));
      } else if (!isQuery) outer.push(...inner);
      return result;
    } catch (error) {
      this.fail(error, inner);
      add([]);
      throw error;
    } finally {
      [this.into, this.asking] = [outer, false];
    }
  };

  /** Notes an error once, where it was thrown. */
  fail(error: unknown, into = this.lines): void {
    if (!this.threw)
      into.push({ kind: "error", name: reasonOf(error), text: [], result: [], times: 1, about: [], inner: [] });
    this.threw = true;
  }

  private shows(call: ObservedCall, result: unknown, inner: readonly Line[]): boolean {
    const { detail } = this;
    if (call.kind === "hook") {
      const acts = call.on.type === "event" || call.on.type === "action";
      // A modifier or a ruling that passes has had no say.
      return detail !== "events" && (acts || (call.on.type !== "query" && result !== undefined));
    }
    if (detail === "everything") return true;
    if (call.kind === "event") return !call.token.silent || (detail === "hooks" && inner.length > 0);
    if (call.kind === "value") return inner.some(({ kind, result }) => kind === "hook" && result[0] !== "0");
    return call.kind !== "check";
  }

  private add(into: Line[], line: Line, folds: boolean): void {
    const { kind, name, result, about } = line;
    const like = (other: Line): boolean =>
      other.kind === kind && other.name === name && other.result[0] === result[0] && other.about[0] === about[0];
    const first = folds && !this.threw ? into.find(like) : undefined;
    if (first) first.times++;
    else into.push(line);
  }

  /** The lines up to the limit, in reading order. The way to an error is always kept. */
  cut(lines: Line[]): Line[] {
    return lines.flatMap((line, i) => {
      const within = this.kept++ < MAX_LINES || (this.threw && i === lines.length - 1);
      const inner = this.cut(line.inner);
      if (!within) this.omitted++;
      return within ? [{ ...line, inner }] : [];
    });
  }
}

/** Gathers all that a monster does in its turn under its decision, so that a turn reads as one line for each. */
function byActor(lines: readonly Line[]): Line[] {
  const gathered: Line[] = [];
  for (const line of lines) {
    const last = gathered.at(-1);
    const same = last !== undefined && line.about.length > 0 && last.about[0] === line.about[0];
    if (same && line.kind === "decision" && last.name === Deciding.name)
      gathered[gathered.length - 1] = { ...line, inner: [last, ...line.inner] };
    else if (same && last.kind === "decision" && line.kind !== "decision" && line.name !== Deciding.name)
      last.inner.push(line);
    else gathered.push(line);
  }
  return gathered;
}

/** Has a copy of a game go through a change, and tells what its rules did. If one throws, the last line says so. */
export function trace(before: Game, change: (copy: Game) => void, detail: Settings["detail"]): Trace {
  const tracer = new Tracer(detail);
  const copy = observe(before, tracer.observer);
  tracer.world = copy.world;
  try {
    change(copy);
  } catch (error) {
    tracer.fail(error);
  }
  const lines = tracer.cut(byActor(tracer.lines));
  return { turn: before.world.turn, lines, omitted: tracer.omitted };
}
