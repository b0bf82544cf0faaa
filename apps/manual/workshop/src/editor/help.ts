import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import type { ChangeSpec, Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { About, Suggestion } from "../types/questions";
import type { TypeService } from "../types/service";

function cardOf({ signature, comment }: About): HTMLElement {
  const part = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const card = Object.assign(document.createElement("div"), { className: "cm-about" });
  card.append(...(comment ? [part("p", comment)] : []), part("pre", signature));
  return card;
}

/** The change that imports a name: in its package's list if there is one, and else on a line of its own. */
function importing(text: string, name: string, module: string): ChangeSpec {
  const imports = [...text.matchAll(/^(import\s*\{[^}]*?)(,?\s*\}\s*from\s*["']([^"']+)["'].*\n)/gm)];
  const same = imports.find((match) => match[3] === module);
  if (same?.[1]) return { from: same.index + same[1].length, insert: same[1].endsWith("{") ? name : `, ${name}` };
  const last = imports.at(-1);
  return { from: last ? last.index + last[0].length : 0, insert: `import { ${name} } from "${module}";\n` };
}

/** Completion, which also adds imports, and a name's type and comment under the pointer. */
export function typeHelp(types: TypeService): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { state, pos, explicit } = context;
    const word = context.matchBefore(/[\w$]*/);
    const from = word?.from ?? pos;
    if (!explicit && (from === pos ? !/[."]/.test(state.sliceDoc(pos - 1, pos)) : /^\d/.test(word?.text ?? "")))
      return null;
    const text = state.doc.toString();
    const optionOf = ({ name, kind, module, rank }: Suggestion): Completion => ({
      label: name,
      type: kind,
      detail: module,
      boost: -rank,
      info: async () => {
        const about = await types.ask("detail", text, pos, name, module);
        return about ? cardOf(about) : null;
      },
      apply: module
        ? (view, _, from, to): void => {
            const changes = view.state.changes([
              { from, to, insert: name },
              importing(view.state.doc.toString(), name, module),
            ]);
            view.dispatch({ changes, selection: { anchor: changes.mapPos(to, 1) }, userEvent: "input.complete" });
          }
        : undefined,
    });
    const suggestions = await types.ask("suggestions", text, pos);
    return suggestions ? { from, options: suggestions.map(optionOf), validFor: /^[\w$]*$/ } : null;
  }

  return [
    autocompletion({ override: [complete] }),
    hoverTooltip(async ({ state }, pos) => {
      const about = await types.ask("about", state.doc.toString(), pos);
      return about ? { pos, above: true, create: () => ({ dom: cardOf(about) }) } : null;
    }),
  ];
}
