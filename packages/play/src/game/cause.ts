import type { Game } from "@delvekit/core";

/** What ended a game, in a player's words: the name of a kind, or the cause as a rule gave it. */
export function causeOf({ ruleset, ending }: Pick<Game, "ruleset" | "ending">): string | undefined {
  return ruleset.kinds.get(ending?.cause ?? "")?.name ?? ending?.cause ?? undefined;
}
