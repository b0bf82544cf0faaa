import { createScanner, type ParseError, parse, printParseErrorCode } from "jsonc-parser";

/** A mistake, and the offset in the text at which it stands. */
export type Fault = readonly [offset: number, message: string];

/** What YAML reads as one piece where JSON would find a comment: text in single quotes, a `#` comment, a bare address. */
const YAML_PIECE = /'(?:[^']|'')*'|#.*|\w+:\/\/[^\s,\]}]+/y;

/** JSON is YAML but for its comments and tabs, which become blanks so that every position stays. */
export function asYaml(text: string): string {
  if (!/^\s*[{/]/.test(text)) return text;
  const scanner = createScanner(text);
  const pieces: string[] = [];
  while (scanner.getPosition() < text.length) {
    const start = scanner.getPosition();
    YAML_PIECE.lastIndex = start;
    if (YAML_PIECE.test(text)) scanner.setPosition(YAML_PIECE.lastIndex);
    else scanner.scan();
    const piece = text.slice(start, scanner.getPosition());
    pieces.push(/^(\t|\/[/*])/.test(piece) ? piece.replace(/[^\n]/g, " ") : piece);
  }
  return pieces.join("");
}

const JSON_FAULTS: Readonly<Record<string, string>> = {
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing before this",
  ValueExpected: "a value is missing before this",
  UnexpectedEndOfString: "this text has no closing quote",
  EndOfFileExpected: "this comes after the last closing brace",
};

/** The first mistake in a file that begins as JSON does. YAML's words for it would mislead. */
export function jsonFault(text: string): Fault | undefined {
  if (!/^\s*\{\s*("|$)/.test(text)) return undefined;
  const [errors, end]: [ParseError[], number] = [[], text.trimEnd().length];
  parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return undefined;
  const code = printParseErrorCode(first.error);
  if (first.offset + first.length >= end && code !== "EndOfFileExpected")
    return [end, "the file ends before its JSON does: it is cut short, or lacks a closing bracket"];
  return Object.hasOwn(JSON_FAULTS, code) ? [first.offset, JSON_FAULTS[code] as string] : undefined;
}

/** A glyph that YAML takes for its own syntax, a number or nothing. */
const BARE_GLYPH = /(?<=\bglyph:[ \t]{1,80})(?!(['"]).\1)[-?:,[\]{}#&*!|>'"%@`~\d](?=[ \t]*(?:[,}]|$))/m;

/** The first glyph in some YAML that needs quotes and has none. */
export function bareGlyph(text: string): Fault | undefined {
  const found = BARE_GLYPH.exec(text);
  if (!found) return undefined;
  const quoted = found[0] === '"' ? `'"'` : `"${found[0]}"`;
  return [found.index, `YAML does not take ${found[0]} as text: write it in quotes, as glyph: ${quoted}`];
}

/** The fence of a code block, copied from a page along with the mod. */
export function fence(text: string): Fault | undefined {
  const offset = text.search(/^```/m);
  return offset < 0 ? undefined : [offset, "the ``` lines of a code block are no part of a mod: remove them"];
}
