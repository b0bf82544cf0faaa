import type { Command } from "commander";
import { GAMES } from "../games";
import { print, table } from "../output";

/** `delvekit list`. */
export function configure(command: Command): void {
  command.action(() => print(table(Object.entries(GAMES).map(([id, { title, about }]) => [id, title, about]))));
}
