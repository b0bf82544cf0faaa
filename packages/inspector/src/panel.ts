import { h, render } from "preact";
import { Frame } from "./parts/frame";
import { Link } from "./parts/link";
import { STYLES } from "./parts/styles";

/** The inspector's half in the page. */
export interface InspectorPanel {
  /** Where the game's screen goes. The panel opens beside it, or in its place where there is no room. */
  readonly stage: HTMLElement;
  /** Tells a new probe what the panel wants. It outlasts its probes: call this for each. */
  greet(): void;
  /** Takes a message from the probe, which need not be trusted. False if it is not one of the inspector's. */
  receive(text: string): boolean;
  /** Shows a line of the page's own, such as what a reload did, until the next. */
  tell(text: string, trouble?: boolean): void;
  /** Takes the panel and the stage out of the page. */
  detach(): void;
}

/** Fills an element with a stage for a game and, behind a button, the panel. It sends text messages to `inspect`. */
export function attachPanel(element: Element, send: (text: string) => void, { open = false } = {}): InspectorPanel {
  const holder = document.createElement("delvekit-inspector");
  const shadow = holder.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  shadow.adoptedStyleSheets = [sheet];
  const stage = holder.appendChild(document.createElement("div"));
  const link = new Link(send, open, () => holder.parentNode && render(h(Frame, { link }), shadow));
  element.append(holder);
  link.changed();
  return {
    stage,
    greet: () => link.greet(),
    receive: (text) => link.receive(text),
    tell: (text, trouble = false) => link.tell(text, trouble),
    detach(): void {
      render(null, shadow);
      holder.remove();
    },
  };
}
