import { directionTo, type Point } from "@delvekit/grid";
import type { Ui } from "../ui/ui";
import type { CommandView } from "../view/view";
import { type Binding, bind, COMPASS, type Controls } from "./bindings";
import { keyLabel } from "./keys";

/** A game's bindings, with help added, and the ways to find one. */
export class KeyMap {
  readonly bindings: readonly Binding[];

  constructor(readonly controls: Controls) {
    const own = controls.bindings.flat();
    const helpKeys = ["?", "F1"].filter((key) => !own.some(({ keys }) => keys.includes(key)));
    const help = bind("Help", helpKeys, (ui) => ui.help(), {
      anyTime: true,
      keepsLog: true,
      hidden: helpKeys[0] !== "?",
    });
    this.bindings = [...own, help];
  }

  find(ui: Ui, fits: (binding: Binding, id: number) => boolean): Binding | undefined {
    return this.bindings.find((binding, id) => fits(binding, id) && (binding.when?.(ui) ?? true));
  }

  /** The first directional command that leads toward a cell. Without diagonals, it closes the wider gap. */
  toward(ui: Ui, cell: Point): Binding | undefined {
    const from = ui.world.positionOf(ui.world.player);
    const [dx, dy] = [Math.abs(cell.x - from.x), Math.abs(cell.y - from.y)];
    const straight = directionTo(from, dx > dy ? { x: cell.x, y: from.y } : { x: from.x, y: cell.y });
    const nearest = Math.max(dx, dy) > 2 * Math.min(dx, dy) ? straight : directionTo(from, cell);
    if (!nearest) return undefined;
    return (
      this.find(ui, ({ direction }) => direction === nearest) ??
      this.find(ui, ({ direction }) => direction === straight)
    );
  }

  commands(ui: Ui): CommandView[] {
    return this.bindings.flatMap(({ label, keys, direction, primary, hidden, when }, id) =>
      hidden || when?.(ui) === false
        ? []
        : { id, label, keys, ...(direction && { direction }), ...(primary && { primary }) },
    );
  }

  /** One line for each command. Few directional commands are spelled out; many share a line each. */
  help(ui: Ui): string[] {
    const commands = this.commands(ui);
    const rows = new Map<string, string[]>();
    const spelledOut = commands.length <= 20;
    for (const { label, keys, direction } of commands) {
      const row = direction && spelledOut ? `${label} ${COMPASS[direction]}` : label;
      const shown = direction && !spelledOut ? keys.slice(0, 1) : keys;
      rows.set(row, [...(rows.get(row) ?? []), ...shown.map(keyLabel)]);
    }
    // `Ctrl+h Ctrl+j` reads as well as `Ctrl+h j`.
    const keyText = (keys: string[]): string =>
      keys.length > 4 ? keys.join(" ").replace(/ (Ctrl|Shift)\+/g, " ") : keys.join(" ");
    const lines = [...rows].map(([label, keys]) => [keyText(keys), label] as const);
    const width = Math.min(12, Math.max(...lines.map(([keys]) => keys.length)));
    return lines.map(([keys, label]) => `${keys.padEnd(width)}  ${label}`);
  }
}

/** Rows of help that fit a 24-row terminal with a title and a footer. */
const HELP_ROWS = 20;

export async function showHelp(ui: Ui, lines: readonly string[]): Promise<void> {
  for (let start = 0; start < lines.length; start += HELP_ROWS) {
    const footer = start + HELP_ROWS < lines.length ? "Enter shows more." : "Enter goes back.";
    await ui.show({
      style: "page",
      title: "Commands",
      text: [...lines.slice(start, start + HELP_ROWS), "", footer],
      preformatted: true,
    });
  }
}
