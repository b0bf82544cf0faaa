import type { Entity, GameEvent, WorldView } from "@delvekit/core";
import { line, type Point } from "@delvekit/grid";
import type { Presentation } from "../game/definition";
import type { Teller } from "../narrator/telling";
import { idOf, lookOfThing } from "./looks";
import type { Cue, Effect, EventView, Look, View } from "./view";

/** More than this in one step could not be followed by eye or ear. */
const MOST = { effects: 64, sounds: 8, events: 1024 };

/**
 * The events that anyone watching their first role would notice, worded or not, each with its default cue. They go
 * by name, since this package cannot import the rules that declare them.
 */
const PLAIN_TO_SEE: Readonly<Record<string, string>> = {
  moved: "",
  bumped: "",
  teleported: "teleport",
  damaged: "hit",
  died: "kill",
  hit: "",
  missed: "miss",
  fired: "shoot",
  thrown: "shoot",
  zapped: "spell",
  unleashed: "spell",
  used: "use",
  pickedUp: "pickup",
  collected: "coin",
  bought: "coin",
  dropped: "drop",
  equipped: "equip",
  doorSwung: "door",
  levelledUp: "levelUp",
  levelEntered: "stairs",
};

/** What a cue becomes when it is the player who suffers. */
const SUFFERED: Readonly<Record<string, string>> = { hit: "hurt", kill: "death" };

const PLACES = ["at", "from", "to", "origin"];
const SPARK: Look = { name: "spell", glyph: "*", color: "cyan" };

/** The event that is being told, and what its tellings have done with it. */
interface Hearing {
  readonly world: WorldView;
  revealed?: Readonly<Record<string, unknown>>;
  sounded?: boolean;
  shot?: boolean;
}

function inSight(world: WorldView, value: unknown): Point | undefined {
  const { x, y } = (value ?? {}) as Partial<Point>;
  return typeof x === "number" && typeof y === "number" && world.sees({ x, y }) ? { x, y } : undefined;
}

function rolesOf({ data, seen }: GameEvent, world: WorldView): EventView["roles"] {
  const roles: Record<string, EventView["roles"][string]> = {};
  for (const role in seen) {
    const entity = (data as Record<string, Entity>)[role] as Entity;
    const at = seen[role] && world.isPlaced(entity) && { at: { ...world.positionOf(entity) } };
    roles[role] = seen[role] ? { id: idOf(world, entity), look: lookOfThing(world, entity), ...at } : null;
  }
  return roles;
}

/** What is seen of a row's effects: a shot to the aimed cell, and a burst over all of them. */
function shotOf({ data }: GameEvent, world: WorldView): Effect | undefined {
  const { user, cause, origin, cells } = data as { user: Entity; cause: string; origin: Point; cells: Point[] };
  const seen = (among: readonly Point[]): Point[] => among.flatMap((cell) => inSight(world, cell) ?? []);
  const path = cells[0] ? seen(line(origin, cells[0]).slice(1)) : [];
  const burst = seen(cells);
  // An unknown potion's own colour would tell what it is, so only a creature or an ability lends its colour.
  const kind = world.ruleset.kinds.get(cause);
  const lends = kind && (!kind.category || (world.perceives(user) && kind === world.appearanceOf(user)));
  const color = lends ? kind.row.color : undefined;
  if (path.length + burst.length === 0) return undefined;
  return { kind: "flight", path, burst, look: color ? { ...SPARK, color } : SPARK };
}

/** Gathers what the player sees and hears of one step, apart from its words. */
export class Feedback {
  private effects: Effect[] = [];
  private sounds: Cue[] = [];
  private events: EventView[] = [];
  private hearing: Hearing | undefined;

  constructor(private readonly style: Pick<Presentation, "sounds" | "showsDamage">) {}

  readonly tools: Pick<Teller, "effect" | "sound" | "reveal"> = {
    effect: (effect) => {
      if (this.hearing && effect.kind === "flight") this.hearing.shot = true;
      if (this.effects.length < MOST.effects) this.effects.push(effect);
    },
    sound: (name, at) => {
      if (!this.hearing) return;
      this.hearing.sounded = true;
      this.cue(name, inSight(this.hearing.world, at));
    },
    reveal: (facts) => {
      if (this.hearing) this.hearing.revealed = { ...this.hearing.revealed, ...facts };
    },
  };

  clear(): void {
    [this.effects, this.sounds, this.events] = [[], [], []];
  }

  view(): Pick<View, "effects" | "sounds" | "events"> {
    return { effects: [...this.effects], sounds: [...this.sounds], events: [...this.events] };
  }

  /** Takes in an event. `tell` puts it into words, and returns whether there were any. */
  hear(event: GameEvent, world: WorldView, tell: () => boolean): void {
    const hearing: Hearing = { world };
    this.hearing = hearing;
    const worded = tell();
    const { type, seen } = event;
    const data = (event.data ?? {}) as Record<string, unknown>;
    const [first = ""] = Object.keys(seen);
    const shot = type === "unleashed" && !hearing.shot && shotOf(event, world);
    if (shot) this.tools.effect(shot);
    const { sounds, showsDamage = true } = this.style;
    const own = sounds && Object.hasOwn(sounds, type) ? sounds[type] : undefined;
    const plain = !!seen[first] && (own !== undefined || Object.hasOwn(PLAIN_TO_SEE, type));
    if (!plain && !worded && !hearing.revealed) return;

    const roles = rolesOf(event, world);
    const facts: Record<string, unknown> = {};
    for (const place of PLACES) if (inSight(world, data[place])) facts[place] = inSight(world, data[place]);
    const at = roles[first]?.at;
    if (type === "damaged" && at) {
      if (showsDamage) facts.amount = data.amount;
      this.tools.effect({ kind: "hit", at, ...(showsDamage && { text: String(data.amount) }) });
    }
    if (this.events.length < MOST.events) this.events.push({ type, roles, data: { ...facts, ...hearing.revealed } });
    const usual = plain ? (PLAIN_TO_SEE[type] ?? "") : "";
    if (!hearing.sounded) this.cue(own ?? ((data[first] === world.player && SUFFERED[usual]) || usual), at);
  }

  private cue(name: string, at: Point | undefined): void {
    if (!name || this.style.sounds === false || this.sounds.length >= MOST.sounds) return;
    if (!this.sounds.some((cue) => cue.name === name)) this.sounds.push({ name, ...(at && { at }) });
  }
}
