import { type Command, checkAnswer, type GameEvent, type Input, Interrupted, Refused, Rejected } from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import type { Binding } from "../controls/bindings";
import type { Press } from "../controls/inbox";
import { type KeyMap, labelOf } from "../controls/key-map";
import { meaningOf, type Stroke } from "../controls/places";
import type { Presentation, Scene } from "../game/definition";
import { unless } from "../ui/detours";
import { askPlainly, pausePlainly } from "../ui/questions";
import type { Stage } from "../ui/stage";
import type { Ui } from "../ui/ui";
import type { Timer } from "./options";
import { Metronome } from "./timer";

/** What the turn loop needs of its host. */
export interface TurnHost {
  readonly presentation: Presentation;
  readonly ui: Ui;
  readonly stage: Stage;
  readonly timer: Timer | null;
  keyMap(): KeyMap;
  scene(): Scene;
  /** Gives the game one input, and tells, records and saves what follows. */
  give(input: Input): Promise<GameEvent[]>;
  changed(): void;
}

/** A run that has not ended after this many turns, such as one around a ring of corridors, waits for a key. */
const MAX_UNATTENDED_TURNS = 1000;

const ENDS_A_COUNT = [Interrupted.name, Rejected.name];

/** Turns presses into inputs for one game, until it ends. */
export class Turns {
  lastInput: Input | undefined;
  /** The repeat count typed so far. */
  count = 0;
  private readonly metronome: Metronome | undefined;

  constructor(private readonly host: TurnHost) {
    const { tickMs } = host.ui.game.ruleset.definition.clock;
    this.metronome = host.timer && tickMs !== undefined ? new Metronome(host.timer, tickMs) : undefined;
  }

  /** A game in real time that is `resumed` waits for the player first. */
  async play(resumed: boolean): Promise<void> {
    const { ui, presentation } = this.host;
    const { game } = ui;
    if (resumed && this.metronome && game.awaiting === "tick")
      await unless("cancel", () => (presentation.paused ?? pausePlainly)(ui));
    await this.seeThrough([]);
    while (!game.ending) {
      if (game.awaiting === "tick") await this.tick();
      else await this.command();
    }
  }

  async step(input: Input): Promise<GameEvent[]> {
    const { ui } = this.host;
    const events = await this.seeThrough(await this.host.give(input));
    const { after } = this.host.keyMap().controls;
    if (after && !ui.game.ending) await unless("cancel", () => after(ui, events));
    return events;
  }

  /** Answers questions and passes turns until the player has the next move. */
  private async seeThrough(events: GameEvent[]): Promise<GameEvent[]> {
    const { ui, stage } = this.host;
    for (let turns = 0; ; turns++) {
      await stage.readMessages();
      if (ui.game.awaiting === "answer") events.push(...(await this.host.give(await this.answer())));
      else if (ui.game.awaiting !== "continue" || turns >= MAX_UNATTENDED_TURNS || !(await this.pause())) return events;
      else events.push(...(await this.host.give({ do: "continue" })));
    }
  }

  private async answer(): Promise<Input> {
    const { ui, stage, presentation } = this.host;
    const prompt = ui.game.prompt as NonNullable<typeof ui.game.prompt>;
    const asker = presentation.questions?.find(({ question }) => question === prompt.question);
    stage.cancellable = prompt.cancellable;
    try {
      for (;;) {
        const dialogs = stage.count;
        const value = await unless("cancel", () =>
          asker ? asker.ask(ui, prompt.about, prompt) : askPlainly(ui, prompt),
        );
        if (!stage.log.gated) stage.log.keep();
        // With no dialog, asking again would give the same answer for ever.
        const unaided = stage.count === dialogs && (value !== undefined || !prompt.cancellable);
        const fault = unaided && checkAnswer(ui.world, prompt, value);
        if (fault) throw new Error(`the presentation's answer to "${prompt.question}" is wrong: ${fault}`);
        if (value !== undefined) return { do: "answer", prompt: prompt.id, value };
        if (prompt.cancellable) return { do: "cancel", prompt: prompt.id };
      }
    } finally {
      stage.cancellable = true;
    }
  }

  /** Shows the present turn for as long as the game's pace says. False if the next must wait for a key. */
  private async pause(): Promise<boolean> {
    const { presentation, timer, stage } = this.host;
    const pace = presentation.pace?.(this.host.scene()) ?? 0;
    if (pace === "key") return false;
    // Someone who has already typed the next key is not watching.
    if (pace > 0 && timer && !stage.inbox.backlog && !stage.inbox.piped) {
      this.host.changed();
      await new Promise<void>((resolve) => timer.after(pace, resolve));
    }
    stage.inbox.leaveIfClosing();
    return true;
  }

  private boundTo(key: string): Binding | undefined {
    const { ui, stage } = this.host;
    return this.host.keyMap().find(ui, ({ keys }) => stage.matches(key, keys));
  }

  private bindingFor(press: Press): Binding | undefined {
    const { ui } = this.host;
    const keyMap = this.host.keyMap();
    if (press.type === "key") return this.boundTo(meaningOf(press, (key) => !!this.boundTo(key)));
    if (press.type === "command") return keyMap.find(ui, (_, id) => id === press.id);
    return press.type === "cell" ? keyMap.clicked(ui, { x: press.x, y: press.y }) : undefined;
  }

  private point(cell: Point | null | undefined): void {
    const { ui, stage } = this.host;
    stage.tip = cell ? { x: cell.x, y: cell.y, ...this.host.keyMap().tip(ui, cell) } : undefined;
  }

  /** Takes a digit of a repeat count, or rubs one out, and returns whether the key did. */
  private counted(stroke: Stroke): boolean {
    const { maxCount } = this.host.keyMap().controls;
    if (maxCount === undefined) return false;
    const key = meaningOf(stroke, (key) => /^\d$/.test(key) || !!this.boundTo(key));
    if (key === "Backspace" && this.count > 0) this.count = Math.floor(this.count / 10);
    else if (/^\d$/.test(key)) this.count = Math.min(maxCount, this.count * 10 + Number(key));
    else return false;
    return true;
  }

  private async command(): Promise<void> {
    const { ui, stage } = this.host;
    const press = await stage.next("key");
    this.point(press.type === "point" ? press.cell : null);
    if (press.type !== "key" && press.type !== "command" && press.type !== "cell") return;
    if (press.type === "key" && this.counted(press)) return;
    const binding = this.bindingFor(press);
    const times = Math.max(1, this.count);
    this.count = 0;
    // Enter means nothing by itself: someone may confirm each key of a game whose keys act at once.
    if (
      !binding &&
      press.type === "key" &&
      press.key === "Enter" &&
      !(stage.inbox.piped && ui.game.awaiting === "continue")
    )
      return;
    if (!stage.inbox.piped || !stage.log.style.more) binding?.keepsLog ? stage.log.keep() : stage.log.clear();
    if (ui.game.awaiting === "continue" && !binding?.anyTime && !(binding && ui.world.activity))
      await this.step({ do: "continue" });
    else if (binding) {
      if (press.type !== "key") stage.echo(labelOf(ui, binding, true));
      await unless("cancel", () => this.repeat(binding, binding.repeats ? times : 1));
    } else if (press.type === "key") {
      const { controls } = this.host.keyMap();
      if (press.key !== "Escape") ui.say(controls.unknown?.(press.key) ?? "");
      if (controls.idle) await this.step(controls.idle);
    }
    await stage.readMessages();
  }

  private async repeat({ run, repeats }: Binding, times: number): Promise<void> {
    const { ui } = this.host;
    let input: Input | undefined;
    for (let left = times; left > 0; left--) {
      if (repeats !== "input" || !input) input = (await run(ui)) ?? undefined;
      if (!input) continue;
      this.lastInput = input;
      const events = await this.step(input);
      const stopped = events.some(
        ({ type, data }) => ENDS_A_COUNT.includes(type) || (type === Refused.name && !(data as { cost: number }).cost),
      );
      if (left === 1 || stopped || ui.game.awaiting !== "action" || !(await this.pause())) return;
    }
  }

  /** Gathers one tick's keys, and gives the game that tick. */
  private async tick(): Promise<void> {
    const { ui, stage, presentation } = this.host;
    const actions = new Map<string, Command>();
    for (;;) {
      const disarm = this.metronome?.arm(() => void stage.inbox.push({ type: "tick" }));
      const press = await stage.next("tick").finally(disarm);
      if (press.type === "tick") break;
      this.point(press.type === "point" ? press.cell : null);
      const dialogs = stage.count;
      const run = press.type === "pause" ? (presentation.paused ?? pausePlainly) : this.bindingFor(press)?.run;
      const input = await unless("cancel", () => run?.(ui));
      // Only the latest of each action counts, so nothing queues up behind a held key.
      if (input) actions.set(input.do, input);
      if (ui.game.awaiting !== "tick") return;
      if (stage.count === dialogs) continue;
      this.metronome?.reset();
      actions.clear();
    }
    this.metronome?.ticked();
    stage.log.keep();
    await this.step(actions.size > 0 ? { do: "tick", actions: [...actions.values()] } : { do: "tick" });
    this.point(stage.tip);
  }
}
