import { DelvekitError, type Problem } from "@delvekit/core";
import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  visit,
} from "yaml";
import { asYaml, bareGlyph, fence, jsonFault } from "./syntax";

const MAX_NESTING = 32;
/** Values in all, once aliases are spelled out. */
const MAX_VALUES = 100_000;
const MAX_ALIASES = 1000;

/** JSON or YAML that has been read, and can say where its values stand. */
export interface DataFile {
  readonly data: unknown;
  /** `file:line:column` of the deepest part of a path that the file has. */
  locate(path: Problem["path"]): string;
  /** The true cause of a problem at a path, where that is how its value is written. */
  misspelling(path: Problem["path"]): string | undefined;
}

function offsetOf(document: Document, path: Problem["path"]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined;
    const item = isSeq(node) ? node.items[Number(key)] : undefined;
    offset = ((pair?.key ?? item) as Node | undefined)?.range?.[0] ?? offset;
    node = pair?.value ?? item;
  }
  return offset;
}

/** Why data is too much once its aliases are followed, if it is. An alias may even hold itself. */
function excess(data: unknown): string | undefined {
  const waiting: [unknown, number][] = [[data, 0]];
  for (let count = 0; waiting.length > 0; count++) {
    const [value, depth] = waiting.pop() as [unknown, number];
    if (depth > MAX_NESTING) return `is nested more than ${MAX_NESTING} deep`;
    if (count > MAX_VALUES) return `holds more than ${MAX_VALUES} values`;
    if (typeof value === "object" && value) for (const child of Object.values(value)) waiting.push([child, depth + 1]);
  }
  return undefined;
}

/** Reads JSON, with comments and trailing commas, or YAML. It builds only plain data. */
export function readDataFile(text: string, name: string): DataFile {
  const lines = new LineCounter();
  const at = (offset: number): string => {
    const { line, col } = lines.linePos(offset);
    return `${name}:${line}:${col}`;
  };
  const yaml = asYaml(text);
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(yaml)) {
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING)
      throw new DelvekitError(`${at(parser.offset)}: is nested more than ${MAX_NESTING} deep`);
  }
  // The library's own test for repeated keys takes time that grows with their square.
  const composer = new Composer({
    schema: "core",
    merge: true,
    uniqueKeys: false,
    resolveKnownTags: false,
    logLevel: "silent",
  });
  const [document, second] = [...composer.compose([...tokens, ...parser.end()], true, text.length)] as [
    Document.Parsed,
    Document.Parsed?,
  ];
  const faults = [...document.errors, ...document.warnings].map(({ pos, message }) => `${at(pos[0])}: ${message}`);
  const cause = faults.length > 0 ? (fence(yaml) ?? jsonFault(yaml) ?? bareGlyph(yaml)) : undefined;
  if (cause) throw new DelvekitError(`${at(cause[0])}: ${cause[1]}`);
  if (second) faults.push(`${at(second.range[0])}: a second document begins here, and a file holds only one`);
  let aliases = 0;
  visit(document, {
    Alias(_, { range }) {
      if (++aliases > MAX_ALIASES) throw new DelvekitError(`${at(range?.[0] ?? 0)}: more than ${MAX_ALIASES} aliases`);
    },
    Map(_, map) {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        const place = at((key as Node | null)?.range?.[0] ?? 0);
        if (!isScalar(key)) faults.push(`${place}: a key must be plain text`);
        else if (seen.has(String(key.value))) faults.push(`${place}: "${String(key.value)}" is given twice`);
        else seen.add(String(key.value));
      }
    },
  });
  if (faults.length > 0) throw new DelvekitError(faults.slice(0, 20).join("\n"));
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MAX_ALIASES });
  } catch (error) {
    throw new DelvekitError(`${name}: ${(error as Error).message}`);
  }
  const tooMuch = excess(data);
  if (tooMuch) throw new DelvekitError(`${name}: ${tooMuch}`);
  return {
    data,
    locate: (path) => at(offsetOf(document, path)),
    misspelling: (path) => {
      const [written] = /^glyph:.*/.exec(yaml.slice(offsetOf(document, path))) ?? [""];
      return bareGlyph(written)?.[1];
    },
  };
}
