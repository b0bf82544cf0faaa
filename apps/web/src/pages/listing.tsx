import type { VNode } from "preact";

const TOKEN = /("(?:[^"\\]|\\.)*"|\b(?:import|export|default|from|const|for|let)(?= )|\b\d[\d.]*|\b[a-zA-Z]+(?=\())/;

function kindOf(token: string): string {
  if (/^["\d]/.test(token)) return "literal";
  return /^(import|export|default|from|const|for|let)$/.test(token) ? "keyword" : "call";
}

/** TypeScript in colours. A line that is too long wraps under its own indent, at a space or a bracket. */
export function Listing({ text }: { text: string }): VNode {
  return (
    <pre class="listing">
      {text.split(/(?<=\n)/).map((line, row) => (
        <span key={row} style={{ "--indent": `${line.search(/[^ ]|$/) + 2}ch` }}>
          {line.split(TOKEN).map((piece, i) =>
            i % 2 === 0 ? (
              piece.split(/(?<=\()(?!\))/).flatMap((bit, at) => (bit.endsWith("(") ? [bit, <wbr key={at} />] : bit))
            ) : (
              <span key={i} class={kindOf(piece)}>
                {piece}
              </span>
            ),
          )}
        </span>
      ))}
    </pre>
  );
}
