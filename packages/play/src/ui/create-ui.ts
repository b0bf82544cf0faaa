import type { Game, GameEvent, Input } from "@delvekit/core";
import * as v from "valibot";
import { type KeyMap, showHelp } from "../controls/key-map";
import type { GameDefinition } from "../game/definition";
import type { Timer } from "../host/options";
import type { Narrator } from "../narrator/narrator";
import { aim } from "./aim";
import { Detour, unless } from "./detours";
import { anyKey, choose, confirm, direction, show } from "./dialogs";
import { form } from "./forms";
import type { Stage } from "./stage";
import type { Ui } from "./ui";

/** What a `Ui` needs of whoever hosts the game. */
export interface UiHost {
  readonly definition: GameDefinition;
  readonly stage: Stage;
  readonly narrator: Narrator;
  readonly records: Pick<Ui, "settings" | "notes" | "setSettings" | "withStore" | "saveExists">;
  readonly runs: Pick<Ui, "scores" | "saveAs"> & { readonly begun: boolean };
  readonly hosting: Partial<Pick<Ui, "suspend" | "redraw">>;
  /** The game on screen, and the loop that plays it. */
  readonly playing: Game | undefined;
  readonly turns: { readonly lastInput: Input | undefined; step(input: Input): Promise<GameEvent[]> } | undefined;
  readonly options: Ui["options"];
  readonly gamesBegun: number;
  readonly timer: Timer | null;
  changed(): void;
  now(): number;
  notify(text: string): void;
  farewell: string | undefined;
  keyMap(): KeyMap;
}

/** A dialog that nobody awaits is still unwound by cancelling or leaving, and that must not end the process. */
function awaitedOrNot<T>(dialog: Promise<T>): Promise<T> {
  dialog.catch(() => {});
  return dialog;
}

/** What a presentation may do with its host. */
export function createUi(host: UiHost): Ui {
  const { stage, records, hosting } = host;
  const ui: Ui = {
    get game() {
      if (!host.playing) throw new Error("no game has begun yet");
      return host.playing;
    },
    get world() {
      return ui.game.world;
    },
    get ruleset() {
      return host.playing?.ruleset ?? host.definition.ruleset;
    },
    get options() {
      return host.options;
    },
    get settings() {
      return records.settings;
    },
    words: stage.words,
    get bindings() {
      return host.keyMap().bindings;
    },
    get notes() {
      return records.notes;
    },
    get lastInput() {
      return host.turns?.lastInput;
    },
    get gamesBegun() {
      return host.gamesBegun;
    },
    get year() {
      return new Date(host.now()).getFullYear();
    },

    choose: (options) => choose(stage, options),
    confirm: (text, options) => confirm(stage, text, options),
    direction: (options) => direction(stage, () => ui.world.positionOf(ui.world.player), options),
    aim: (options) => aim(stage, ui.world, options),
    key: (options) => anyKey(stage, options),
    form: (options) => form(stage, options),
    show: (options) =>
      awaitedOrNot(show(stage, options, options.listsCommands ? host.keyMap().commands(ui) : undefined)),
    async text(label, { initial, suggestions, maxLength = 80, ...options } = {}) {
      const schema = v.pipe(v.string(), v.maxLength(maxLength, `give at most ${maxLength} characters`));
      const text = { label, kind: "text", initial, suggestions, schema } as const;
      return (await form(stage, { style: "line", ...options, fields: { text } })).values.text;
    },
    help: () => awaitedOrNot(showHelp(ui, host.keyMap().help(ui))),
    optional: (ask) => unless("cancel", ask),

    say: (text) => host.narrator.write(text),
    get messages() {
      return stage.log.view().messages;
    },
    recall: () => host.narrator.write(stage.log.latest),
    step(input) {
      if (!host.turns) throw new Error("no game has begun yet");
      return host.turns.step(input);
    },
    async pause(ms) {
      const { inbox } = stage;
      const { timer } = host;
      if (timer && ms > 0 && !inbox.piped && !inbox.backlog) {
        host.changed();
        await new Promise<void>((resolve) => timer.after(ms, resolve));
      }
      inbox.leaveIfClosing();
      return inbox.piped || !inbox.backlog;
    },
    setSettings: (changes) => records.setSettings(changes),
    withStore: (work) => records.withStore(work),
    scores: () => host.runs.scores(),
    saveExists: (name) => records.saveExists(name),
    saveAs: (name) => host.runs.saveAs(name),
    suspend: () => hosting.suspend?.() ?? false,
    redraw: () => hosting.redraw?.(),
    notify: (text) => host.notify(text),
    confirmLoss: async (question) =>
      !host.runs.begun || stage.inbox.spelled || confirm(stage, question, { style: "box" }),
    giveUp() {
      throw new Detour("giveUp");
    },
    restart() {
      throw new Detour("restart", true);
    },
    leave({ abandon = false, farewell } = {}) {
      host.farewell = farewell;
      throw new Detour("leave", abandon);
    },
  };
  return ui;
}
