import type { Message, View } from "@delvekit/play";
import { CARET, cells, join, type Row, wrap } from "../text";
import { dialogRows } from "./dialogs";

function messageCells({ text, color }: Message, dim = false): Row {
  return cells(text, { color, dim });
}

/** The current messages, followed by a dialog that stands in the log's place. */
function currentRows({ log, dialog }: View, width: number): Row[] {
  const current = log.messages.slice(Math.max(0, log.messages.length - log.current)).map((told) => messageCells(told));
  const told =
    log.label === undefined ? current : [join([cells(log.label), ...current])].filter((row) => row.length > 0);
  const asked = dialog?.style === "line" ? dialogRows(dialog, width) : [];
  if (dialog?.style === "line" && dialog.title) asked.unshift(cells(dialog.title, { bold: true }));
  // One message at a time means one row for both, as in `The bat hits. --More--`.
  if (log.more && asked.length > 0) {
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

/** The line being typed, where commands end with Enter. A form shows what is typed in its own fields. */
export function typingRows({ typing, dialog }: View, width: number): Row[] {
  if (typing === null || (typing === "" && dialog?.fields)) return [];
  return wrap([...cells("> ", { bold: true }), ...cells(typing), CARET], width).slice(-1);
}

/** A message from outside the game. */
export function noticeRows({ notice }: View, width: number): Row[] {
  return notice ? wrap(cells(notice, { color: "yellow" }), width) : [];
}
