import type { AnyAction, Entity, Glimpse, Input, Ruleset, Slice, WorldView } from "@delvekit/core";
import type { Point, Rgb } from "@delvekit/grid";
import type {
  AimOptions,
  Asker,
  Binding,
  CellView,
  Handler,
  Highlight,
  PanelItem,
  Phrase,
  Telling,
  Ui,
  Veil,
  Words,
} from "@delvekit/play";
import type { Answerer, Tactic } from "@delvekit/sim/bots";

/** A game as a part reads it. It is the speaker that a phrase takes. Tell only what the player may know. */
export interface KitScene {
  readonly world: WorldView;
  readonly words: Words;
  readonly kit: Kit;
}

/** Something that can be done with a carried item: a command that asks which, and a choice on the item's own screen. */
export interface ItemVerb {
  readonly label: Phrase;
  /** Verbs that share a key make one command, in which the first that fits an item has it. */
  readonly key: string;
  /** Only on the item's screen, which leaves the key free for another command. */
  readonly inPackOnly?: boolean;
  /** The action without which a game does not have it. */
  readonly needs?: AnyAction;
  /** Unless given, it fits the items for which the game offers the action that it `needs`. */
  fits?(world: WorldView, item: Entity): boolean;
  /** Asks for whatever else it needs, and gives the input. */
  run(ui: Ui, item: Entity, kit: Kit): Input | undefined | Promise<Input | undefined>;
}

/** Something that the player is told once in a game, the first time that it applies. */
export interface Lesson {
  readonly id: string;
  readonly text: string | Phrase;
  when(scene: KitScene): boolean;
}

/** What a bot's habit is for, most urgent first. */
export const URGES = ["survive", "cast", "fight", "tend", "gather", "explore", "leave", "search"] as const;

/** A bot's tactics for one game, by how urgent they are. */
export type Habits = { readonly [Urge in (typeof URGES)[number]]?: Tactic | readonly Tactic[] };

/** All that the interface knows of one mechanic. Every member is optional. */
export interface KitPart {
  /** Names of rules. The part is used if the ruleset lists any of them, and always if this is left out. */
  readonly modules?: readonly string[];
  /** Its phrases, so that they stand in the table of words. */
  readonly words?: Readonly<Record<string, Phrase>>;
  /** English for each reason that its actions are refused for. The key in the table is `refused.<why>`. */
  readonly refusals?: Readonly<Record<string, string>>;
  readonly messages?: readonly (Telling | readonly Telling[])[];
  /** A key that an earlier part has, with no `when`, stays there. The game's own parts come first. */
  bindings?(kit: Kit): readonly (Binding | readonly Binding[])[];
  questions?(kit: Kit): readonly Asker[];
  /** The screen of a merchant or container that the player has visited; undefined if it is not this part's. */
  opens?(ui: Ui, host: Entity, kit: Kit): Promise<void> | undefined;
  /** At most one is given after each command; of those that are due, the first. */
  readonly lessons?: readonly Lesson[];
  readonly verbs?: readonly ItemVerb[];
  /** What a click on the player does, such as taking the stairs; undefined if there is nothing to do here. */
  underfoot?(scene: KitScene): Handler | undefined;

  /** An attack on the nearest foe that Space makes in place of a blow or a step, such as a shot. */
  attack?(scene: KitScene): Input | undefined;
  /** Meters and figures of the player for the side panel, a row each. */
  status?(scene: KitScene): readonly PanelItem[];
  /** How much the player lacks that rest would bring back. Resting ends when every part gives 0. */
  weariness?(scene: KitScene): number;
  /** Lines of the character screen. */
  sheet?(scene: KitScene): readonly string[];
  /** Lines of the summary at the end. */
  summary?(scene: KitScene): readonly string[];
  /** Changes what a perceived thing is called, everywhere. */
  name?(scene: KitScene, thing: Entity, name: string): string | undefined;
  /** A word or two on the state of a perceived thing, shown beside its name: "asleep", "3 charges". */
  tags?(scene: KitScene, thing: Entity): readonly string[];
  /** Sentences about a perceived or carried thing, for look and the pack. */
  describe?(scene: KitScene, thing: Entity): readonly string[];
  /** Sentences about a cell that is seen or remembered. */
  describeCell?(scene: KitScene, cell: Point): readonly string[];
  /** As in `MapStyle`. Of several parts, the first that has light gives it, and the first with a veil on a cell. */
  light?(scene: KitScene): ((cell: Point) => Rgb) | undefined;
  veil?(scene: KitScene): ((cell: Point) => Veil | undefined) | undefined;
  highlights?(scene: KitScene): readonly Highlight[];
  /** Changes how a known cell is drawn. */
  cell?(scene: KitScene, cell: Point, drawn: CellView, glimpse: Glimpse): CellView | undefined;

  /** Called once for each game of the bot. Ask the world only through functions that go by what the player knows. */
  habits?(scene: KitScene): Habits;
  /** What the bot makes of a piece of gear, in place of the sum of its stats and dice. */
  merit?(scene: KitScene, item: Entity): number | undefined;
  /** The bot's answers, by the name of the question. */
  answers?(scene: KitScene): Readonly<Record<string, Answerer>>;
  /** The slices of state that the part shows, which the bot's senses may then read. */
  readonly shown?: readonly Slice<unknown>[];
}

/** The parts that one game uses, and what they make together. */
export interface Kit {
  readonly ruleset: Ruleset;
  readonly parts: readonly KitPart[];
  readonly words: Words;
  scene(world: WorldView): KitScene;
  /** A thing's name as a list shows it: "sword", "3 arrows". */
  label(world: WorldView, thing: Entity): string;
  tags(world: WorldView, thing: Entity): string[];
  /** Its row's `about`, and what every part says of it. */
  describe(world: WorldView, thing: Entity): string[];
  /** `ui.aim` from the player: it cycles through the foes in view, and tells what is under the cursor and in the area. */
  aim(ui: Ui, options: Omit<AimOptions, "origin"> & { readonly origin?: Point }): Promise<Point>;
}
