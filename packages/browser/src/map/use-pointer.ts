import type { MapView } from "@delvekit/play";
import { useRef, useState } from "preact/hooks";
import { useScreen } from "../context";

/** How long a finger rests on a cell to ask what is there. */
const LONG_PRESS_MS = 400;

type Spot = MapView["focus"];

interface Pointer {
  /** The cell under the mouse, or under the last long press. */
  readonly pointed: Spot | undefined;
  /** Drops it, as when the map has moved from under it. */
  forget(): void;
  /** For the map's canvas. */
  readonly handlers: Record<`on${string}`, (event: PointerEvent) => void>;
}

/** Reports clicks on a map, and hovers and long presses, which only ask. */
export function usePointer(map: MapView): Pointer {
  const { send } = useScreen();
  const [pointed, setPointed] = useState<Spot | undefined>(undefined);
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; long?: boolean }>({});
  const spotOf = (event: MouseEvent): Spot => {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const x = map.x + Math.floor(((event.clientX - box.left) / box.width) * map.width);
    return { x, y: map.y + Math.floor(((event.clientY - box.top) / box.height) * map.height) };
  };
  const point = (spot: Spot | undefined): void => {
    if (spot?.x === pointed?.x && spot?.y === pointed?.y) return;
    setPointed(spot);
    void send({ type: "point", cell: spot ?? null });
  };
  const release = (): void => clearTimeout(press.current.timer);
  const handlers: Pointer["handlers"] = {
    onClick(event) {
      if (!press.current.long) void send({ type: "cell", ...spotOf(event) });
    },
    onPointerDown(event) {
      release();
      press.current = {};
      if (event.pointerType === "mouse") return;
      const spot = spotOf(event);
      point(undefined);
      press.current.timer = setTimeout(() => {
        press.current.long = true;
        setPointed(spot);
        void send({ type: "point", cell: spot });
      }, LONG_PRESS_MS);
    },
    onPointerMove(event) {
      if (event.pointerType === "mouse") point(spotOf(event));
    },
    onPointerUp: release,
    onPointerLeave: (event) => (event.pointerType === "mouse" ? point(undefined) : release()),
    onContextMenu(event) {
      if (press.current.timer !== undefined) event.preventDefault();
    },
  };
  return { pointed, forget: () => setPointed(undefined), handlers };
}
