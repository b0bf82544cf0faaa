import { ensureSyntaxTree } from "@codemirror/language";
import type { EditorState } from "@codemirror/state";
import type { Problem } from "../protocol";

/** A stretch of the text. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

type Node = NonNullable<ReturnType<typeof ensureSyntaxTree>>["topNode"];

/** A property, an item of a list or a call, with the keys that lead to it. */
interface Keyed extends Span {
  readonly keys: readonly string[];
  /** Where its own key ends. */
  readonly head: number;
}

const PARSE_MS = 200;

const unquoted = (text: string): string => text.replace(/^["']|["']$/g, "");

/** What a node is called in a path: a property by its name, an item by its index, and `kinds("monsters")` by that text. */
function keyOf(node: Node, index: number, said: (node: Node) => string): [key: string, head: Node] | undefined {
  const { name, parent, firstChild: first } = node;
  if (parent?.name === "ArrayExpression") return [String(index), node];
  if (name === "Property" && first) return [unquoted(said(first)), first];
  if (name !== "CallExpression" || !first) return undefined;
  const title = node.getChild("ArgList")?.firstChild?.nextSibling;
  return title?.name === "String" ? [unquoted(said(title)), title] : [said(first), first];
}

function survey(state: EditorState): { keyed: Keyed[]; strings: (Span & { text: string })[] } {
  const found: ReturnType<typeof survey> = { keyed: [], strings: [] };
  const said = ({ from, to }: Span): string => state.sliceDoc(from, to);
  const visit = (parent: Node, above: readonly string[]): void => {
    let index = 0;
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (/^[[\],]$|Comment$/.test(node.name)) continue;
      const { from, to } = node;
      const [key, head] = keyOf(node, index++, said) ?? [];
      const keys = key === undefined ? above : [...above, key];
      if (head) found.keyed.push({ from, to, keys, head: head.to });
      if (node.name === "String") found.strings.push({ from, to, text: unquoted(said(node)) });
      visit(node, keys);
    }
  };
  const tree = ensureSyntaxTree(state, state.doc.length, PARSE_MS);
  if (tree) visit(tree.topNode, []);
  return found;
}

/** How many of a path's keys lead to a node, in order and ending with its own. An index alone says nothing. */
function fit({ keys }: Keyed, path: readonly string[]): number {
  let at = path.lastIndexOf(keys.at(-1) as string);
  if (at < 0) return 0;
  const matched = [path[at] as string];
  for (const key of keys.slice(0, -1).reverse()) {
    const before = path.slice(0, at).lastIndexOf(key);
    if (before < 0) continue;
    matched.push(key);
    at = before;
  }
  const [own = "", next] = matched;
  const isIndex = /^\d+$/.test(own);
  return isIndex && next !== path[path.lastIndexOf(own) - 1] ? 0 : matched.length;
}

/** The one that fits best, unless two fit as well. */
function placeOfPath(keyed: readonly Keyed[], path: readonly string[]): Keyed | undefined {
  const scored = keyed.map((node) => ({
    node,
    score: fit(node, path) * 100 + path.lastIndexOf(node.keys.at(-1) ?? ""),
  }));
  const [best, second] = scored.filter(({ score }) => score >= 100).sort((a, b) => b.score - a.score);
  return best && best.score !== second?.score ? best.node : undefined;
}

function placeOfLine({ doc }: EditorState, number: number | undefined): Span | undefined {
  if (number === undefined) return undefined;
  const { from, to, text } = doc.line(Math.max(1, Math.min(doc.lines, number)));
  return { from: to - text.trimStart().length, to: Math.max(from, to) };
}

/** The first node from some place on that passes a test. */
function firstNode(state: EditorState, from: number, passes: (node: Node) => boolean): Span | undefined {
  const cursor = ensureSyntaxTree(state, state.doc.length, PARSE_MS)?.cursor();
  while (cursor?.next()) if (cursor.from >= from && passes(cursor.node)) return { from: cursor.from, to: cursor.to };
  return undefined;
}

/** Looks for what a message is about, where its line is known only to lie near. */
function placeNear(state: EditorState, message: string, line: Span): Span | undefined {
  // Sucrase reads an open string on into later lines, and blames a typed arrow function for a mistake in its body.
  if (/^(Unexpected token|Unterminated string)/.test(message)) {
    const isOpen = ({ name, from, to }: Node): boolean =>
      name === "String" && !/^(["']).*\1$/s.test(state.sliceDoc(from, to));
    return firstNode(state, 0, isOpen) ?? firstNode(state, line.from, ({ type }) => type.isError);
  }
  // A stack leads to the start of the expression in which a name is unknown.
  const name = /^([\w$]+) is not defined$/.exec(message)?.[1];
  const isIt = ({ from, to, firstChild }: Node): boolean => !firstChild && state.sliceDoc(from, to) === name;
  return name === undefined ? undefined : firstNode(state, line.from, isIt);
}

/**
 * Where a problem lies. The engine names a faulty value by its path and quotes a word that it does not know, and these say
 * more than a stack does, which leads only to the call that checked them.
 */
export function placeOf(state: EditorState, { message, line, path }: Problem): Span | undefined {
  const stacked = placeOfLine(state, line);
  if (stacked && !path) return placeNear(state, message, stacked) ?? stacked;
  const { keyed, strings } = survey(state);
  // A generator that refuses its size runs far from the user's call, but begins with its own name.
  const node = placeOfPath(keyed, path?.map(String) ?? message.split(":", 1));
  const word = /"([^"]+)"/.exec(message)?.[1];
  const quoted = strings.filter(
    ({ text, from, to }) => text === word && (!node || (from >= node.from && to <= node.to)),
  );
  if (quoted.length === 1) return quoted[0];
  if (!node) return stacked;
  return { from: node.from, to: node.to <= state.doc.lineAt(node.from).to ? node.to : node.head };
}
