import { reasonOf } from "@delvekit/core";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Fills an element once what it needs has loaded. `start` is told by `left` when the page has been left. */
export function useScreen(start: (element: HTMLElement, left: AbortSignal) => Promise<void>): {
  element: RefObject<HTMLDivElement | null>;
  fault: string | undefined;
} {
  const element = useRef<HTMLDivElement>(null);
  const [fault, setFault] = useState<string | undefined>(undefined);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    start(element.current as HTMLElement, leaving.signal).catch((error) => {
      leaving.abort();
      setFault(reasonOf(error));
    });
    return () => leaving.abort();
  }, []);
  return { element, fault };
}
