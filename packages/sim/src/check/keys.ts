import type { Rng, Start } from "@delvekit/core";
import { createHost, type GameDefinition, type Signal, type View } from "@delvekit/play";
import { describeError } from "../bulk/run";
import { beat } from "../pulse";

const NAMED = ["Enter", "Escape", "Backspace", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "F1"];

/** Keys after which a dialog that has no fields, cannot be cancelled and has not closed never will. */
const PATIENCE = 300;

/** A host with no timer waits on nothing but promises, so one that is silent for this long has hung. */
const HANG_MS = 20_000;

/** Mostly keys that mean something just now, so that play gets somewhere, and then any key at all. */
export function randomSignals(view: View, waitsForTick: boolean, rng: Rng): Signal[] {
  const press = (key: string): Signal => ({ type: "key", key });
  const { dialog, commands, typing } = view;
  // With no timer, the end of a line is a tick.
  if (waitsForTick && !dialog && rng.chance(40)) return [{ type: "line", text: "" }];
  if (dialog?.cancellable && rng.chance(10)) return [press("Escape")];
  if (rng.chance(15)) return [press(rng.pick(NAMED))];
  const meant = dialog ? dialog.choices.map(({ key }) => key) : commands.flatMap(({ keys }) => keys);
  if (meant.length === 0 || rng.chance(20)) return [press(String.fromCharCode(rng.range(32, 126)))];
  const key = rng.pick(meant);
  const isWord = typing !== null && !/^[A-Z]\w/.test(key);
  return isWord ? [...key, "Enter"].map(press) : [press(key)];
}

/** What came of pressing some keys. */
export interface Pressed {
  readonly fault: string | undefined;
  readonly signals: readonly Signal[];
}

/** Sends a host the signals that `next` gives, until it gives none, the player has left, or something fails. */
export async function pressKeys(
  definition: GameDefinition,
  { seed, options }: Start,
  next: (view: View, waitsForTick: boolean, sent: number) => readonly Signal[],
): Promise<Pressed> {
  const signals: Signal[] = [];
  let alarm: ReturnType<typeof setTimeout> | undefined;
  try {
    beat();
    const host = createHost(definition, { seed, options, timer: null });
    const failed = host.closed.then(() => undefined);
    const settle = async (work: Promise<unknown>): Promise<void> => {
      const hung = new Promise((_, reject) => {
        alarm = setTimeout(() => reject(new Error("the game stopped answering keys")), HANG_MS);
      });
      await Promise.race([failed, work, hung]);
      clearTimeout(alarm);
    };
    await settle(host.ready);
    for (let [shown, since] = [-1, 0]; ; ) {
      const view = host.view({ width: 30, height: 15 });
      const { dialog } = view;
      if (!dialog || dialog.fields || dialog.cancellable || dialog.id !== shown)
        [shown, since] = [dialog?.id ?? -1, signals.length];
      if (signals.length - since >= PATIENCE)
        throw new Error(`no key closes the dialog "${dialog?.title ?? dialog?.lines[0]}"`);
      const batch = view.closed ? [] : next(view, host.game?.awaiting === "tick", signals.length);
      if (batch.length === 0) break;
      for (const signal of batch) {
        signals.push(signal);
        beat();
        await settle(host.send(signal));
      }
    }
    await settle(host.close());
    await settle(failed);
    return { fault: undefined, signals };
  } catch (error) {
    return { fault: describeError(error), signals };
  } finally {
    clearTimeout(alarm);
  }
}
