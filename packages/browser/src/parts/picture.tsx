import { hexOf, type Look } from "@delvekit/play";
import type { VNode } from "preact";
import { inkOf } from "../colors";
import { useScreen } from "../context";
import { keyCap } from "../keys";

/** A multiple of the usual sizes of tiles. */
const ICON = { width: 96, height: 96 };

/** A look's sprite, or its glyph if there is none. The text beside it says what it is. */
export function Picture({ look }: { look: Partial<Look> }): VNode | null {
  const { art, style, tiles } = useScreen();
  const pictured = tiles || look.glyph === undefined;
  const bitmap = pictured ? art.bitmap(look) : undefined;
  if (bitmap) {
    const draw = (canvas: HTMLCanvasElement | null): void => {
      if (canvas)
        bitmap.draw(
          Object.assign(canvas, ICON).getContext("2d") as CanvasRenderingContext2D,
          0,
          ICON,
          hexOf(look.color),
        );
    };
    // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus
    return <canvas class="picture" aria-hidden="true" ref={draw} />;
  }
  const path = pictured ? art.path(look) : undefined;
  if (path === undefined && look.glyph === undefined) return null;
  return (
    <span class="picture" aria-hidden="true" style={{ color: inkOf(look.color, style) }}>
      {path === undefined ? (
        look.glyph
      ) : (
        <svg viewBox="0 0 512 512" aria-hidden="true">
          <path d={path} />
        </svg>
      )}
    </span>
  );
}

const SYMBOLS = {
  back: "M15 5l-7 7 7 7",
  arrow: "M12 19V5M6 11l6-6 6 6",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  menu: "M4 7h16M4 12h16M4 17h16",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2.5 3 0 6M19 6.5q4.5 5.5 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  close: "M6 6l12 12M18 6L6 18",
} as const;

/** One of the screen's own small signs, turned clockwise by some degrees. */
export function Sign({ name, turn = 0 }: { name: keyof typeof SYMBOLS; turn?: number }): VNode {
  return (
    <svg class="sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[name]} transform={`rotate(${turn} 12 12)`} />
    </svg>
  );
}

/** The key that does what a button does. It is no part of the button's name. */
export function KeyCap({ name }: { name: string }): VNode {
  return (
    <span class="key" aria-hidden="true">
      {keyCap(name)}
    </span>
  );
}
