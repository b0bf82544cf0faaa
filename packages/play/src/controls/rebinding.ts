import { type Binding, type Controls, keyList } from "./bindings";

/** What a command's chosen key is filed under, in any language. */
export function commandId({ phrase, label, direction }: Binding): string {
  return [phrase?.key ?? label, direction ?? []].flat().join(" ");
}

/** The player's keys by command, from the setting `keys`. A damaged setting counts as none. */
export function chosenKeys(setting: unknown): Map<string, string> {
  try {
    const entries = Object.entries(JSON.parse(String(setting)));
    return new Map(entries.flatMap(([id, key]) => (typeof key === "string" ? [[id, key]] : [])));
  } catch {
    return new Map();
  }
}

/** Gives commands the keys that the player chose, which all others give up. Dialogs follow the first directions. */
export function rebound(controls: Controls, setting: unknown): Controls {
  const chosen = chosenKeys(setting);
  const own = controls.bindings.flat();
  const taken = own.flatMap((binding) => chosen.get(commandId(binding)) ?? []);
  if (taken.length === 0) return controls;
  const keysOf = (binding: Binding | undefined, keys: readonly string[]): string[] =>
    [(binding && chosen.get(commandId(binding))) ?? [], keys.filter((key) => !taken.includes(key))].flat();
  const directions = Object.entries(controls.directions).map(([way, keys]) => [
    way,
    keysOf(
      own.find(({ direction }) => direction === way),
      keyList(keys),
    ),
  ]);
  const bindings = own.map((binding) => ({ ...binding, keys: keysOf(binding, binding.keys) }));
  return { ...controls, bindings, directions: Object.fromEntries(directions) };
}
