import type { Controls } from "./bindings";

const BY_FINAL: Readonly<Record<string, string>> = {
  A: "ArrowUp",
  B: "ArrowDown",
  C: "ArrowRight",
  D: "ArrowLeft",
  H: "Home",
  F: "End",
  P: "F1",
  M: "Enter",
  // The middle of the number pad with Num Lock off, in xterm and in the Linux console.
  E: "5",
  G: "5",
};
/** What the number pad types in application mode, where it sends the letters from `j` to `y`. */
const APPLICATION_PAD = "*+,-./0123456789";
const BY_NUMBER: Readonly<Record<string, string>> = {
  1: "Home",
  3: "Delete",
  4: "End",
  5: "PageUp",
  6: "PageDown",
  7: "Home",
  8: "End",
  11: "F1",
};
// A line feed is left to be Ctrl+j: a terminal in raw mode sends a carriage return for Enter.
const BY_CHARACTER: Readonly<Record<string, string>> = {
  "\r": "Enter",
  "\t": "Tab",
  "\x1b": "Escape",
  "\x7f": "Backspace",
  // The Linux console's.
  "\x1b[[A": "F1",
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: escape sequences are what it matches
const PRESS = /\x1b(?:([[O])([\d;]{0,16})([~^$A-Za-z])|\[\[[A-E]|\[[0-?]{0,64}[ -/]{0,4}[@-~]|[\P{Cc}\r\x7f])|./gsu;

function sequenceKey(numbers: string, final: string, application: boolean): string | undefined {
  if (final === "Z") return "Shift+Tab";
  if (application && /[j-y]/.test(final)) return APPLICATION_PAD[final.charCodeAt(0) - "j".charCodeAt(0)];
  const [first = "", modifiers = (application && first) || "1"] = numbers.split(";");
  const name = /[~^$]/.test(final) ? BY_NUMBER[first] : BY_FINAL[final.toUpperCase()];
  // rxvt marks modifiers with the last character; everything else adds 1 for Shift and 4 for Ctrl.
  const lower = /[a-d]/.test(final);
  const bits = Number(modifiers) - 1;
  const ctrl = bits & 4 || final === "^" || (lower && application);
  const shift = bits & 1 || final === "$" || lower;
  return name?.length === 1 ? name : name && `${ctrl ? "Ctrl+" : shift ? "Shift+" : ""}${name}`;
}

/** The keys in what a terminal sent, by the names that a `Signal` uses. Other sequences, and keys with Alt, are dropped. */
export function decodeKeys(text: string): string[] {
  const keys: string[] = [];
  for (const [press, opener, numbers = "", final] of text.matchAll(PRESS)) {
    const code = press.charCodeAt(0);
    if (final) keys.push(sequenceKey(numbers, final, opener === "O") ?? "");
    else if (BY_CHARACTER[press]) keys.push(BY_CHARACTER[press]);
    else if (code !== 0x1b) keys.push(code < 32 ? `Ctrl+${String.fromCharCode(code + 64).toLowerCase()}` : press);
  }
  return keys.filter((key) => key !== "");
}

/** Whether a key types a character, as opposed to having a name. */
export function isPrintable(key: string): boolean {
  return /^[^\p{Cc}\p{Cs}]$/u.test(key);
}

const NAMED: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    ["Enter", "Escape", "Backspace", "Tab", "Home", "End", "PageUp", "PageDown", "F1"].map((name) => [
      name.toLowerCase(),
      name,
    ]),
  ),
  ...Object.fromEntries(
    ["Up", "Down", "Left", "Right"].flatMap((way) =>
      [way, `Arrow${way}`].map((name) => [name.toLowerCase(), `Arrow${way}`]),
    ),
  ),
  esc: "Escape",
  space: " ",
};
const ARROW_SIGNS: Readonly<Record<string, string>> = {
  "↑": "ArrowUp",
  "↓": "ArrowDown",
  "←": "ArrowLeft",
  "→": "ArrowRight",
};
const SPELLED = /(<(?:ctrl\+|shift\+)?\w{1,12}>)/i;
/** A script has no Alt key: an escape character that starts no sequence is Escape, whatever follows it. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds an escape character
const LONE_ESCAPE = /(\x1b)(?!O[A-Za-z]|O\d[A-Z]|\[[0-?]{0,64}[ -/]{0,4}[@-~]|\[\d{1,2}\$)/;

/** `<Escape>`, `<Up>` or `<Ctrl+p>` as a key; undefined for anything else. */
function spelledKey(text: string): string | undefined {
  const [, modifier, word = ""] = /^<(?:(ctrl|shift)\+)?(\w+)>$/.exec(text.toLowerCase()) ?? [];
  const name = Object.hasOwn(NAMED, word) ? NAMED[word] : modifier === "ctrl" && word.length === 1 ? word : undefined;
  return name && `${modifier === "ctrl" ? "Ctrl+" : modifier ? "Shift+" : ""}${name}`;
}

/** The keys or words that a line stands for. */
export function splitLine(line: string, grammar: Controls["grammar"] = "characters"): string[] {
  if (grammar === "characters") {
    return line
      .split(SPELLED)
      .flatMap((piece) => piece.split(LONE_ESCAPE))
      .flatMap((piece) => spelledKey(piece) ?? decodeKeys(piece).map((key) => ARROW_SIGNS[key] ?? key));
  }
  const words = grammar === "words" ? line.split(/\s+/) : [line.trim()];
  return words.filter((word) => word !== "").map((word) => spelledKey(word) ?? word);
}

/** A key as help shows it. */
export function keyLabel(key: string): string {
  return key === " " ? "Space" : key.replace("Arrow", "").replace("Escape", "Esc");
}
