import type { Choice, Dialog, View } from "@delvekit/play";
import { COMPASS } from "@delvekit/play";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useScreen, useWords } from "../context";
import { AllCommands, Typing } from "./commands";
import { Form } from "./form";
import { Pad } from "./pad";
import { KeyCap, Picture } from "./picture";

/** The choices that fit where the commands stand. A question with more gets a box. */
const MOST_INLINE = 3;
/** Text of more columns than this would be too small to read on a phone, and wraps there instead. */
const ART_COLUMNS = 44;
/** How long a dialog that came up unasked ignores the pointer, which was aimed at what stood there before. */
const WARY_MS = 400;

/** Whether a dialog leaves the map in sight, and stands where the commands do. */
export function isInline(dialog: Dialog): boolean {
  const { style, choices, fields, aims } = dialog;
  // A phone's keyboard would cover a field down there, and things need a list to be told apart.
  const brief = choices.length <= MOST_INLINE && !fields && !choices.some(({ look }) => look);
  return (style === "line" && brief) || aims !== undefined;
}

function Lines({ dialog: { lines: all, about, preformatted, highlight } }: { dialog: Dialog }): VNode {
  const lines = all.slice(about);
  if (!preformatted)
    return (
      <div id="dialog-text" class={about ? "lines keys" : "lines"}>
        {lines.map((line, i) => line.trim() && <p key={i}>{i === highlight ? <mark>{line}</mark> : line}</p>)}
      </div>
    );
  const columns = Math.max(20, ...lines.map((line) => line.trimEnd().length));
  return (
    <pre id="dialog-text" class={columns > ART_COLUMNS ? "lines long" : "lines"} style={{ "--columns": columns }}>
      {lines.map((line, i) => (i === highlight ? <mark key={i}>{`${line.trimEnd()}\n`}</mark> : `${line.trimEnd()}\n`))}
    </pre>
  );
}

function ChoiceButton({ dialog, choice }: { dialog: Dialog; choice: Choice }): VNode {
  const { send } = useScreen();
  const submits = dialog.fields !== undefined && choice.id === "submit";
  const only = choice === dialog.choices[0] && dialog.choices.slice(1).every(({ id }) => id === "watch");
  return (
    <button
      type={submits ? "submit" : "button"}
      class={submits || choice.id === "confirm" || (only && choice.unlisted) ? "choice main" : "choice"}
      disabled={choice.disabled}
      onClick={() => !submits && send({ type: "choose", dialog: dialog.id, choice: choice.id })}
    >
      {choice.look && <Picture look={choice.look} />}
      {dialog.anyKey && !isInline(dialog) && <Picture look={{ glyph: choice.key }} />}
      <span class="words">
        <span>{choice.label}</span>
        {choice.detail && <small> {choice.detail}</small>}
      </span>
      {choice.key && !dialog.fields && !dialog.anyKey && <KeyCap name={choice.key} />}
    </button>
  );
}

/** A place to type one key, which brings up a phone's keyboard. */
function AnyKey(): VNode {
  const say = useWords();
  const { send } = useScreen();
  const typed = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const [key] = currentTarget.value;
    currentTarget.value = "";
    if (key) void send({ type: "key", key });
  };
  return (
    <input
      class="any-key"
      type="text"
      aria-label={say("typeKey")}
      placeholder={say("typeKey")}
      autocapitalize="off"
      onInput={typed}
    />
  );
}

/** A question, a menu, a form or a page of text. */
export function DialogCard({ view, dialog }: { view: View; dialog: Dialog }): VNode {
  const say = useWords();
  const { send } = useScreen();
  const { id, title, aims, fields, error, cancellable, commands } = dialog;
  const [wary, setWary] = useState(dialog.sudden);
  useEffect(() => void (wary && setTimeout(setWary, WARY_MS, false)), []);
  const arrows = dialog.choices.filter((choice) => aims && Object.hasOwn(COMPASS, choice.id));
  const others = dialog.choices.filter((choice) => !arrows.includes(choice));
  const listed = others.filter(
    (choice) => (!choice.unlisted || choice.look || dialog.anyKey) && !fields && !isInline(dialog),
  );
  const unsuited = listed.filter((choice) => choice.unsuited);
  const buttons = (
    <div class="buttons">
      {dialog.anyKey && <AnyKey />}
      {others.map(
        (choice) => !listed.includes(choice) && <ChoiceButton key={choice.id} dialog={dialog} choice={choice} />,
      )}
      {cancellable && (
        <button type="button" class="choice cancel" onClick={() => send({ type: "cancel", dialog: id })}>
          <span class="words">{say("cancel")}</span>
          {!fields && <KeyCap name="Escape" />}
        </button>
      )}
    </div>
  );
  const list = (choices: readonly Choice[]): VNode | false =>
    choices.length > 0 && (
      <div class={`choices${(dialog.columns ?? 1) > 1 ? " columns" : choices.length > 12 ? " wide" : ""}`}>
        {choices.map((choice) => (
          <ChoiceButton key={choice.id} dialog={dialog} choice={choice} />
        ))}
      </div>
    );
  return (
    <div
      class={`dialog ${isInline(dialog) ? "line" : dialog.style === "page" ? "page" : "box"}${dialog.preview ? " previewed" : ""}${wary ? " wary" : ""}`}
      role="dialog"
      aria-label={title ?? (dialog.preformatted ? undefined : dialog.lines[0] || fields?.[0]?.label) ?? say("question")}
      aria-describedby={commands ? undefined : "dialog-text"}
      tabIndex={-1}
    >
      <div class="content">
        {title && <h2>{title}</h2>}
        {commands ? <AllCommands view={{ ...view, commands }} /> : <Lines dialog={dialog} />}
        {list(listed.filter((choice) => !choice.unsuited))}
        {unsuited.length > 0 && (
          <details open={unsuited.length === listed.length}>
            <summary>{say("unsuited")}</summary>
            {list(unsuited)}
          </details>
        )}
        <Typing view={view} />
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
        {fields ? <Form dialog={dialog}>{buttons}</Form> : buttons}
      </div>
      {arrows.length > 0 && (
        <Pad
          label={say("aim")}
          arrows={arrows.map(({ id: choice, key }) => ({
            direction: choice,
            key,
            press: () => send({ type: "choose", dialog: id, choice }),
          }))}
        />
      )}
    </div>
  );
}

/** What a dialog tells of the cell under its cursor, on the far side of the map from that. */
export function About({ view: { dialog, map } }: { view: View }): VNode | null {
  if (!dialog?.about) return null;
  return (
    <div class={map?.cursor && map.cursor.y > map.focus.y ? "about above" : "about"} role="status">
      {dialog.lines.slice(0, dialog.about).map((line, i) => (
        <p key={i}>{line}</p>
      ))}
    </div>
  );
}
