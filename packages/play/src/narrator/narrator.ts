import {
  createRng,
  type Entity,
  type GameEvent,
  type Listener,
  Refused,
  Rejected,
  type WorldView,
} from "@delvekit/core";
import type { OpenRecorder } from "@delvekit/save";
import type { Presentation } from "../game/definition";
import type { Settings } from "../ui/ui";
import { DIALOGS } from "../ui/words";
import { Feedback } from "../view/feedback";
import type { Log } from "./log";
import { noun, type Words } from "./phrases";
import { type Teller, type Telling, type Told, tell } from "./telling";

/** `noStairs` as "no stairs". */
export function humanize(id: string): string {
  return id
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ")
    .toLowerCase();
}

/** Text with its first letter raised. */
export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function thirdPerson(verb: string): string {
  const [word = "", ...rest] = verb.split(" ");
  const irregular = word === "are" ? "is" : word === "have" ? "has" : undefined;
  const regular = /(s|x|z|ch|sh|o)$/.test(word)
    ? `${word}es`
    : /[^aeiou]y$/.test(word)
      ? `${word.slice(0, -1)}ies`
      : `${word}s`;
  return [irregular ?? regular, ...rest].join(" ");
}

/** Enough steps to fill a log. */
const RETOLD_STEPS = 30;

/** Puts events into the log as they happen. */
export class Narrator {
  readonly feedback: Feedback;
  private readonly tellings = new Map<string, Telling[]>();
  private readonly words: Words | undefined;
  /** Whether the latest message would share its line with the next. */
  private joinable = false;
  private readonly rng = createRng("wording");

  constructor(
    { messages, refusals = {}, sounds, showsDamage, words }: Presentation,
    private readonly log: Log,
    private readonly settings: () => Readonly<Settings>,
    private readonly flush: () => void,
    private readonly notes: () => Record<string, unknown> = () => ({}),
  ) {
    this.feedback = new Feedback({ sounds, showsDamage });
    this.words = words;
    for (const telling of messages.flat())
      this.tellings.set(telling.event, [...(this.tellings.get(telling.event) ?? []), telling]);
    const fallbacks = [
      tell(Refused, ({ why }) => (Object.hasOwn(refusals, why) ? refusals[why] : `${humanize(why)}.`)),
      tell(Rejected, ({ reason }) => `${reason}.`),
    ];
    for (const telling of fallbacks) if (!this.tellings.has(telling.event)) this.tellings.set(telling.event, [telling]);
  }

  readonly listener: Listener = (event, world) => {
    this.feedback.hear(event, world, () => {
      let worded = false;
      for (const { words } of this.tellings.get(event.type) ?? []) {
        for (const told of [words(event.data, this.teller(event, world))].flat()) {
          worded ||= !!told;
          this.write(told);
        }
      }
      return worded;
    });
  };

  /** Has the log hold the messages of a game's last steps, and no others. */
  retell(game: OpenRecorder): void {
    const from = Math.max(0, game.steps - RETOLD_STEPS);
    const earlier = game.rewind(from);
    this.log.reset();
    for (const input of game.since(from).inputs) {
      this.log.clear();
      earlier.step(input, this.listener);
      this.log.showAll();
    }
  }

  write(told: Told): void {
    const { text, color, joins }: Partial<Extract<Told, object>> =
      typeof told === "string" ? { text: told } : told || {};
    if (!text) return;
    const said = capitalize(text);
    const isJoined = this.joinable && joins === "previous" && this.log.extend(said, color);
    this.joinable = joins === "next";
    if (isJoined) return;
    if (!this.log.style.fold) this.log.add(said, color);
    else this.log.fold(said, color, (count) => DIALOGS.repeated({ words: this.words }, { text: said, count }));
  }

  private teller({ seen }: GameEvent, world: WorldView): Teller {
    const isYou = (entity: Entity | null): boolean => entity === world.player;
    const { words } = this;
    const known = (entity: Entity | null): boolean => entity !== null && !isYou(entity) && world.perceives(entity);
    const name = (entity: Entity | null): string => noun({ world, words }, entity, "name");
    const the = (entity: Entity | null): string => (known(entity) ? `the ${name(entity)}` : name(entity));
    const does = (entity: Entity | null, verb: string): string =>
      `${the(entity)} ${isYou(entity) ? verb : thirdPerson(verb)}`;
    const { rng, flush } = this;
    return {
      world,
      settings: this.settings(),
      words,
      notes: this.notes(),
      seen,
      rng,
      isYou,
      name,
      the,
      does,
      ...this.feedback.tools,
      flush,
    };
  }
}
