import type { Session } from "@delvekit/play";
import { h, render } from "preact";
import type { ScreenOptions } from "./options";
import { Screen } from "./screen";
import { CONTROLS } from "./styles/controls";
import { LAYOUT } from "./styles/layout";
import { PARTS } from "./styles/parts";
import { THEMES } from "./styles/themes";

/** A session on show. */
export interface Attachment {
  /** Tells the player why the game cannot go on. */
  fail(reason: string): void;
  /** Takes everything out of the page again. The session is left as it is. */
  detach(): void;
}

/** Shows a session in an element, which it fills: a host, a game across a socket, or a recording's viewer. */
export function attachPage(element: Element, session: Session, options: ScreenOptions = {}): Attachment {
  // A shadow root keeps the page's styles out and ours in. Adopted sheets also pass a strict content security policy.
  const holder = document.createElement("delvekit-screen");
  const shadow = holder.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(THEMES + CONTROLS + PARTS + LAYOUT);
  shadow.adoptedStyleSheets = [sheet];
  const pane = shadow.appendChild(Object.assign(document.createElement("div"), { className: "window" }));
  element.append(holder);
  render(h(Screen, { session, options }), pane);
  return {
    fail(fault: string): void {
      if (holder.parentNode) render(h(Screen, { session, options, fault }), pane);
    },
    detach(): void {
      render(null, pane);
      holder.remove();
    },
  };
}
