import { mount } from "@delvekit/browser";
import smallest from "@delvekit/recipes/smallest";

/** Runs the front page's game in an element, and returns the way to stop it. Nothing of it is stored. */
export function runDemo(element: Element): () => void {
  const mounted = mount(element, smallest, { seed: "delve", sounds: false });
  return () => void mounted.unmount();
}
