import type { Size } from "@delvekit/grid";
import { meaningOf } from "../controls/places";
import type { GameDefinition } from "../game/definition";
import { createPlayback, type Playback } from "../playback/playback";
import { createViewer } from "../playback/viewer";
import { DIALOGS } from "../ui/words";
import type { Dialog, Signal, View } from "../view/view";
import type { Timer } from "./options";

const WATCH = { id: "watch", key: "v", unlisted: true };

/** Offers an ended run's replay on each of its closing screens, and shows it in their place until it is closed. */
export class Encore {
  private playback: Playback | undefined;

  constructor(
    private readonly definition: GameDefinition,
    private readonly recording: () => string,
    private readonly timer: Timer,
    private readonly changed: () => void,
  ) {}

  private fits(dialog: Dialog | null): dialog is Dialog {
    return !!dialog && !dialog.fields && !dialog.anyKey && !dialog.choices.some(({ key }) => key === WATCH.key);
  }

  /** The replay while it runs, and otherwise the closing screen with the offer. */
  view(closing: View, room: Size | undefined): View {
    const { dialog, notice } = closing;
    // Front ends must not see the replay close, or they would close with it.
    if (this.playback) return { ...this.playback.view(room), closed: false };
    if (!this.fits(dialog)) return closing;
    const { presentation } = this.definition;
    const offer = { ...WATCH, label: DIALOGS.watch(presentation) };
    const hint = DIALOGS.watchHint(presentation, WATCH);
    return {
      ...closing,
      dialog: { ...dialog, choices: [...dialog.choices, offer] },
      notice: notice === null ? hint : `${notice} ${hint}`,
      keyless: { ...closing.keyless, [hint]: "" },
    };
  }

  /** Whether a signal was the replay's. `typing` is true in the middle of a typed word. */
  takes(signal: Signal, dialog: Dialog | null, typing: boolean): boolean {
    if (this.playback) {
      void this.playback.send(signal);
      if (this.playback.view({ width: 1, height: 1 }).closed) this.stop();
    } else {
      const known = (key: string): boolean => key === WATCH.key || !!dialog?.choices.some((other) => other.key === key);
      const pressed = signal.type === "key" && meaningOf(signal, known) === WATCH.key && !typing;
      if (!this.fits(dialog) || !(pressed || (signal.type === "choose" && signal.choice === WATCH.id))) return false;
      const playback = createPlayback(createViewer(this.definition, this.recording()), { timer: this.timer });
      playback.subscribe(this.changed);
      this.playback = playback;
    }
    this.changed();
    return true;
  }

  stop(): void {
    const { playback } = this;
    this.playback = undefined;
    playback?.pause();
  }
}
