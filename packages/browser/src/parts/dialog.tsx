import type { Choice, Dialog, View } from "@delvekit/play";
import { COMPASS } from "@delvekit/play";
import type { VNode } from "preact";
import { useScreen, useWords } from "../context";
import { Form } from "./form";
import { Pad } from "./pad";
import { KeyCap, Picture } from "./picture";

/** The choices that fit where the commands stand. A question with more gets a box. */
const MOST_INLINE = 3;

/** Whether a dialog leaves the map in sight, and stands where the commands do. */
export function isInline(dialog: Dialog): boolean {
  return (dialog.style === "line" && dialog.choices.length <= MOST_INLINE) || dialog.aims !== undefined;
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
    <pre id="dialog-text" class="lines" style={{ "--columns": columns }}>
      {lines.map((line, i) => (i === highlight ? <mark key={i}>{`${line.trimEnd()}\n`}</mark> : `${line.trimEnd()}\n`))}
    </pre>
  );
}

function ChoiceButton({ dialog, choice }: { dialog: Dialog; choice: Choice }): VNode {
  const { send } = useScreen();
  const submits = dialog.fields !== undefined && choice.id === "submit";
  const only = dialog.choices.length === 1;
  return (
    <button
      type={submits ? "submit" : "button"}
      class={submits || choice.id === "confirm" || (only && choice.unlisted) ? "choice main" : "choice"}
      disabled={choice.disabled}
      onClick={() => !submits && send({ type: "choose", dialog: dialog.id, choice: choice.id })}
    >
      {choice.look && <Picture look={choice.look} />}
      <span class="words">
        <span>{choice.label}</span>
        {choice.detail && <small> {choice.detail}</small>}
      </span>
      {choice.key && !dialog.fields && <KeyCap name={choice.key} />}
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
export function DialogCard({ dialog }: { dialog: Dialog }): VNode {
  const say = useWords();
  const { send } = useScreen();
  const { id, title, aims, fields, error, cancellable } = dialog;
  const arrows = dialog.choices.filter((choice) => aims && Object.hasOwn(COMPASS, choice.id));
  const others = dialog.choices.filter((choice) => !arrows.includes(choice));
  const listed = others.filter((choice) => (!choice.unlisted || choice.look) && !fields && !isInline(dialog));
  const buttons = (
    <div class="buttons">
      {dialog.anyKey && <AnyKey />}
      {others.map(
        (choice) => !listed.includes(choice) && <ChoiceButton key={choice.id} dialog={dialog} choice={choice} />,
      )}
      {cancellable && (
        <button type="button" class="choice cancel" onClick={() => send({ type: "cancel", dialog: id })}>
          <span class="words">{say("cancel")}</span>
          <KeyCap name="Escape" />
        </button>
      )}
    </div>
  );
  const spread = (dialog.columns ?? 1) > 1 ? " columns" : listed.length > 12 ? " wide" : "";
  return (
    <div
      class={`dialog ${isInline(dialog) ? "line" : dialog.style === "page" ? "page" : "box"}${dialog.preview ? " previewed" : ""}`}
      role="dialog"
      aria-label={title ?? (dialog.preformatted ? undefined : dialog.lines[0] || fields?.[0]?.label) ?? say("question")}
      aria-describedby="dialog-text"
      tabIndex={-1}
    >
      <div class="content">
        {title && <h2>{title}</h2>}
        <Lines dialog={dialog} />
        {listed.length > 0 && (
          <div class={`choices${spread}`}>
            {listed.map((choice) => (
              <ChoiceButton key={choice.id} dialog={dialog} choice={choice} />
            ))}
          </div>
        )}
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
