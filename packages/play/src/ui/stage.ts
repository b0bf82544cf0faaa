import type { Point } from "@delvekit/grid";
import { type Controls, keyList, type Tip } from "../controls/bindings";
import type { Inbox, Press, Want } from "../controls/inbox";
import { meaningOf } from "../controls/places";
import type { Log } from "../narrator/log";
import type { Words } from "../narrator/phrases";
import type { Overlay } from "../view/draw-map";
import type { Dialog, View } from "../view/view";
import { Detour } from "./detours";
import type { Strays } from "./strays";
import type { DialogOptions } from "./ui";
import { keyHintsOf, linesOf } from "./wording";
import { DIALOGS } from "./words";

/** One dialog's looks and reactions. */
export interface Conversation<T> {
  /** What it shows now, beyond what its options say. */
  draw(): Partial<Dialog> & Overlay;
  want?(): Want;
  /** The answer, or undefined to go on waiting. */
  hear(press: Press): { readonly value: T } | undefined;
  /** Whether a key is the dialog's own, though it would otherwise cancel. */
  claims?(key: string): boolean;
  /** Whether it has a use for a key besides those that it claims. */
  knows?(key: string): boolean;
}

/** Where dialogs take place, one at a time. */
export class Stage {
  /** What a dialog may be cancelled by default: a question of the rules sets its own. */
  cancellable = true;
  /** The first is on screen, and any others wait for it. */
  private open: { id: number; options: DialogOptions; conversation: Conversation<unknown>; sudden: boolean }[] = [];
  private opened = 0;
  private readonly forScreens: Pick<View, "words">;
  /** What is shown of the cell that is pointed at, until the next press. */
  tip: (Point & Tip) | undefined;

  constructor(
    readonly inbox: Inbox,
    readonly log: Log,
    readonly controls: () => Controls,
    readonly strays: Strays,
    readonly words: Words = {},
  ) {
    const own = Object.entries(words).flatMap(([key, text]) =>
      typeof text === "string" && key.startsWith("screen.") ? [[key, text]] : [],
    );
    this.forScreens = own.length > 0 ? { words: Object.fromEntries(own) } : {};
  }

  /** Rises with each dialog, so that a caller can tell whether any came and went. */
  get count(): number {
    return this.opened;
  }

  matches(key: string, keys: readonly string[]): boolean {
    if (!this.controls().ignoreCase) return keys.includes(key);
    return keys.some((bound) => bound.toLowerCase() === key.toLowerCase());
  }

  /** Where commands are typed, an answer by pointer goes into the log as if it had been. */
  echo(label: string): void {
    if (this.controls().typed && this.log.style.history) this.log.add(`> ${label}`, "gray");
  }

  view(): { dialog: Dialog | null; overlay: Overlay; spoken: Pick<View, "tip" | "words" | "keyless"> } {
    const { tip, forScreens } = this;
    if (!this.open[0]) {
      const told = tip?.lines && { tip: { x: tip.x, y: tip.y, lines: tip.lines } };
      return { dialog: null, overlay: { path: tip?.path }, spoken: { ...forScreens, ...told } };
    }
    const { id, options, conversation, sudden } = this.open[0];
    const {
      title,
      style = title === undefined ? "line" : "box",
      preformatted,
      highlight,
      columns,
      cancellable = this.cancellable,
      marks,
    } = options;
    const { cursor, camera, marks: _, path, area, ...drawn } = conversation.draw();
    const lines = linesOf(options);
    const dialog = { id, style, title, lines, preformatted, highlight, columns, choices: [], cancellable, ...drawn };
    const hints = keyHintsOf(options, dialog.choices).map((hint) => [hint, ""]);
    return {
      dialog: sudden ? { ...dialog, sudden } : dialog,
      overlay: { cursor, camera, marks, path, area },
      spoken: hints.length > 0 ? { ...forScreens, keyless: Object.fromEntries(hints) } : forScreens,
    };
  }

  /** The next press that no dialog takes. */
  async next(want: Want): Promise<Press> {
    const press = await this.inbox.next(want, () => this.open.length === 0);
    this.strays.surprised = false;
    this.strays.heard(press);
    return press;
  }

  async converse<T>(options: DialogOptions, conversation: Conversation<T>): Promise<T> {
    if (this.log.gated) await this.readMessages(true);
    const sudden = this.strays.surprised;
    this.strays.surprised = false;
    return this.hold(options, conversation, sudden);
  }

  private async hold<T>(options: DialogOptions, conversation: Conversation<T>, sudden = false): Promise<T> {
    const id = ++this.opened;
    this.open.push({ id, options, conversation, sudden });
    const knows = (key: string): boolean =>
      !!(conversation.claims?.(key) || conversation.knows?.(key)) || this.cancels({ type: "key", key }, conversation);
    const walks = (key: string): boolean =>
      this.matches(key, Object.values(this.controls().directions).flatMap(keyList));
    const isStray = sudden ? this.strays.watch((key) => knows(key) && !walks(key)) : undefined;
    try {
      for (;;) {
        const want = conversation.want?.() ?? "key";
        const given = await this.inbox.next(want, () => this.open[0]?.id === id);
        const press = given.type === "key" && want === "key" ? { ...given, key: meaningOf(given, knows) } : given;
        if ("dialog" in press && press.dialog !== id) continue;
        // A stray letter in a field is seen and rubbed out, and a line is never a slip.
        if (want === "key" && !this.inbox.spelled && isStray?.(press)) continue;
        this.strays.heard(press);
        const habit =
          press.type === "key" && press.key === "Enter" && this.controls().ignoresEnter && !this.inbox.piped;
        if (habit && !conversation.claims?.("Enter")) continue;
        if (this.cancels(press, conversation) && (options.cancellable ?? this.cancellable)) throw new Detour("cancel");
        const answer = conversation.hear(press);
        if (answer) return answer.value;
      }
    } finally {
      this.open = this.open.filter((other) => other.id !== id);
      this.inbox.wake();
    }
  }

  private cancels(press: Press, conversation: Conversation<unknown>): boolean {
    if (press.type !== "key") return press.type === "cancel";
    return this.matches(press.key, ["Escape", ...(this.controls().cancel ?? [])]) && !conversation.claims?.(press.key);
  }

  /** Shows waiting messages one at a time. With `lastToo`, the last is read as well, since something will cover it. */
  async readMessages(lastToo = false): Promise<void> {
    const { log } = this;
    while (log.waiting || (lastToo && log.unread)) {
      // A script cannot know how many messages will come, so it gets them all at once.
      if (this.inbox.piped) return log.showAll();
      if (log.unread) {
        await this.hold(
          { text: DIALOGS.morePrompt(this), cancellable: false },
          {
            draw: () => ({ choices: [{ id: "more", key: " ", label: DIALOGS.more(this), unlisted: true }] }),
            hear: (press) => {
              const read =
                press.type === "key"
                  ? [" ", "Enter", "Escape"].includes(press.key)
                  : press.type === "choose" || press.type === "cell";
              return read ? { value: undefined } : undefined;
            },
          },
        );
      }
      if (log.waiting) log.advance();
      else log.clear();
    }
  }
}
