import type { Session, Signal, View } from "@delvekit/play";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { belongsToControl, keyOf } from "./keys";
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

/** Sends the keys that are pressed in the root, or anywhere on a full page, and stops real time when the tab is hidden. */
export function useKeys(
  root: Handle,
  view: View,
  send: (signal: Signal) => void,
  reach: "page" | "focus" | "none",
): void {
  const latest = useRef(view);
  latest.current = view;
  useLayoutEffect(() => {
    if (reach === "none") return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const pressed = (event: KeyboardEvent): void => {
      const key = belongsToControl(event) || latest.current.closed ? undefined : keyOf(event, latest.current);
      if (key === undefined) return;
      event.preventDefault();
      // A key that is still held from walking must not answer a question that has only just come up.
      const { dialog } = latest.current;
      if (!event.repeat || !dialog || dialog.aims === "cell" || key === " ") send({ type: "key", key });
    };
    const lookedAway = (): void => {
      if (document.hidden && latest.current.ticking) send({ type: "pause" });
    };
    (reach === "page" ? document.documentElement : root.current)?.addEventListener("keydown", pressed, { signal });
    document.addEventListener("visibilitychange", lookedAway, { signal });
    return () => listening.abort();
  }, [send, reach]);
}

/**
 * Moves the focus into each dialog as it opens, and back to the game when the focused element goes. An embedded game
 * does so only while the player is using it.
 */
export function useFocus(root: Handle, view: View, sheetOpen: boolean, always: boolean): void {
  const element = root.current;
  // Read before the DOM changes, while a button that is about to go still has the focus.
  const inUse = always || !!element?.matches(":focus-within");
  const { dialog, closed } = view;
  const faulty = dialog?.fields?.findIndex(({ error }) => error) ?? -1;
  useLayoutEffect(() => {
    const screen = root.current;
    if (!screen || !inUse || sheetOpen) return;
    const wanted = ["[data-first]", ".dialog form :is(input, select)", ".dialog"].map((selector) =>
      screen.querySelector(selector),
    );
    const target = (wanted.find(Boolean) ?? screen) as HTMLElement;
    target.focus({ preventScroll: true });
    if (target instanceof HTMLInputElement) target.select();
  }, [dialog?.id, closed, sheetOpen]);
  useLayoutEffect(() => {
    if (faulty >= 0 && inUse) root.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [faulty]);
}
