import { type Dungeon, walkableGrid } from "@delvekit/dungeon";
import { cellAt, distanceField, fieldOfView, findPath, type Point, pointAt, samePoint } from "@delvekit/grid";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Frame } from "../pages/frame";
import { addressOf, type PageProps, reasonOf } from "../site";
import { Chart } from "./chart";
import { Controls } from "./controls";
import "./playground.css";
import { codeFor, dig, queryOf, type Recipe, recipeIn } from "./recipe";

function Code({ text }: { text: string }): VNode {
  const [copied, setCopied] = useState<string | undefined>(undefined);
  const copy = async (): Promise<void> => {
    // Without leave to use the clipboard, the code is left selected for the keyboard.
    getSelection()?.selectAllChildren(document.querySelector(".code pre") as Element);
    await navigator.clipboard?.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  };
  return (
    <div class="code">
      <button type="button" onClick={copy}>
        {copied === text ? "Copied" : "Copy the code"}
      </button>
      <pre>
        {text.split(/("(?:[^"\\]|\\.)*"|\b(?:import|from|const)\b|\b\d[\d.]*)/).map((piece, i) =>
          i % 2 === 0 ? (
            piece
          ) : (
            <span key={i} class={/^[a-z]/.test(piece) ? "keyword" : "literal"}>
              {piece}
            </span>
          ),
        )}
      </pre>
    </div>
  );
}

function Explorer({ recipe, level, ms }: { recipe: Recipe; level: Dungeon; ms: number }): VNode {
  const grid = useMemo(() => walkableGrid(level), [level]);
  const first = grid.cells.indexOf(1);
  const [from, setFrom] = useState<Point>(level.start ?? pointAt(grid, first));
  const [to, setTo] = useState<Point>(() => level.exit ?? distanceField(grid, from).farthest() ?? from);
  const sight = fieldOfView(grid, to, { radius: recipe.radius });
  const route = findPath(grid, from, to, { ways: recipe.ways });
  const anchor = (cell: Point): void => {
    if (cellAt(grid, cell)) setFrom(cell);
  };
  return (
    <>
      <Chart
        level={level}
        seen={sight.points()}
        path={route.found ? route.path : []}
        from={from}
        to={to}
        point={(cell) => samePoint(cell, to) || setTo(cell)}
        anchor={anchor}
      />
      <p class="figures">
        <span>
          {level.rooms.length} rooms and {level.doors.length} doors in {ms.toFixed(1)} ms
        </span>
        <span role="status">
          {sight.count} cells in sight; {route.found ? route.path.length : "no"} steps
        </span>
      </p>
      <Code text={codeFor(recipe, from, to)} />
    </>
  );
}

function attempt(recipe: Recipe): { level: Dungeon; ms: number } | string {
  const start = performance.now();
  try {
    return { level: dig(recipe), ms: performance.now() - start };
  } catch (error) {
    return reasonOf(error);
  }
}

/** Generators, seeds and options to try, with sight and paths under the pointer and the code that does the same. */
export function Playground({ query }: PageProps): VNode {
  const [recipe, setRecipe] = useState(() => recipeIn(query));
  const digging = JSON.stringify({ ...recipe, radius: 0, ways: 0 });
  const dug = useMemo(() => attempt(recipe), [digging]);
  useLayoutEffect(() => {
    document.title = "Map playground · Delvekit";
    history.replaceState(null, "", addressOf("playground", "", queryOf(recipe)));
  }, [recipe]);
  return (
    <Frame>
      <div class="playground">
        <div class="intro">
          <h1>Map playground</h1>
          <p>Point at the map to see from there and find the way. Click to move the start.</p>
        </div>
        <div class="result">
          {typeof dug === "string" ? (
            <p class="error" role="alert">
              {dug}
            </p>
          ) : (
            <Explorer key={digging} recipe={recipe} {...dug} />
          )}
        </div>
        <Controls recipe={recipe} change={(changes) => setRecipe({ ...recipe, ...changes })} />
      </div>
    </Frame>
  );
}
