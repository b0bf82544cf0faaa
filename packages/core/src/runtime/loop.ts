import type { Command } from "../declare/actions";
import { engine } from "../declare/engine";
import type { Prompt, Question } from "../declare/questions";
import { isHelpless } from "../nouns/statuses";
import { copyPlain } from "../plain";
import { checkAnswer, checkCommand, type Input, MAX_TICK_ACTIONS } from "./inputs";
import type { Entry, Runtime } from "./runtime";
import { AwaitAction, AwaitTick, act, conclude, loseTurn, Ready } from "./turn";

/** An input was malformed, stale or out of place, and changed nothing. */
export const Rejected = engine.event<{ reason: string }>("rejected");

/** The sort of input that a game needs next. `"continue"` is a turn that is lost, or spent on an activity. */
export type Awaiting = "action" | "answer" | "continue" | "tick" | "nothing";

/** Past this many tasks in one step, the player will never be asked again. */
const MAX_TASKS = 1_000_000;

/** Runs the agenda until it needs an input or the game ends. */
export function advance(world: Runtime): void {
  const { agenda, scheduled } = world;
  const { phases } = world.ruleset.definition.clock;
  for (let tasks = 0; tasks < MAX_TASKS; tasks++) {
    world.settle();
    while (scheduled.length > 0) agenda.push(scheduled.pop() as Entry);
    if (world.ending) {
      agenda.length = 0;
      return;
    }
    const top = agenda[agenda.length - 1];
    if (!top) {
      world.turn++;
      world.turnEnded = false;
      if (world.tick.length > 0) world.tick = [];
      for (let i = phases.length - 1; i >= 0; i--) agenda.push({ token: phases[i] as Entry["token"], args: undefined });
      continue;
    }
    const { token, args } = top;
    if (token.type === "question") return;
    const skipped = token.isPhase && world.turnEnded;
    if (!skipped && (token.slot === AwaitAction.slot || token.slot === AwaitTick.slot)) return;
    agenda.pop();
    if (!skipped) token.run(world, args);
  }
  throw new Error(
    `${world.ruleset.id} ran ${MAX_TASKS} tasks without needing an input: does its clock give the player a turn?`,
  );
}

export function awaiting(world: Runtime): Awaiting {
  const top = world.agenda.at(-1)?.token;
  if (!top) return "nothing";
  if (top.type === "question") return "answer";
  if (top.slot === AwaitTick.slot) return "tick";
  return world.doing || isHelpless(world, world.player) ? "continue" : "action";
}

export function promptOf(world: Runtime): Prompt | undefined {
  const top = world.agenda.at(-1);
  if (top?.token.type !== "question") return undefined;
  const { name, kind, cancelled } = top.token;
  const limits = top.token.limits(world, top.args);
  return {
    ...limits,
    kind,
    id: world.answered + 1,
    question: name,
    about: top.args,
    cancellable: !!cancelled,
  } as Prompt;
}

function takeAnswer(world: Runtime, input: Command): string | undefined {
  const prompt = promptOf(world) as Prompt;
  if (input.do !== "answer" && input.do !== "cancel") return `the question "${prompt.question}" needs an answer first`;
  if (input.prompt !== prompt.id) return "that prompt is not the one that is pending";
  if (input.do === "cancel" && !prompt.cancellable) return "this question cannot be cancelled";
  const fault = input.do === "answer" ? checkAnswer(world, prompt, input.value) : undefined;
  if (fault) return fault;
  const { token, args } = world.agenda.pop() as { token: Question<unknown>; args: unknown };
  world.answered++;
  if (input.do === "cancel") {
    // An activity would only ask again, perhaps with no time passing.
    world.stop();
    token.cancelled?.(world, args);
  } else token.answered(world, copyPlain(input.value) as never, args);
  return undefined;
}

function takeTick(world: Runtime, { do: name, actions = [] }: Command): string | undefined {
  if (name !== "tick") return 'a game in real time takes { do: "tick", actions: [...] }';
  if (!Array.isArray(actions) || actions.length > MAX_TICK_ACTIONS)
    return `a tick takes a list of at most ${MAX_TICK_ACTIONS} actions`;
  const commands = actions.map((command) => checkCommand(world.ruleset, command));
  const fault = commands.find((command) => typeof command === "string");
  if (fault) return fault;
  world.agenda.pop();
  // Decided once, as the tick begins, so that a status costs as many ticks whichever phase gave it.
  if (isHelpless(world, world.player)) loseTurn(world, world.player);
  else world.tick = world.doing ? carryOn(world, commands as Command[]) : (commands as Command[]);
  return undefined;
}

/** In real time an activity fills each tick in which the player does nothing else, and ends at any other. */
function carryOn(world: Runtime, given: Command[]): Command[] {
  if (given.length === 0) world.emit(Ready, { actor: world.player });
  const next = given.length === 0 ? world.doing?.token.next(world, world.doing.progress) : undefined;
  if (!next) world.stop();
  return next ? [next] : given;
}

function takeAction(world: Runtime, input: Command): string | undefined {
  const { player, doing } = world;
  if (input.do === "continue" && awaiting(world) !== "continue") return "there is nothing to continue";
  const given = input.do === "continue" ? undefined : checkCommand(world.ruleset, input);
  if (typeof given === "string") return given;
  world.agenda.pop();
  if (isHelpless(world, player)) {
    world.stop();
    loseTurn(world, player);
    return undefined;
  }
  const command = given ?? doing?.token.next(world, doing.progress);
  if (given || !command) world.stop();
  const outcome = command && act(world, player, command);
  // An activity that gets nowhere would never end.
  if (outcome?.kind === "refused" || (!given && outcome?.cost === 0)) world.stop();
  conclude(world, player, outcome?.cost ?? 0);
  return undefined;
}

/** Applies an input up to the agenda. If it cannot be taken, changes nothing and returns why. */
export function take(world: Runtime, input: Input): string | undefined {
  if (typeof input !== "object" || input === null) return 'an input is an object with a "do" field';
  const wanted = awaiting(world);
  if (wanted === "nothing") return "the game is over";
  if (wanted === "answer") return takeAnswer(world, input);
  if (input.do === "answer" || input.do === "cancel") return "no prompt is pending";
  return wanted === "tick" ? takeTick(world, input) : takeAction(world, input);
}
