import type { Expected, Store } from "./store";

/** One change to a slot. It takes effect whole or not at all. */
export interface SlotEdit {
  /** Null empties the slot. */
  readonly text: string | null;
  /** Texts to keep beside the slot, by name. The slot's old text must not refer to any of them. */
  readonly put?: Readonly<Record<string, string>>;
  /** The names of those that the slot no longer refers to. */
  readonly drop?: readonly string[];
}

/** What one kind of storage provides. `guard` makes a `Store` of it. */
export interface Backend extends Omit<Store, "writeSave" | "removeSave" | "runStore"> {
  /** Nobody else can change the slot between the call of `edit` and the write. `replaced`: it was not empty. */
  editSlot(
    game: string,
    slot: string,
    expected: Expected,
    edit: (old: string | undefined) => SlotEdit,
  ): Promise<{ revision: number; replaced: boolean }>;
  readParts(game: string, names: readonly string[]): Promise<(string | undefined)[]>;
}
