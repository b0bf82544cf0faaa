import type { Point } from "@delvekit/grid";
import type { Speaker } from "../narrator/phrases";
import { SCREEN_WORDS } from "../narrator/screen-words";
import type { Ui } from "../ui/ui";
import { DIALOGS } from "../ui/words";
import type { CommandView } from "../view/view";
import { type Binding, bind, type Controls, type Tip, waysToward } from "./bindings";
import { keyLabel } from "./keys";

/** A command's name in the game's words, with its direction if that is `spelled` out. */
export function labelOf(ui: Speaker, { phrase, label, direction }: Binding, spelled = false): string {
  const name = phrase?.(ui) ?? label;
  return spelled && direction ? `${name} ${SCREEN_WORDS[direction](ui)}` : name;
}

/** A game's bindings, with help added, and the ways to find one. */
export class KeyMap {
  readonly bindings: readonly Binding[];

  constructor(readonly controls: Controls) {
    const own = controls.bindings.flat();
    const helpKeys = ["?", "F1"].filter((key) => !own.some(({ keys }) => keys.includes(key)));
    const help = bind(DIALOGS.help, helpKeys, (ui) => ui.help(), {
      anyTime: true,
      keepsLog: true,
      hidden: helpKeys[0] !== "?",
    });
    this.bindings = [...own, help];
  }

  find(ui: Ui, fits: (binding: Binding, id: number) => boolean): Binding | undefined {
    return this.bindings.find((binding, id) => fits(binding, id) && (binding.when?.(ui) ?? true));
  }

  /** What a click on a cell does. */
  clicked(ui: Ui, cell: Point): Binding | undefined {
    const input = this.controls.click?.(ui, cell);
    if (input) return { label: input.do, keys: [], run: () => input };
    for (const binding of this.bindings) {
      const run = binding.click && binding.when?.(ui) !== false && binding.click(ui, cell);
      if (run) return { ...binding, run };
    }
    return this.toward(ui, cell);
  }

  /** What all the commands show of a cell that is pointed at. */
  tip(ui: Ui, cell: Point): Tip {
    const tips = this.bindings.map(({ point, when }) => (point && when?.(ui) !== false ? point(ui, cell) : undefined));
    return Object.assign({}, ...tips.reverse());
  }

  /** The first directional command that leads toward a cell. Without diagonals, it closes the wider gap. */
  private toward(ui: Ui, cell: Point): Binding | undefined {
    const ways = waysToward(ui.world.positionOf(ui.world.player), cell);
    return ways.flatMap((way) => this.find(ui, ({ direction }) => direction === way) ?? [])[0];
  }

  commands(ui: Ui): CommandView[] {
    return this.bindings.flatMap((binding, id) => {
      const { keys, direction, primary, terminalOnly, hidden, when } = binding;
      if (hidden || when?.(ui) === false) return [];
      const marks = {
        ...(direction && { direction }),
        ...(primary && { primary }),
        ...(terminalOnly && { terminalOnly }),
      };
      return { id, label: labelOf(ui, binding), keys, ...marks };
    });
  }

  /** One line for each command. Few directional commands are spelled out; many share a line each. */
  help(ui: Ui): string[] {
    const commands = this.commands(ui);
    const rows = new Map<string, string[]>();
    const spelledOut = commands.length <= 20;
    for (const { label, keys, direction } of commands) {
      const row = direction && spelledOut ? `${label} ${SCREEN_WORDS[direction](ui)}` : label;
      if (direction && !spelledOut) rows.set(row, padKeys(commands.filter((other) => other.label === label)));
      else rows.set(row, [...(rows.get(row) ?? []), ...keys.map(keyLabel)]);
    }
    // `Ctrl+h Ctrl+j` reads as well as `Ctrl+h j`.
    const keyText = (keys: string[]): string =>
      keys.length > 4 ? keys.join(" ").replace(/ (Ctrl|Shift)\+/g, " ") : keys.join(" ");
    const lines = [...rows].map(([label, keys]) => [keyText(keys), label] as const);
    const width = Math.min(20, Math.max(...lines.map(([keys]) => keys.length)));
    return lines.map(([keys, label]) => `${keys.padEnd(width)}  ${label}`);
  }
}

/** The order in which vi's keys are known: `hjklyubn`. */
const PAD_ORDER = ["w", "s", "n", "e", "nw", "ne", "sw", "se"];

/** The keys of one command's directions, by sets: `←↓↑→ hjklyubn 1-9`. Failing those, the first of each. */
function padKeys(pad: readonly CommandView[]): string[] {
  const keys = PAD_ORDER.flatMap((way) => pad.find(({ direction }) => direction === way)?.keys ?? []);
  const arrows = keys.filter((key) => /^Arrow/.test(key)).length === 4 ? "←↓↑→" : "";
  const digits = keys
    .filter((key) => /^\d$/.test(key))
    .sort()
    .join("");
  const sets = [arrows, keys.filter((key) => /^\D$/u.test(key)).join(""), digits.replace("12346789", "1-9")].filter(
    Boolean,
  );
  return sets.length > 0 ? sets : pad.flatMap((command) => command.keys.slice(0, 1).map(keyLabel));
}

/** Rows of help that fit a 24-row terminal with a title and a footer. */
const HELP_ROWS = 20;

export async function showHelp(ui: Ui, lines: readonly string[]): Promise<void> {
  for (let start = 0; start < lines.length; start += HELP_ROWS) {
    const footer = start + HELP_ROWS < lines.length ? DIALOGS.helpMore(ui) : DIALOGS.helpBack(ui);
    await ui.show({
      style: "page",
      title: DIALOGS.helpTitle(ui),
      text: [...lines.slice(start, start + HELP_ROWS), ""],
      keyHint: footer,
      listsCommands: true,
      preformatted: true,
    });
  }
}
