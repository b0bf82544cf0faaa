import { reasonOf } from "@delvekit/core";
import source from "@delvekit/recipes/smallest?raw";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import poster from "../pictures/smallest.webp";
import { Listing } from "./listing";

const LINES = source.trimEnd().split("\n").length;
const [IMPORTS = "", ...RULES] = source
  .replace(/^\/\/.*\n/, "")
  .trimEnd()
  .split("\n\n");

/** A still of the game, until it is pointed at, scrolled to or asked for. The first screen so fetches no engine. */
function Demo(): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(false);
  const [fault, setFault] = useState("");
  useEffect(() => {
    const seen = new IntersectionObserver(
      (all) => all.some((each) => each.intersectionRatio >= 0.5) && setWanted(true),
      { threshold: 0.5 },
    );
    const watch = (): void => {
      // Leaving the page scrolls too, and may do so before this effect is cleaned up.
      if (element.current) seen.observe(element.current);
    };
    addEventListener("scroll", watch, { once: true });
    return () => {
      removeEventListener("scroll", watch);
      seen.disconnect();
    };
  }, []);
  useEffect(() => {
    if (!wanted) return undefined;
    const running = import("../demo").then(
      // The game takes the place of the button, and so its focus.
      ({ runDemo }) => element.current && runDemo(element.current, !!document.activeElement?.closest(".poster")),
      (error) => setFault(`The game could not be fetched: ${reasonOf(error)}`),
    );
    return () => void running.then((stop) => stop?.());
  }, [wanted]);
  return (
    <div class="demo" onPointerEnter={() => setWanted(true)}>
      <div class="running" ref={element} />
      <div class="poster">
        <img src={poster} alt="" />
        <button type="button" class="main" onClick={() => setWanted(true)}>
          Run it
        </button>
        <p class="error" role="alert">
          {fault}
        </p>
      </div>
    </div>
  );
}

/** The recipe `smallest`, as text and as a game. */
export function Showcase(): VNode {
  return (
    <section class="showcase" aria-label="A game and its source">
      <div class="pane">
        <p class="caption">
          <code>smallest.ts</code> The whole game, in {LINES} lines
          <a href="manual/workshop/">Change it</a>
        </p>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <div class="source" tabIndex={0}>
          <details>
            <summary>{IMPORTS.split("\n").length} imports</summary>
            <Listing text={IMPORTS} />
          </details>
          <Listing text={RULES.join("\n\n")} />
        </div>
      </div>
      <div class="pane">
        <p class="caption">What it makes. Pick a cell to walk there, or explore.</p>
        <Demo />
      </div>
    </section>
  );
}
