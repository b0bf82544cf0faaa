import { Refused, type Ruleset } from "@delvekit/core";
import {
  defineGame,
  type GameDefinition,
  humanize,
  keyHints,
  type Presentation,
  phrase,
  tell,
  type Words,
} from "@delvekit/play";
import { assemble } from "./assemble";
import { botOf } from "./bot";
import { controlsOf } from "./controls";
import { mapOf } from "./map";
import type { KitPart } from "./part";
import { chooseHero, type HeroChoice } from "./screens/opening";
import { sidePanels } from "./screens/panels";
import { showSummary } from "./screens/summary";

/** What a game adds to its ruleset. The members of a `KitPart` here are the game's own part, which comes first. */
export interface KitOptions
  extends Omit<KitPart, "modules" | "words">,
    Pick<GameDefinition, "bots" | "exits" | "commandLine" | "layout"> {
  /** The ruleset's id in words unless given. */
  readonly title?: string;
  /** One sentence, for menus. It is the first message too. */
  readonly about?: string;
  /** Asks before a game who the player is. */
  readonly heroes?: HeroChoice;
  /** Bots that come after the kit's, and so are not the default. */
  readonly otherBots?: GameDefinition["bots"];
  /** The keys of the commands that get the buttons of a page and the hints of a terminal, the most needed first. */
  readonly buttons?: readonly string[];
  /** Other wordings by key, for a voice or a language of the game's own. */
  readonly words?: Words;
  /** Further parts of the game's own. */
  readonly parts?: readonly KitPart[];
  /** Events of which the kit says nothing, so that only the game's own `messages` tell of them. */
  readonly mute?: readonly { readonly type: "event"; readonly name: string }[];
  /** Pieces in place of the kit's. A function is given the kit's presentation, to build on. */
  readonly presentation?: Partial<Presentation> | ((made: Presentation) => Partial<Presentation>);
}

/** Like `kit`, but from these parts alone, so that a bundle holds no others. List `basicsPart` first. */
export function kitFrom(available: readonly KitPart[], ruleset: Ruleset, options: KitOptions = {}): GameDefinition {
  const { title = humanize(ruleset.id).replace(/^./, (first) => first.toUpperCase()), about = "", ...rest } = options;
  const {
    words = {},
    parts = [],
    mute = [],
    presentation = {},
    bots,
    exits,
    commandLine,
    layout,
    heroes,
    buttons,
    otherBots,
    ...own
  } = rest;
  const mine = [own, ...parts];
  const kit = assemble(ruleset, [...mine, ...available], words);
  const controls = controlsOf(kit, buttons);
  // A hint stays on screen, so it must not name a key that only works at times.
  const hinted = { ...controls, bindings: controls.bindings.flat().filter(({ when }) => !when) };
  const refusal = (why: string): string | undefined =>
    kit.parts.find(({ refusals = {} }) => Object.hasOwn(refusals, why))?.refusals?.[why];
  const usual = [
    tell(Refused, ({ why, command }, t) => phrase(`refused.${why}`, refusal(why) ?? `${humanize(why)}.`)(t, command)),
    ...kit.parts.flatMap((part) => (mine.includes(part) ? [] : (part.messages ?? []).flat())),
  ];
  const made: Presentation = {
    theme: { style: "dungeon", tiles: true },
    words: kit.words,
    settings: { keys: "" },
    controls,
    log: { side: "bottom", rows: 4, history: true, fold: true },
    map: mapOf(kit),
    panels: ({ world, settings }) => [...sidePanels(kit.scene(world)), keyHints(hinted, { ...kit, settings })],
    messages: [
      usual.map((telling) =>
        mute.some(({ name }) => name === telling.event) ? { ...telling, words: () => "" } : telling,
      ),
      ...kit.parts.flatMap((part) => (mine.includes(part) ? (part.messages ?? []) : [])),
    ],
    questions: kit.parts.flatMap((part) => part.questions?.(kit) ?? []),
    async opening(ui) {
      const chosen = heroes && (await chooseHero(ui, heroes, { title, about }));
      ui.say(about);
      return chosen;
    },
    closing: (ui) => showSummary(ui, kit),
    pace: () => 20,
    ...(!ruleset.definition.score && { scores: false }),
  };
  return defineGame({
    title,
    about,
    ruleset,
    presentation: { ...made, ...(typeof presentation === "function" ? presentation(made) : presentation) },
    bots: { ...bots, kit: botOf(kit), ...otherBots },
    // Without stairs there is no way out for `checkGame` to find, unless the game says what it is.
    ...(exits !== undefined ? { exits } : !ruleset.modules.has("stairs") && { exits: false }),
    ...(commandLine && { commandLine }),
    ...(layout && { layout }),
  });
}
