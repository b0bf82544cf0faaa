import type { Session, Signal, View } from "@delvekit/play";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { belongsToControl, strokeOf } from "./keys";
import type { Extent } from "./map/camera";

type Handle = { readonly current: HTMLElement | null };

/** A number that rises whenever a session's view may have changed. */
export function useChanges(session: Session): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => session.subscribe(() => setChanges((count) => count + 1)), [session]);
  return changes;
}

/** An element's size. It is measured anew when the pixel ratio changes, as on a move to another monitor. */
export function useExtent(element: Handle): Extent {
  const [extent, setExtent] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = (): void => {
      if (target.clientWidth > 0) setExtent({ width: target.clientWidth, height: target.clientHeight });
    };
    const observer = new ResizeObserver(measure);
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    observer.observe(target);
    ratio.addEventListener("change", measure);
    return () => {
      observer.disconnect();
      ratio.removeEventListener("change", measure);
    };
  }, [devicePixelRatio]);
  return extent;
}

/** A key that is down for longer than this is held, and not tapped. */
const HOLD_MS = 180;

/**
 * Sends the keys that are pressed in the root, or anywhere on a full page. In real time every key that is held comes
 * again at each tick, where a keyboard would repeat only the last. Real time stops when the player looks away.
 */
export function useKeys(
  root: Handle,
  view: View,
  send: (signal: Signal) => void,
  reach: "page" | "focus" | "none",
): void {
  const latest = useRef(view);
  latest.current = view;
  const { current: held } = useRef(new Map<string, { stroke: Signal; since: number }>());
  useLayoutEffect(() => {
    if (!view.ticking) held.clear();
    for (const { stroke, since } of held.values()) if (performance.now() - since > HOLD_MS) send(stroke);
  }, [view.steps, view.ticking]);
  useLayoutEffect(() => {
    if (reach === "none") return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const pressed = (event: KeyboardEvent): void => {
      const { dialog, closed, ticking } = latest.current;
      const stroke = belongsToControl(event) || closed ? undefined : strokeOf(event, latest.current);
      // A Mac reports no release of other keys while Command is down.
      if (event.metaKey) held.clear();
      if (!stroke) return;
      event.preventDefault();
      if (ticking && event.code && !held.has(event.code)) held.set(event.code, { stroke, since: performance.now() });
      // A key that is still held from walking must not answer a question that has only just come up.
      if (event.repeat && dialog && dialog.aims !== "cell" && event.key !== " ") return;
      // All the pages of help are on show at once, so any key closes them all.
      send(dialog?.commands ? { type: "choose", dialog: dialog.id, choice: dialog.choices[0]?.id ?? "" } : stroke);
    };
    const lookedAway = (): void => {
      if (latest.current.ticking) send({ type: "pause" });
    };
    (reach === "page" ? document.documentElement : root.current)?.addEventListener("keydown", pressed, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && lookedAway(), { signal });
    addEventListener("blur", lookedAway, { signal });
    addEventListener("keyup", ({ code }) => held.delete(code), { signal, capture: true });
    return () => listening.abort();
  }, [send, reach]);
}

/** Gives an element the focus. What is typed next replaces a field's text. */
function enter(target: HTMLElement): void {
  target.focus({ preventScroll: !target.matches("[aria-invalid=true]") });
  if (target instanceof HTMLInputElement) target.select();
}

/**
 * Moves the focus into each dialog as it opens, and back to the game when the focused element goes. An embedded game
 * does so only while the player is using it.
 */
export function useFocus(root: Handle, view: View, sheetOpen: boolean, always: boolean): void {
  const element = root.current;
  // Read before the DOM changes, while a button that is about to go still has the focus.
  const hadFocus = !!element?.matches(":focus-within");
  const inUse = always || hadFocus;
  const { dialog, closed } = view;
  const fault = dialog?.fields?.find(({ error }) => error)?.error;
  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen || !inUse || sheetOpen) return;
    const wanted = ["[data-first]", ".dialog form :is(input, select)", ".dialog"].map((selector) =>
      screen.querySelector(selector),
    );
    enter((wanted.find(Boolean) ?? screen) as HTMLElement);
  }, [dialog?.id, closed, sheetOpen]);
  useLayoutEffect(() => {
    const refused = inUse && root.current?.querySelector<HTMLElement>("[aria-invalid=true]");
    if (refused) enter(refused);
  }, [fault]);
  useLayoutEffect(() => {
    if (hadFocus && !sheetOpen && element && document.activeElement === document.body) enter(element);
  });
}
