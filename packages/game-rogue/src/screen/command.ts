import type { Input } from "@delvekit/core";
import { type Binding, type BindingOptions, bind, type Handler } from "@delvekit/play";
import { Linger } from "../rules/waking";

/** A binding with its line of help. */
export interface Command extends Binding {
  readonly about: string;
}

/** What `a` repeats: the command's first key and, if it gave one, its input. It is saved with the game. */
export interface LastCommand {
  readonly key: string;
  readonly input?: Input;
}

/** Binds keys to a command that `a` can repeat. */
export function command(
  keys: string | readonly string[],
  label: string,
  about: string,
  run: Handler,
  options?: BindingOptions,
): Command {
  const key = [keys].flat()[0] as string;
  const noted: Handler = async (ui) => {
    const answer = await ui.optional(async () => ({ input: await run(ui) }));
    if (!answer) return Linger({ cancelled: true });
    const { input } = answer;
    ui.notes.last = (input ? { key, input } : { key }) satisfies LastCommand;
    return input ?? Linger();
  };
  return { ...bind(label, keys, noted, options), about };
}
