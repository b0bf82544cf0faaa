import { type Message, SCREEN_WORDS, type View } from "@delvekit/play";
import { CARET, cells, join, type Row, wrap } from "../text";
import { dialogRows } from "./dialogs";
import type { Size } from "./map";

function messageCells({ text, color }: Message, dim = false): Row {
  return cells(text, { color, dim });
}

/** The current messages, followed by a dialog that stands in the log's place. */
function currentRows(view: View, width: number): Row[] {
  const { log, dialog } = view;
  const current = log.messages.slice(Math.max(0, log.messages.length - log.current)).map((told) => messageCells(told));
  const told =
    log.label === undefined ? current : [join([cells(log.label), ...current])].filter((row) => row.length > 0);
  const asked = dialog?.style === "line" ? dialogRows(view, dialog, width) : [];
  if (view.count) asked.push([...cells(SCREEN_WORDS.count(view, view), { bold: true }), CARET]);
  if (dialog?.style === "line" && dialog.title) asked.unshift(cells(dialog.title, { bold: true }));
  // One message at a time means one row for both, as in `The bat hits. --More--`.
  // A label with nothing after it does not take a row of its own either.
  if ((log.more || (log.label && current.length === 0)) && asked.length > 0) {
    const [first = [], ...rest] = asked;
    return [...wrap(join([...told, first]), width), ...rest];
  }
  return [...told.flatMap((row) => wrap(row, width)), ...asked];
}

/** The log in at least `rows` rows, filled with history if it keeps any, and in more if the current messages need them. */
export function logRows(view: View, width: number, rows: number): Row[] {
  const { messages, current, history } = view.log;
  const drawn = currentRows(view, width);
  for (let i = messages.length - current - 1; history && i >= 0 && drawn.length < rows; i--) {
    const older = wrap(messageCells(messages[i] as Message, true), width);
    drawn.unshift(...older.slice(drawn.length - rows));
  }
  while (drawn.length < rows) drawn.push([]);
  return drawn;
}

/** The part of a log that fits a height, and how many of its rows are above the last screenful. */
export interface Scrolled {
  readonly rows: Row[];
  readonly overflow: number;
}

/**
 * The log in at least `kept` rows and at most its room, `back` rows short of its end. When it is scrolled back, or the
 * current messages do not fit, its first row tells how to see the rest.
 */
export function scrolledLog(view: View, { width, height }: Size, kept: number, back: number): Scrolled {
  const latest = logRows(view, width, kept);
  const { messages, current, history } = view.log;
  const older = history ? messages.slice(0, Math.max(0, messages.length - current)) : [];
  const all = [...older.flatMap((told) => wrap(messageCells(told, true), width)), ...currentRows(view, width)];
  const shown = Math.min(latest.length, height);
  const overflow = all.length > shown && shown > 1 ? all.length - (shown - 1) : 0;
  if (overflow === 0 || (back === 0 && latest.length <= height)) return { rows: latest.slice(-height), overflow };
  const start = Math.max(0, overflow - back);
  const keys = [start > 0 && "PageUp", start < overflow && "PageDown"].filter(Boolean).join(", ");
  return {
    rows: [cells(SCREEN_WORDS.moreLog(view, { keys }), { inverse: true }), ...all.slice(start, start + shown - 1)],
    overflow,
  };
}

/** The line being typed, where commands end with Enter. A form shows what is typed in its own fields. */
export function typingRows({ typing, dialog }: View, width: number): Row[] {
  if (typing === null || (typing === "" && dialog?.fields)) return [];
  return wrap([...cells("> ", { bold: true }), ...cells(typing), CARET], width).slice(-1);
}

/** A message from outside the game. */
export function noticeRows({ notice }: View, width: number): Row[] {
  return notice ? wrap(cells(notice, { color: "yellow" }), width) : [];
}
