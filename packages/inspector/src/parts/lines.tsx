import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Line, Scene } from "../protocol";
import type { Link } from "./link";
import { Picker, Words } from "./words";

const TAGS: Readonly<Record<Line["kind"], string>> = {
  action: "action",
  decision: "decides",
  event: "event",
  silent: "silent",
  hook: "hook",
  value: "value",
  check: "check",
  note: "note",
  error: "threw",
};

/** Whether something under a line is worth unfolding it for. */
function isEventful({ kind, inner }: Line): boolean {
  return !["silent", "hook", "check"].includes(kind) || inner.some(isEventful);
}

/** A hook that ran and caused nothing takes no line of its own. */
function isBare({ kind, inner, result, text }: Line): boolean {
  return kind === "hook" && inner.length + result.length + text.length === 0;
}

function Row({ line, focus }: { line: Line; focus: number | undefined }): VNode {
  const { kind, name, text, result, times } = line;
  const [chosen, choose] = useState<boolean | undefined>(undefined);
  const bare = line.inner.filter(isBare);
  // Hooks are listed in the order in which they ran, so they are named in passing only if all can be.
  const inner = bare.length === line.inner.length ? [] : line.inner;
  const open = chosen ?? (kind === "decision" ? involves(line, focus) : inner.some(isEventful));
  return (
    <li class={kind}>
      <div class="row">
        {inner.length > 0 && (
          <button
            type="button"
            class="fold"
            aria-expanded={open}
            aria-label={`Inside ${name}`}
            onClick={() => choose(!open)}
          />
        )}
        <span class="tag">{TAGS[kind]}</span>{" "}
        {kind === "decision" ? (
          <>
            <Words text={text} /> <span class="dim">by</span> <b>{name}</b>
          </>
        ) : (
          <>
            <b>{name}</b> <Words text={text} />
          </>
        )}
        {result.length > 0 && (
          <span class="result">
            {" → "}
            <Words text={result} />
          </span>
        )}
        {times > 1 && <small> ×{times}</small>}
        {inner.length === 0 && bare.length > 0 && (
          <span class="hooks"> hooks: {bare.map((hook) => hook.name).join(", ")}</span>
        )}
      </div>
      {open && inner.length > 0 && <Lines lines={inner} focus={focus} />}
    </li>
  );
}

/** A monster's turn is unfolded only if it involves the entity in `focus`. */
export function Lines({ lines, focus }: { lines: readonly Line[]; focus: number | undefined }): VNode {
  return (
    <ul class="lines">
      {lines.map((line, i) => (
        <Row key={`${i} ${line.name}`} line={line} focus={focus} />
      ))}
    </ul>
  );
}

function involves(line: Line, entity = 0): boolean {
  return (
    line.kind === "error" ||
    (entity > 0 && line.about.includes(entity)) ||
    line.inner.some((inner) => involves(inner, entity))
  );
}

const DETAILS = [
  ["events", "Events", "Actions, decisions and what the player is told"],
  ["hooks", "Hooks", "Also each hook that ran, and each value that one changed"],
  ["everything", "All", "Also every check and value"],
] as const;

/** What the rules did in the step that led to the present. */
export function TurnTab({ link, scene }: { link: Link; scene: Scene }): VNode {
  const { thing, cause, omitted } = scene;
  const [only, setOnly] = useState(false);
  const lines = only && thing ? scene.lines.filter((line) => involves(line, thing.entity)) : scene.lines;
  return (
    <>
      <div class="bar">
        <Picker label="Detail" options={DETAILS} value={link.settings.detail} pick={(detail) => link.set({ detail })} />
        <label>
          <input type="checkbox" checked={only} onChange={() => setOnly(!only)} /> Only {thing?.name ?? "the selection"}
        </label>
      </div>
      {cause.length === 0 ? (
        <p class="dim">This is where the record begins. Make a move to see what the rules do.</p>
      ) : (
        <p class="cause">
          <span class="dim">Step {scene.at}:</span> <Words text={cause} />
        </p>
      )}
      <Lines lines={lines} focus={thing?.entity} />
      {omitted > 0 && <p class="dim">{omitted} more lines are left out. Choose less detail.</p>}
    </>
  );
}
