import { mount } from "@delvekit/browser";
import smallest from "@delvekit/recipes/smallest";

/** Runs the front page's game in an element, and returns the way to stop it. Nothing of it is stored. */
export function runDemo(element: Element, focus: boolean): () => void {
  const mounted = mount(element, smallest, { seed: "delve", sounds: false });
  void mounted.host.ready.then(() => {
    const screen = element.firstElementChild?.shadowRoot?.querySelector<HTMLElement>("[role=application]");
    if (focus) screen?.focus({ preventScroll: true });
  });
  return () => void mounted.unmount();
}
