import type { Controls } from "../controls/bindings";
import { KeyMap, labelOf } from "../controls/key-map";
import { keyLabel } from "../controls/keys";
import { rebound } from "../controls/rebinding";
import type { Speaker } from "../narrator/phrases";
import type { Settings } from "../ui/ui";
import { DIALOGS } from "../ui/words";
import type { Panel } from "../view/view";

/** What one row of a terminal holds. */
const COLUMNS = 79;

/** A row under the map with help's key and those of the `primary` commands, as the player has them. */
export function keyHints(controls: Controls, scene: Speaker & { readonly settings: Readonly<Settings> }): Panel {
  const { bindings } = new KeyMap(rebound(controls, scene.settings.keys));
  const help = bindings.filter(({ phrase }) => phrase === DIALOGS.help);
  let left = COLUMNS + 2;
  const items = [...help, ...bindings.filter(({ primary, direction }) => primary && !direction)].flatMap((binding) => {
    const [key] = binding.keys;
    if (key === undefined) return [];
    const item = { label: keyLabel(key), text: labelOf(scene, binding), color: "gray" } as const;
    left -= item.label.length + item.text.length + 3;
    return left < 0 ? [] : item;
  });
  return { side: "bottom", hint: true, rows: [items] };
}
