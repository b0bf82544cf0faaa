import { type Binding, bind } from "../controls/bindings";
import { labelOf } from "../controls/key-map";
import { keyLabel } from "../controls/keys";
import { chosenKeys, commandId } from "../controls/rebinding";
import type { Offer, Ui } from "../ui/ui";
import { COMFORTS } from "./words";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";

async function changeKey(ui: Ui): Promise<void> {
  const isOwn = ({ phrase }: Binding): boolean => phrase === COMFORTS.rebind;
  const all = ui.bindings;
  const listed = all.filter((binding) => !binding.hidden && !isOwn(binding) && binding.when?.(ui) !== false);
  const choices = listed.map((value, i): Offer<Binding | undefined> => {
    const detail = value.keys.slice(0, 2).map(keyLabel).join(" ");
    return { value, keys: LETTERS[i] ?? [], label: labelOf(ui, value, true), detail };
  });
  choices.push({ value: undefined, keys: "0", label: COMFORTS.reset(ui) });
  const binding = await ui.choose({ title: COMFORTS.rebindWhich(ui), choices, columns: 2, otherwise: "ignore" });
  if (!binding) return ui.setSettings({ keys: "" });
  const command = labelOf(ui, binding, true);
  const key = await ui.key({ text: COMFORTS.rebindTo(ui, { command }) });
  const owner = all.find((other) => other !== binding && other.keys.includes(key) && other.when?.(ui) !== false);
  if (owner && isOwn(owner)) return ui.say(COMFORTS.keyKept(ui, { key: keyLabel(key) }));
  const kept = [...chosenKeys(ui.settings.keys)].filter(([, other]) => other !== key);
  await ui.setSettings({ keys: JSON.stringify(Object.fromEntries([...kept, [commandId(binding), key]])) });
  const slots = { command, key: keyLabel(key), other: owner && labelOf(ui, owner, true) };
  ui.say((owner ? COMFORTS.reboundFrom : COMFORTS.rebound)(ui, slots));
}

/** The command by which the player gives any command another key. List `keys: ""` in `settings` to have it stored. */
export function rebindCommand(keys: string | readonly string[]): Binding {
  return bind(COMFORTS.rebind, keys, changeKey, { anyTime: true });
}
