import {
  type Command,
  type Component,
  type Game,
  gaitOf,
  type Input,
  type Level,
  levelKey,
  type Prompt,
  type Rng,
  type Slice,
} from "@delvekit/core";
import type { Bot } from "@delvekit/play";
import { type Sighting, Surveyor } from "./chart";
import { type Gait, type Legs, Walker } from "./legs";
import { type Senses, sense } from "./senses";

/** One thing that a bot knows how to do. It gives a command, or passes. In real time it may give several for one tick. */
export type Tactic = (senses: Senses, legs: Legs) => Command | readonly Command[] | undefined;

/** Picks the answer to a question from the `open` ones. Undefined cancels it, or leaves it to chance if it cannot be. */
export type Answerer = (senses: Senses, open: readonly unknown[]) => unknown;

/** A bot, as its author writes it. */
export interface BotDefinition {
  readonly about: string;
  /** How the player walks, where that is not as the game's `movement` says. */
  readonly moves?: Gait;
  /** Things that it never walks over on the way to something else. Solid ones never; traps too, unless given. */
  avoids?(thing: Sighting, senses: Senses): boolean;
  /** Whether it asks `CanPass` and `Reluctance` of each cell that it sees, to keep out of fire and the like. It is slower. */
  readonly wary?: boolean;
  /** Whether a creature that was never seen to move stays on its chart, and is left in peace by `goTo`. */
  readonly sleepers?: boolean;
  /**
   * The state that the screen shows: slices, such as a gauge of fuel, and components of things, such as their health.
   * The bot can read no other slices, and `imagine` copies nothing else.
   */
  readonly shown?: readonly (Slice<unknown> | Component)[];
  /** Its tactics for one game, most urgent first. The first that does not pass decides. If all pass, it steps at random. */
  tactics(): readonly Tactic[];
  /** By the name of the question. */
  readonly answers?: Readonly<Record<string, Answerer>>;
}

export function firstOf(tactics: readonly Tactic[]): Tactic {
  return (senses, legs) => {
    for (const tactic of tactics) {
      const chosen = tactic(senses, legs);
      if (chosen) return chosen;
    }
    return undefined;
  };
}

function pickInput(inputs: readonly Input[], rng: Rng): Input {
  if (inputs.length === 0) throw new Error("the game is not over, but offers no input");
  return rng.pick(inputs);
}

function answer(senses: Senses, prompt: Prompt, answerer: Answerer | undefined): Input {
  const inputs = senses.inputs();
  const open = inputs.flatMap((input) => ("value" in input ? [input.value] : []));
  const value = answerer?.(senses, open);
  if (value !== undefined) return { do: "answer", prompt: prompt.id, value };
  return prompt.cancellable ? { do: "cancel", prompt: prompt.id } : pickInput(inputs, senses.rng);
}

/** Any step, since another input might be one that throws the game away. */
function stumble({ inputs, rng }: Senses): Input {
  const all = inputs();
  const steps = all.filter((input) => verbOf(input) === "move");
  return pickInput(steps.length > 0 ? steps : all, rng);
}

/** After this many inputs that take no time, the tactics are insisting on something that the game refuses. */
const PATIENCE = 12;

/** Makes a bot whose code is given only its senses, and never the world. */
export function defineBot({
  about,
  moves = {},
  avoids,
  wary,
  sleepers,
  shown = [],
  tactics,
  answers = {},
}: BotDefinition): Bot {
  const play: Bot["play"] = (game, rng) => {
    const plan = tactics();
    const { ways, cutCorners } = gaitOf(game.ruleset);
    const legs = new Walker(
      { ways, corners: cutCorners ? "squeeze" : "avoid", ...moves },
      avoids ?? (({ looks }) => looks.category === "trap"),
    );
    let [level, chart]: [Level, Surveyor] = [game.world.level, new Surveyor(game.world.level, wary, sleepers)];
    const kept = new Map<string, Surveyor>();
    let [step, turn, stalled] = [-1, 0, 0];
    return (events) => {
      step++;
      const { world, awaiting } = game;
      if (world.level !== level) {
        if (game.ruleset.definition.levels.keep) kept.set(levelKey(level), chart);
        [level, chart] = [world.level, kept.get(levelKey(world.level)) ?? new Surveyor(world.level, wary, sleepers)];
      }
      const seen = chart.update(world);
      if (awaiting === "continue") return { do: "continue" };
      const senses = sense(game, { rng, step, chart, seen, events, shown });
      const { prompt } = senses;
      legs.begin(senses);
      if (prompt)
        return answer(senses, prompt, Object.hasOwn(answers, prompt.question) ? answers[prompt.question] : undefined);
      [turn, stalled] = [world.turn, world.turn === turn ? stalled + 1 : 0];
      for (const tactic of stalled < PATIENCE ? plan : []) {
        const chosen = tactic(senses, legs);
        if (!chosen) continue;
        const actions = Array.isArray(chosen) ? chosen : [chosen];
        if (awaiting === "tick") return { do: "tick", actions };
        if (actions[0]) return actions[0];
      }
      return stumble(senses);
    };
  };
  return { about, play };
}

/** The name of what an input does, so that an action with many arguments is not picked more often than another. */
function verbOf(input: Input): string {
  return ((input as { actions?: Command[] }).actions?.[0] ?? input).do;
}

/** One of the inputs on offer: half the time any of them, and otherwise a verb first. Ticks may get two actions. */
export function randomInput(game: Game, rng: Rng): Input {
  const inputs = game.inputs();
  const verb = rng.chance(50) && inputs.length > 0 ? rng.pick([...new Set(inputs.map(verbOf))]) : undefined;
  const input = pickInput(verb ? inputs.filter((other) => verbOf(other) === verb) : inputs, rng);
  if (input.do !== "tick" || !rng.chance(25)) return input;
  return {
    do: "tick",
    actions: [input, rng.pick(inputs)].flatMap((tick) => (tick as { actions?: Command[] }).actions ?? []),
  };
}

/** Plays any game, by picking among the inputs that it offers. */
export const randomBot: Bot = {
  about: "Picks among the available inputs at random",
  play: (game, rng) => () => randomInput(game, rng),
};
