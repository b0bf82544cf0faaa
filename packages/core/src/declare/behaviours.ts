import type { NamedPart } from "./fields";
import type { Behaviour } from "./hooks";
import type { Fields, FieldValues } from "./schemas";
import { token } from "./tokens";

/** A behaviour that rows can name, with arguments: `behaves: [{ keepDistance: 3 }]`. */
export interface NamedBehaviour extends NamedPart<"behaviour"> {
  make(args: Readonly<Record<string, unknown>>): Behaviour;
}

/** Gives a behaviour a name. List it in `rules`, and rows and mods can name it. The field of its own name comes first. */
export function defineBehaviour<F extends Fields>(
  name: string,
  fields: F,
  make: (args: FieldValues<F>) => Behaviour,
): NamedBehaviour {
  return { ...token("behaviour", name), fields, make: make as NamedBehaviour["make"] };
}
