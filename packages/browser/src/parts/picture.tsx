import type { Look } from "@delvekit/play";
import type { VNode } from "preact";
import { inkOf } from "../colors";
import { useScreen } from "../context";
import { keyCap } from "../keys";
import { pathOf } from "../options";

/** A look's sprite, or its glyph if there is none. The text beside it says what it is. */
export function Picture({ look }: { look: Partial<Look> }): VNode | null {
  const { sprites, style, tiles } = useScreen();
  const path = tiles || look.glyph === undefined ? pathOf(sprites, look.sprite) : undefined;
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
