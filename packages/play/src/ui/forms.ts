import { checkData, type Problem } from "@delvekit/core";
import type { Press, Want } from "../controls/inbox";
import { isPrintable } from "../controls/keys";
import { meaningOf } from "../controls/places";
import type { Choice, Dialog, FieldView } from "../view/view";
import { notOffered, quote } from "./dialogs";
import type { Conversation, Stage } from "./stage";
import type { FormField, FormOptions, FormValues } from "./ui";
import { DIALOGS } from "./words";

/** No field needs more, and a schema states any tighter limit. */
const MAX_LENGTH = 1024;

interface Entry {
  readonly name: string;
  readonly field: FormField;
  readonly choices: readonly Choice[];
  text: string;
  error?: string;
}

function entryValue({ field, text }: Entry): string | number | boolean {
  if (field.kind === "flag") return text === "true";
  return field.kind === "number" ? (/^\s*[+-]?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : Number.NaN) : text;
}

function faultOf(stage: Stage, entry: Entry): string | undefined {
  const { field, text, choices } = entry;
  const problems: Problem[] = [];
  if (field.kind === "select" && !choices.some(({ id, disabled }) => id === text && !disabled))
    return DIALOGS.pickOne(stage);
  if (Number.isNaN(entryValue(entry))) return DIALOGS.notNumber(stage, { typed: quote(text) });
  if (field.schema) checkData(field.schema, entryValue(entry), [], problems);
  return problems[0] && DIALOGS.refused(stage, { typed: quote(text), why: problems[0].message.replace(/\.$/, "") });
}

const takesText = ({ field }: Entry): boolean => field.kind !== "flag" && field.kind !== "select";

type Result<Fields extends Record<string, FormField>> = { values: FormValues<Fields>; button?: string };
type Heard<Fields extends Record<string, FormField>> = { value: Result<Fields> } | undefined;

/** A form being filled in, by keys, by lines or by a page's own controls. */
class Form<Fields extends Record<string, FormField>> implements Conversation<Result<Fields>> {
  private readonly entries: Entry[];
  private focus = 0;
  /** The focused field has not been typed in yet, so the first character replaces its text. */
  private untouched = true;

  constructor(
    private readonly stage: Stage,
    private readonly options: FormOptions<Fields>,
  ) {
    this.entries = Object.entries(options.fields).map(([name, field]) => {
      const choices = (field.choices ?? []).map((choice, i) => ({ ...choice, key: choice.key ?? String(i + 1) }));
      return {
        name,
        field,
        choices,
        text: String(field.initial ?? choices[0]?.id ?? (field.kind === "flag" ? false : "")),
      };
    });
  }

  private get entry(): Entry {
    return this.entries[this.focus] as Entry;
  }

  private get values(): FormValues<Fields> {
    return Object.fromEntries(this.entries.map((entry) => [entry.name, entryValue(entry)])) as FormValues<Fields>;
  }

  draw(): Partial<Dialog> {
    const { buttons = [], submit = DIALOGS.confirm(this.stage), preview } = this.options;
    const fields = this.entries.map(
      ({ name, field: { label, kind, suggestions }, text, choices, error }): FieldView => ({
        name,
        label,
        kind,
        value: text,
        error,
        ...(kind === "select" && { choices }),
        ...(suggestions && { suggestions }),
      }),
    );
    const choices = [
      ...buttons.map(({ value, keys, ...shown }) => ({ ...shown, id: value, key: keys })),
      { id: "submit", key: "Enter", label: submit, unlisted: true },
    ];
    return { fields, focus: this.focus, choices, preview: preview?.(this.values) };
  }

  want(): Want {
    return takesText(this.entry) ? "text" : "line";
  }

  claims(key: string): boolean {
    if (key === "Enter") return true;
    return key === "Escape" ? this.options.escapeSubmits === true : takesText(this.entry);
  }

  hear(press: Press): Heard<Fields> {
    switch (press.type) {
      case "key":
        return this.hearKey(takesText(this.entry) ? press.key : meaningOf(press, (key) => /^[\w -]$/.test(key)));
      case "text":
        return this.hearLine(press.text);
      case "choose":
        return press.choice === "submit" ? this.submit() : this.button(({ value }) => value === press.choice);
      case "cancel":
        return this.options.escapeSubmits ? this.submit() : undefined;
      case "form":
        for (const entry of this.entries)
          if (Object.hasOwn(press.values, entry.name)) this.write(entry, press.values[entry.name] as string);
        return press.submit ? this.submit() : undefined;
      default:
        return undefined;
    }
  }

  private write(entry: Entry, text: string): void {
    entry.text = [...text].filter(isPrintable).slice(0, MAX_LENGTH).join("");
    entry.error = undefined;
  }

  private button(matches: (button: { value: string; keys: string }) => boolean): Heard<Fields> {
    const pressed = this.options.buttons?.find((button) => matches(button) && !button.disabled);
    return pressed && { value: { values: this.values, button: pressed.value } };
  }

  private go(focus: number): undefined {
    this.focus = Math.max(0, Math.min(this.entries.length - 1, focus));
    this.untouched = true;
  }

  private submit(): Heard<Fields> {
    for (const entry of this.entries) entry.error = faultOf(this.stage, entry);
    const faulty = this.entries.findIndex(({ error }) => error);
    return faulty < 0 ? { value: { values: this.values } } : this.go(faulty);
  }

  /** Leaves the focused field for the next, if it passes. */
  private onward(): Heard<Fields> {
    this.entry.error = faultOf(this.stage, this.entry);
    if (this.entry.error) return this.go(this.focus);
    return this.focus === this.entries.length - 1 ? this.submit() : this.go(this.focus + 1);
  }

  private hearLine(line: string): Heard<Fields> {
    const { entry } = this;
    if (line === "" && entry.field.emptyGoesBack) return this.go(this.focus - 1);
    if (line === "" && this.options.enterSubmits) return this.submit();
    if (!takesText(entry)) return line.trim() === "" ? this.onward() : this.pick(line.trim(), true);
    // Several numbers on one line fill as many number fields.
    const words = line.trim().split(/\s+/);
    const numbers = words.length > 1 && words.every((_, i) => this.entries[this.focus + i]?.field.kind === "number");
    for (const text of numbers ? words : [line]) {
      const filled = this.entry;
      const before = filled.text;
      if (text !== "") this.write(filled, text);
      const heard = this.onward();
      if (filled.error) filled.text = before;
      if (heard || filled.error) return heard;
    }
    return undefined;
  }

  /** A key or word on a flag or a select. */
  private pick(key: string, confirmed: boolean): Heard<Fields> {
    const { entry, stage } = this;
    const pressed = this.button(({ keys }) => stage.matches(key, [keys]));
    if (pressed) return pressed;
    if (key === "-") return this.go(this.focus - 1);
    const flag = entry.field.kind === "flag";
    const choices = flag
      ? [
          { id: "true", key: "t" },
          { id: "false", key: "f" },
        ]
      : entry.choices;
    const choice = choices.find((offered) => offered.key.toLowerCase() === key.toLowerCase() || offered.id === key);
    if (!choice) {
      const buttons = this.options.buttons?.filter(({ disabled }) => !disabled).map(({ keys }) => keys) ?? [];
      entry.error = notOffered(this.stage, key, [...buttons, ...choices.map((offered) => offered.key)]);
      return undefined;
    }
    this.write(entry, choice.id);
    return confirmed || !this.options.enterSubmits ? this.onward() : undefined;
  }

  private cycle(by: number): undefined {
    const { entry } = this;
    const ids = entry.field.kind === "flag" ? ["true", "false"] : entry.choices.map(({ id }) => id);
    if (ids.length > 0) this.write(entry, ids.at((ids.indexOf(entry.text) + by) % ids.length) as string);
  }

  private hearKey(key: string): Heard<Fields> {
    const { entry, options } = this;
    if (key === "Escape") return options.escapeSubmits ? this.submit() : undefined;
    if (key === "Enter" && entry.text === "" && entry.field.emptyGoesBack) return this.go(this.focus - 1);
    if (key === "Enter") return options.enterSubmits ? this.submit() : this.onward();
    if (key === "Tab") return this.go((this.focus + 1) % this.entries.length);
    if (key === "ArrowDown" || key === "ArrowUp" || key === "Shift+Tab")
      return this.go(this.focus + (key === "ArrowDown" ? 1 : -1));
    if (key === "ArrowLeft" || key === "ArrowRight") return this.cycle(key === "ArrowLeft" ? -1 : 1);
    if (!takesText(entry)) return key === " " ? this.cycle(1) : this.pick(key, false);
    if (key === "-" && this.untouched && this.focus > 0 && entry.field.kind !== "number")
      return this.go(this.focus - 1);
    if (key === "Backspace" || key === "Ctrl+h") this.write(entry, [...entry.text].slice(0, -1).join(""));
    else if (key === "Ctrl+u") this.write(entry, "");
    else if (isPrintable(key)) this.write(entry, this.untouched ? key : entry.text + key);
    else return undefined;
    this.untouched = false;
    return undefined;
  }
}

export function form<Fields extends Record<string, FormField>>(
  stage: Stage,
  options: FormOptions<Fields>,
): Promise<Result<Fields>> {
  return stage.converse({ style: "box", ...options }, new Form(stage, options));
}
