import type { Dialog, FieldView } from "@delvekit/play";
import type { ComponentChildren, VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useScreen } from "../context";
import { PanelCard } from "./panels";

/** The most that a signal carries for one field. */
const MAX_LENGTH = 1024;

/** A flag takes the keys that it does in a terminal: `t` and `f` set it, Enter keeps it, and `-` goes back. */
function stepFromFlag(event: KeyboardEvent, write: (value: string) => void): void {
  const { key } = event;
  const box = event.currentTarget as HTMLInputElement;
  if (event.ctrlKey || event.metaKey || !["t", "f", "Enter", "-"].includes(key)) return;
  event.preventDefault();
  if (key === "t" || key === "f") write(String(key === "t"));
  const stops = [...(box.form?.querySelectorAll<HTMLElement>("input, select, [type=submit]") ?? [])];
  stops[stops.indexOf(box) + (key === "-" ? -1 : 1)]?.focus();
}

function Field({
  field,
  value,
  first,
  write,
}: {
  field: FieldView;
  value: string;
  first: boolean;
  write: (value: string) => void;
}): VNode {
  const id = useId();
  const { label, kind, choices = [], error } = field;
  const detail = choices.find((choice) => choice.id === value)?.detail;
  const shared = { id, "aria-invalid": !!error, "aria-describedby": `${id}-about`, "data-first": first || undefined };
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{label.replace(/:\s*$/, "")}</label>
      {kind === "select" ? (
        <select {...shared} value={value} onChange={(event) => write(event.currentTarget.value)}>
          {choices.map((choice) => (
            <option key={choice.id} value={choice.id} disabled={choice.disabled}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : kind === "flag" ? (
        <input
          {...shared}
          type="checkbox"
          onKeyDown={(event) => stepFromFlag(event, write)}
          checked={value === "true"}
          onChange={(event) => write(String(event.currentTarget.checked))}
        />
      ) : (
        <input
          {...shared}
          type="text"
          inputMode={kind === "number" ? "numeric" : "text"}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={MAX_LENGTH}
          value={value}
          onInput={(event) => write(event.currentTarget.value)}
        />
      )}
      {field.suggestions && (
        <div class="suggestions">
          {field.suggestions.map((text) => (
            // Keys have the field itself, so Tab goes past these.
            <button type="button" key={text} tabIndex={-1} onClick={() => write(text)}>
              {text}
            </button>
          ))}
        </div>
      )}
      <div id={`${id}-about`} class="aside">
        {detail && <p class="detail">{detail}</p>}
        {error && (
          <p class="error" role="alert">
            {error}
          </p>
        )}
      </div>
    </div>
  );
}

/** A dialog's fields beside its preview, and its buttons below. */
export function Form({ dialog, children }: { dialog: Dialog; children: ComponentChildren }): VNode {
  const { send } = useScreen();
  // What has been typed here stands until the game has heard it all, so that a slow echo undoes no keystroke.
  const [draft, setDraft] = useState<Readonly<Record<string, string>>>({});
  const unheard = useRef(0);
  const write = async (name: string, value: string): Promise<void> => {
    setDraft((old) => ({ ...old, [name]: value }));
    unheard.current++;
    await send({ type: "form", dialog: dialog.id, values: { [name]: value }, submit: false });
    if (--unheard.current === 0) setDraft({});
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void send({ type: "form", dialog: dialog.id, values: draft, submit: true });
  };
  return (
    <form
      onSubmit={submit}
      onKeyDown={(event) => event.key === "Enter" && event.target instanceof HTMLSelectElement && submit(event)}
    >
      <div class="fields">
        {dialog.fields?.map(
          (field, i) =>
            field.kind !== "confirm" && (
              <Field
                key={field.name}
                field={field}
                first={i === dialog.focus}
                value={Object.hasOwn(draft, field.name) ? (draft[field.name] as string) : field.value}
                write={(value) => write(field.name, value)}
              />
            ),
        )}
      </div>
      {dialog.preview && <PanelCard panel={dialog.preview} />}
      {children}
    </form>
  );
}
