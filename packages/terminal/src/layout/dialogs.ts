import { type Choice, type Dialog, type FieldView, SCREEN_WORDS, type Speaker } from "@delvekit/play";
import { BLANK, CARET, cells, join, pad, type Row, type Style, widest, wrap } from "../text";
import { panelRows } from "./panels";

const ERROR: Style = { color: "red" };
const COLUMN_GAP = 3;
/** The least width that a form keeps when its preview stands beside it. */
const FORM_WIDTH = 44;

function choiceCells({ key, label, detail = "", look, disabled }: Choice, chosen = false): Row {
  const name = key === " " ? "Space" : key;
  const dim = disabled;
  return join([
    cells(name && (name.length > 2 ? `${name}:` : `${name})`), { bold: !dim, dim }),
    cells(look?.glyph ?? "", { color: look?.color, dim }),
    cells(label, { dim, inverse: chosen }),
    cells(detail && `- ${detail}`, { dim: true }),
  ]);
}

/** Wraps a row with its later parts indented, so that a list's keys stand clear. */
function hang(row: Row, width: number): Row[] {
  if (row.length <= width) return [row];
  return wrap(row, width - 3).map((part, i) => (i === 0 ? part : [...pad([], 3), ...part]));
}

/** The choices to list. Those of a form are its buttons. */
function listedChoices(view: Speaker, { choices, style, fields, focus = 0 }: Dialog): Choice[] {
  if (!fields) return choices.filter(({ unlisted }) => !unlisted);
  // While text is being typed, a button's character would go into the field.
  const typing = !["flag", "select"].includes(fields[focus]?.kind ?? "flag");
  // A form in a box has no prompt to suggest how it is filled and handed in.
  const inBox = style === "box";
  const buttons = choices
    .filter(({ key, unlisted }) => (inBox || !unlisted) && !(typing && key.length === 1))
    .map((choice) => (choice.disabled ? { ...choice, label: SCREEN_WORDS.unavailable(view, choice) } : choice));
  return inBox && fields.length > 1
    ? [{ id: "next", key: "Tab", label: SCREEN_WORDS.nextField(view) }, ...buttons]
    : buttons;
}

function choiceRows(view: Speaker, dialog: Dialog, width: number): Row[] {
  const { columns = 1 } = dialog;
  const listed = listedChoices(view, dialog).map((choice) => choiceCells(choice));
  for (let count = columns; count > 1; count--) {
    const widths = Array.from({ length: count }, (_, column) => widest(listed.filter((_, i) => i % count === column)));
    const rows: Row[] = [];
    for (let i = 0; i < listed.length; i += count) {
      const padded = listed.slice(i, i + count).map((item, column) => pad(item, widths[column] as number));
      rows.push(join(padded, COLUMN_GAP));
    }
    if (widest(rows) <= width) return rows;
  }
  return listed.flatMap((row) => hang(row, width));
}

function fieldValue(view: Speaker, { kind, value, choices }: FieldView): string {
  if (kind === "flag") return SCREEN_WORDS[value === "true" ? "true" : "false"](view);
  return choices?.find((choice) => choice.id === value)?.label ?? value;
}

function fieldRows(view: Speaker, field: FieldView, focused: boolean, labelWidth: number, width: number): Row[] {
  if (field.kind === "confirm" && !focused) return [];
  const label = pad(cells(field.label, { bold: focused }), labelWidth);
  const value = cells(fieldValue(view, field));
  const end = cells("]").map((cell) => ({ ...cell, caret: focused }));
  const rows = wrap(join([label, [...cells("["), ...value, ...end]]), width);
  for (const choice of focused ? (field.choices ?? []) : []) {
    const drawn = hang(choiceCells(choice, choice.id === field.value), width - 2);
    rows.push(...drawn.map((row) => [BLANK, BLANK, ...row]));
  }
  return field.error ? [...rows, ...wrap(cells(field.error, ERROR), width)] : rows;
}

function formRows(view: Speaker, { fields = [], focus, style }: Dialog, width: number): Row[] {
  const [only] = fields;
  if (style === "line" && fields.length === 1 && only?.kind === "text") {
    const typed = wrap(join([cells(only.label), [...cells(only.value), CARET]]), width);
    return only.error ? [...typed, ...wrap(cells(only.error, ERROR), width)] : typed;
  }
  const labelWidth = widest(fields.filter(({ kind }) => kind !== "confirm").map(({ label }) => cells(label)));
  return fields.flatMap((field, i) => fieldRows(view, field, i === focus, labelWidth, width));
}

function bodyRows(view: Speaker, dialog: Dialog, width: number): Row[] {
  const text = dialog.lines.flatMap((line, i) =>
    line.split("\n").flatMap((part) => {
      const row = cells(part, { inverse: i === dialog.highlight });
      return dialog.preformatted ? [row] : wrap(row, width);
    }),
  );
  const answers = [...formRows(view, dialog, width), ...choiceRows(view, dialog, width)];
  const gap = dialog.style === "page" && widest(text.slice(-1)) > 0 && answers.length > 0 ? [[]] : [];
  return [...text, ...gap, ...answers, ...(dialog.error ? wrap(cells(dialog.error, ERROR), width) : [])];
}

/** A dialog's text, fields, choices and error, with its preview beside them or, in a narrow window, below. */
export function dialogRows(view: Speaker, dialog: Dialog, width: number): Row[] {
  if (!dialog.preview) return bodyRows(view, dialog, width);
  const preview = panelRows(dialog.preview, 0, width);
  const rest = width - widest(preview) - COLUMN_GAP;
  if (rest < FORM_WIDTH) return [...bodyRows(view, dialog, width), [], ...preview];
  const body = bodyRows(view, dialog, rest);
  const start = Math.max(widest(body), FORM_WIDTH) + COLUMN_GAP;
  const height = Math.max(body.length, preview.length);
  return Array.from({ length: height }, (_, y) => [...pad(body[y] ?? [], start), ...(preview[y] ?? [])]);
}

/** The part of some rows that fits a height, and how many pages they make. */
export interface Paged {
  readonly rows: Row[];
  readonly pages: number;
}

/** Shows one page of rows that are too many. Where there is a caret, its page is the one shown. */
export function paged(view: Speaker, rows: Row[], height: number, page: number): Paged {
  if (rows.length <= height) return { rows, pages: 1 };
  const caret = rows.findIndex((row) => row.some((cell) => cell.caret));
  if (caret >= 0) {
    const start = Math.max(0, Math.min(caret - (height >> 2), rows.length - height));
    return { rows: rows.slice(start, start + height), pages: 1 };
  }
  const each = Math.max(1, height - 1);
  const pages = Math.ceil(rows.length / each);
  const shown = Math.min(page, pages - 1);
  const footer = SCREEN_WORDS[shown + 1 < pages ? "nextPage" : "lastPage"](view, { page: shown + 1, pages });
  return { rows: [...rows.slice(shown * each, (shown + 1) * each), cells(footer, { inverse: true })], pages };
}

/** Draws a border round some rows, with a title set into its top. */
export function boxed(rows: readonly Row[], title: string | undefined): Row[] {
  const heading = title ? [...cells("- "), ...cells(title, { bold: true }), BLANK] : [];
  const inner = Math.max(widest(rows) + 2, heading.length + 1);
  return [
    [...cells("+"), ...heading, ...cells(`${"-".repeat(inner - heading.length)}+`)],
    ...rows.map((row) => [...cells("| "), ...pad(row, inner - 1), ...cells("|")]),
    cells(`+${"-".repeat(inner)}+`),
  ];
}
