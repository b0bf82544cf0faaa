import { reasonOf } from "@delvekit/core";
import { coverAt } from "@delvekit/dungeon";
import { cellAt, distanceField, type Point, pointAt, samePoint } from "@delvekit/grid";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Frame } from "../pages/frame";
import { Listing } from "../pages/listing";
import { addressOf, type PageProps } from "../site";
import { rememberSoon } from "../trail";
import { Chart } from "./chart";
import { Controls } from "./controls";
import "./playground.css";
import { dig, keyOf, queryOf, type Recipe, recipeIn } from "./recipe";
import { codeFor, type Ground, groundOf, lightsOn, survey } from "./survey";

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
      <Listing text={text} />
    </div>
  );
}

interface ExplorerProps {
  readonly recipe: Recipe;
  readonly ground: Ground;
  readonly ms: number;
  readonly change: (changes: Partial<Recipe>) => void;
}

function Explorer({ recipe, ground, ms, change }: ExplorerProps): VNode {
  const { level, grid } = ground;
  const [x = 0, y = 0] = /^\d+,\d+$/.test(recipe.from) ? recipe.from.split(",").map(Number) : [];
  const from = cellAt(grid, { x, y }) ? { x, y } : (level.start ?? pointAt(grid, grid.cells.indexOf(1)));
  const [to, setTo] = useState<Point>(() => level.exit ?? distanceField(grid, from).farthest() ?? from);
  const lit = recipe.lights > 0 && !recipe.hexes;
  const lighting = useMemo(() => (lit ? lightsOn(ground, recipe) : undefined), [lit, recipe.lights]);
  const { sight, route } = survey(ground, recipe, from, to);
  return (
    <>
      <Chart
        level={level}
        hexes={recipe.hexes}
        lighting={lighting}
        seen={sight.points()}
        path={route.found ? route.path : []}
        from={from}
        to={to}
        point={(cell) => samePoint(cell, to) || setTo(cell)}
        anchor={(cell) => cellAt(grid, cell) && change({ from: `${cell.x},${cell.y}` })}
      />
      <p class="figures">
        <span>
          {level.rooms.length} rooms and {level.doors.length} doors in {ms.toFixed(1)} ms
        </span>
        <span>{[coverAt(level, to), lighting && `light ${lighting.at(to).join(" ")}`].filter(Boolean).join("; ")}</span>
        <span role="status">
          {sight.count} cells in sight; {route.found ? route.path.length : "no"} steps
        </span>
      </p>
      <Code text={codeFor(ground, recipe, from, to)} />
    </>
  );
}

function attempt(recipe: Recipe): { ground: Ground; ms: number } | string {
  const start = performance.now();
  try {
    const level = dig(recipe);
    const ms = performance.now() - start;
    return { ground: groundOf(level), ms };
  } catch (error) {
    return reasonOf(error);
  }
}

/** The settings last shown, to which a link that gives none comes back. */
let latest: Recipe | undefined;

/** Generators, seeds and options to try, with sight and paths under the pointer and the code that does the same. */
export function Playground({ query }: PageProps): VNode {
  const [recipe, setRecipe] = useState(() => (String(query) === "" && latest) || recipeIn(query));
  const digging = keyOf(recipe);
  const dug = useMemo(() => attempt(recipe), [digging]);
  const change = (changes: Partial<Recipe>): void => {
    const next = { ...recipe, ...changes };
    setRecipe(keyOf(next) === digging ? next : { ...next, from: "" });
  };
  useLayoutEffect(() => {
    latest = recipe;
    document.title = "Map playground · Delvekit";
    rememberSoon({}, addressOf("playground", "", queryOf(recipe)));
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
            <Explorer key={digging} recipe={recipe} change={change} {...dug} />
          )}
        </div>
        <Controls recipe={recipe} change={change} />
      </div>
    </Frame>
  );
}
