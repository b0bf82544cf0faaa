import type { Signal, View } from "@delvekit/play";

const NAMED = /^(Enter|Escape|Backspace|Arrow(Up|Down|Left|Right)|Home|End|PageUp|PageDown|F1)$/;

const SHORT: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  PageUp: "PgUp",
  PageDown: "PgDn",
  " ": "Space",
};

/** A key as it is printed on a button. */
export function keyCap(key: string): string {
  return key.replace(/Arrow\w+|Escape|Page\w+|^ $/, (name) => SHORT[name] ?? name);
}

/** Whether any command is on a Ctrl key, some of which a browser never hands over. */
export function usesCtrl(view: View): boolean {
  return view.commands.some(({ keys }) => keys.some((key) => /^Ctrl\+.$/.test(key)));
}

function isOffered(view: View, key: string): boolean {
  return view.commands.some(({ keys }) => keys.includes(key)) || !!view.dialog?.choices.some((c) => c.key === key);
}

const SIGN_CODES = "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash";
const SIGNS = ["`-=[]\\;',./", '~_+{}|:"<>?'] as const;

/** What an American keyboard types with the same key. */
function placeOf({ code, shiftKey }: KeyboardEvent): string | undefined {
  const [, kind, last = ""] = /^(Key|Digit|Numpad)(.)$/.exec(code) ?? [];
  if (kind === "Key") return shiftKey ? last : last.toLowerCase();
  if (kind === "Digit") return shiftKey ? ")!@#$%^&*("[Number(last)] : last;
  return kind ? code : SIGNS[shiftKey ? 1 : 0][SIGN_CODES.split(" ").indexOf(code)];
}

/** A key press as the game hears it; undefined for one that stays with the browser. */
export function strokeOf(event: KeyboardEvent, view: View): Signal | undefined {
  const place = placeOf(event);
  // A dead key types nothing yet, and the middle of the number pad nothing at all without Num Lock.
  const mute = /^(Dead|Clear|Unidentified)$/.test(event.key);
  const typed = mute ? place?.at(-1) : event.key;
  const key = typed && keyOf(event, typed, view);
  if (!key) return undefined;
  return { type: "key", key, ...(place && place !== key && key.length <= 2 && !event.altKey && { place }) };
}

function keyOf(event: KeyboardEvent, key: string, view: View): string | undefined {
  const { ctrlKey, altKey } = event;
  if (event.metaKey || event.isComposing) return undefined;
  const printed = [...key].length === 1;
  if (!printed && (altKey || !NAMED.test(key))) return undefined;
  // Many layouts type their brackets and signs with AltGr, which Windows reports as Ctrl and Alt, or with Option.
  if (printed && altKey && (ctrlKey || /[!-/:-@[-`{-~]/.test(key))) return key;
  const letter = (/^[a-z]$/i.test(key) ? key : /^Key([A-Z])$/.exec(event.code)?.[1])?.toLowerCase();
  if (altKey) return letter !== undefined && usesCtrl(view) ? `Ctrl+${letter}` : undefined;
  if (ctrlKey) {
    const chord = `Ctrl+${printed ? (letter ?? key) : key}`;
    // Reloading, copying and the developer tools stay where people expect them.
    const kept = chord === "Ctrl+r" || chord === "Ctrl+c" || (printed && event.shiftKey);
    return !kept && isOffered(view, chord) ? chord : undefined;
  }
  return !printed && event.shiftKey && isOffered(view, `Shift+${key}`) ? `Shift+${key}` : key;
}

/** Whether the element that has the focus needs this key press for itself. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog") || target.isContentEditable) return true;
  if (target.matches("input, select, textarea")) return event.key !== "Escape";
  if (target.matches("[role=log]")) return /^(Arrow|Page|Home|End)/.test(event.key);
  return target.matches("button, a, summary") && (event.key === "Enter" || event.key === " ");
}
