// How a thread shows its watchdog that a game still answers. A game that stops answering is played again in a new
// thread, where the beat before the silence throws: an endless loop then takes the same way as any other crash.

const SUSPICION = "a rule or the bot may loop for ever";

let listener: (() => void) | undefined;

/** Gives every beat of this thread to a function. Only a pool's own threads call it. */
export function takePulse(hear: () => void): void {
  listener = hear;
}

/** Comes before each short stretch of a game's own code. What catches its throw must skip that stretch. */
export function beat(): void {
  listener?.();
}

/** The error for a stretch that did not come to an end. */
export function hangMessage(symptom: string): string {
  return `${symptom}: ${SUSPICION}`;
}

/** Whether a fault is a hang, which would have to be waited out again each time that it was brought about. */
export function isHang(message: string): boolean {
  return message.endsWith(SUSPICION);
}
