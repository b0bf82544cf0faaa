import { COMPASS, type CommandView } from "@delvekit/play";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useWords } from "../context";
import { KeyCap, Sign } from "./picture";

type Direction = NonNullable<CommandView["direction"]>;

/** Milliseconds that a button is held before it repeats, and between repeats: as a key does, or brisker in real time. */
const REPEAT = { turns: [380, 150], realTime: [160, 90] } as const;

/** One arrow of a pad. */
export interface Arrow {
  readonly direction: string;
  readonly key?: string;
  press(): void;
}

interface PadProps {
  readonly label: string;
  readonly arrows: readonly Arrow[];
  /** How a held button repeats. It does not unless given. */
  readonly repeat?: keyof typeof REPEAT;
}

/** Arrows around a label. */
export function Pad({ label, arrows, repeat }: PadProps): VNode {
  const say = useWords();
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);
  const repeated = useRef(false);
  const release = (): void => clearTimeout(timer.current);
  useEffect(() => release, []);
  const hold = (event: PointerEvent, { press }: Arrow): void => {
    release();
    repeated.current = false;
    if (!repeat || event.button !== 0) return;
    const [wait, every] = REPEAT[repeat];
    const again = (delay: number): void => {
      repeated.current = true;
      press();
      timer.current = setTimeout(() => again(every), delay);
    };
    // In real time a second thumb must work too, and browsers send no click for one.
    if (repeat === "realTime") again(wait);
    else timer.current = setTimeout(() => again(every), wait);
  };
  const order = Object.keys(COMPASS);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be laid out as a grid everywhere
    <div class="pad" role="group" aria-label={label}>
      <span class="hub" aria-hidden="true">
        {label}
      </span>
      {arrows.map((arrow) => (
        <button
          type="button"
          key={arrow.direction}
          style={{ gridArea: arrow.direction }}
          aria-label={`${label} ${say(arrow.direction as Direction)}`}
          onPointerDown={(event) => hold(event, arrow)}
          onPointerUp={release}
          onPointerLeave={release}
          onPointerCancel={release}
          onContextMenu={(event) => event.preventDefault()}
          onClick={(event) => (event.detail === 0 || !repeated.current) && arrow.press()}
        >
          <Sign name="arrow" turn={order.indexOf(arrow.direction) * 45} />
          {arrow.key && /^(Ctrl\+.|..?)$/.test(arrow.key) && <KeyCap name={arrow.key.replace("Ctrl+", "^")} />}
        </button>
      ))}
    </div>
  );
}
