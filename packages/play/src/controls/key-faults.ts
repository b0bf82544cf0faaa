import type { Problem } from "@delvekit/core";
import type { Controls } from "./bindings";

const KEY =
  /^(Ctrl\+.|(Ctrl\+|Shift\+)?(Enter|Escape|Backspace|Delete|Tab|Arrow(Up|Down|Left|Right)|Home|End|PageUp|PageDown|F1)|.)$/u;

/** Keys that no front end sends, and keys that an earlier binding always takes. */
export function findKeyFaults({ bindings, grammar = "characters", ignoreCase }: Controls): Problem[] {
  const problems: Problem[] = [];
  const taken = new Map<string, string>();
  for (const { label, keys, when } of bindings.flat()) {
    const path = ["controls", "bindings", label];
    for (const key of keys) {
      const pressed = ignoreCase ? key.toLowerCase() : key;
      const earlier = taken.get(pressed);
      if (earlier !== undefined) problems.push({ path, message: `the key "${key}" already belongs to "${earlier}"` });
      else if (grammar === "characters" && !KEY.test(key)) {
        problems.push({
          path,
          message: `"${key}" is not a key: give one character, or a name such as "Enter" or "Ctrl+p"`,
        });
      }
    }
    if (!when) for (const key of keys) taken.set(ignoreCase ? key.toLowerCase() : key, label);
  }
  return problems;
}
