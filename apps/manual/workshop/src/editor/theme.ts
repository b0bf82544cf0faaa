import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colors = HighlightStyle.define([
  { tag: tags.keyword, color: "#d3a6f7" },
  { tag: tags.comment, color: "#9aa1b5", fontStyle: "italic" },
  { tag: [tags.string, tags.regexp], color: "#9fdc9a" },
  { tag: [tags.number, tags.bool, tags.null], color: "#f2b84b" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "#82bcff" },
  { tag: tags.typeName, color: "#62e0dc" },
  { tag: tags.propertyName, color: "#e8cfae" },
  { tag: [tags.punctuation, tags.operator], color: "#b4b9c9" },
]);

const frame = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "var(--code-size)", background: "var(--back)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--delvekit-mono)", fontVariantLigatures: "none", lineHeight: "1.6" },
    ".cm-content": { padding: "10px 0" },
    // What wraps hangs under its line.
    ".cm-line": { paddingLeft: "calc(6ch + 4px)", textIndent: "-6ch" },
    ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
    ".cm-gutters": { background: "var(--back)", color: "#868ca0", border: "none" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0a" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#2b3a5c" },
    ".cm-selectionMatch": { background: "#ffffff1a" },
    ".cm-tooltip, .cm-panels": { background: "var(--raised)", border: "1px solid var(--line)" },
    ".cm-tooltip": { fontVariantLigatures: "none", borderRadius: "6px", maxWidth: "min(560px, 92vw)" },
    ".cm-tooltip-autocomplete > ul > li[aria-selected]": { background: "#2b3a5c" },
    ".cm-about": { padding: "6px 10px", maxHeight: "40vh", overflow: "auto", fontFamily: "var(--delvekit-font)" },
    ".cm-about pre": { margin: 0, whiteSpace: "pre-wrap", fontFamily: "var(--delvekit-mono)", color: "#82bcff" },
    ".cm-about p": { margin: "0 0 4px" },
  },
  { dark: true },
);

/** The site's colours and fonts. */
export const THEME: Extension = [frame, syntaxHighlighting(colors)];
