import { Died, type Kind, masterOf } from "@delvekit/core";
import { GRAMMAR, type Telling, tell, type Ui } from "@delvekit/play";
import type { Kit } from "../part";
import { term } from "../terms";
import { SCREENS } from "./words";

/** Kinds of the slain that the summary names, and messages that it quotes. */
const [MOST_NAMED, MOST_QUOTED] = [5, 3];

/** Kills by the key of what the slain looked like. A save's notes may hold anything. */
function killsIn({ kills }: Readonly<Record<string, unknown>>): [string, number][] {
  return Object.entries(Object(kills)).flatMap(([key, count]) => (typeof count === "number" ? [[key, count]] : []));
}

/** Counts the kills of the player and their followers, in the notes. */
export function tallyKills(): Telling {
  return tell(Died, ({ target, source }, { world, seen, notes }) => {
    if (source === null || target === world.player || masterOf(world, source) !== world.player || !seen.target)
      return false;
    const kills = new Map(killsIn(notes));
    notes.kills = Object.fromEntries(kills.set(seen.target, (kills.get(seen.target) ?? 0) + 1));
    return false;
  });
}

function slainOf(ui: Ui): string[] {
  const kills = killsIn(ui.notes).sort(([, a], [, b]) => b - a);
  const named = kills.slice(0, MOST_NAMED).map(([key, count]) => {
    const name = ui.ruleset.kinds.get(key)?.name ?? key;
    return (count === 1 ? GRAMMAR.a : GRAMMAR.several)(ui, { name, count });
  });
  const sum = (of: typeof kills): number => of.reduce((all, [, count]) => all + count, 0);
  if (kills.length > MOST_NAMED) named.push(SCREENS.andMore(ui, { count: sum(kills.slice(MOST_NAMED)) }));
  return kills.length > 0 ? [SCREENS.kills(ui, { count: sum(kills), slain: named.join(", ") })] : [];
}

function causeOf(ui: Ui, cause: string, kind: Kind | undefined): string {
  if (!kind) return term(ui, "cause", cause);
  return kind.category && kind.category !== "terrain" ? GRAMMAR.a(ui, kind) : kind.name;
}

/** What happened in a game that is over. Returns whether to play again. */
export async function showSummary(ui: Ui, kit: Kit): Promise<boolean> {
  const { world, ending, score } = ui.game;
  const { outcome = "quit", cause = null } = ending ?? {};
  const { own } = await ui.scores();
  const killer = outcome === "died" && cause ? causeOf(ui, cause, ui.ruleset.kinds.get(cause)) : undefined;
  const last = ui.messages.slice(-MOST_QUOTED).map((message) => SCREENS.quoted(ui, message));
  const scored = own === undefined ? SCREENS.score(ui, { score }) : SCREENS.ranked(ui, { score, place: own + 1 });
  const text = [
    killer ? SCREENS.slain(ui, { cause: killer, depth: world.level.depth }) : [],
    SCREENS.reached(ui, { deepest: world.deepest, turns: world.turn }),
    slainOf(ui),
    kit.parts.flatMap((part) => part.summary?.(kit.scene(world)) ?? []),
    ui.ruleset.definition.score ? scored : [],
    outcome === "died" ? ["", SCREENS.lastWords(ui), ...last] : [],
    ["", SCREENS.seed(ui, world)],
  ].flat();
  return ui.choose({
    title:
      outcome === "won" || outcome === "died"
        ? SCREENS[outcome](ui)
        : outcome === "quit"
          ? SCREENS.gaveUp(ui)
          : SCREENS.ended(ui, { outcome: term(ui, "outcome", outcome) }),
    text,
    // Not keys that move, which a player may still be pressing.
    choices: [
      { value: true, keys: "r", label: SCREENS.again(ui) },
      { value: false, keys: "q", label: SCREENS.quit(ui) },
    ],
    columns: 2,
    otherwise: "ignore",
    cancellable: false,
  });
}
