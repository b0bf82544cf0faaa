import { action, type Entity, engine, entitySchema, integer, pointSchema, ref } from "@delvekit/core";
import * as v from "valibot";

// These stand apart from their rules so that `creatureFields` can name them, and a game bundles only the rules it lists.

/** The side that one creature has gone over to, whatever its row says. */
export const Allegiance = engine.component("side", ref("sides"));

/** What a monster knows. */
export const Awareness = engine.component(
  "awareness",
  v.strictObject({
    /** The nearest foe that it saw as its turn began. */
    foe: v.nullable(entitySchema),
    /** Where it last saw a foe or heard something, and for how many more of its turns it will care. */
    lead: v.nullable(pointSchema),
    patience: integer(0),
    /** Whether it knows of a foe, and has not just heard something. */
    hunting: v.boolean(),
    /** Whether it has told its allies during this hunt. */
    called: v.boolean(),
    /** The name of the behaviour that chose its last action. */
    doing: v.nullable(v.string()),
  }),
);

/** A monster stays where it is. */
export const Linger = action("linger");

/** By how many parts in 100 a kind of damage is lessened: 100 is immunity, and -100 doubles it. */
export const Resistance = engine.value<{ target: Entity; kind: string }>("resistance", ["target"]);

/** Ranks that a creature has learnt, beyond those that its rows give. */
export const Ranks = engine.component("ranks", v.record(ref("abilities"), integer(1)));

/** A row's `onHit`, `whenHit`, `onKill` or `onDeath` is about to take effect. */
export const Triggered = engine.event<{ actor: Entity; cause: string }>("triggered", ["actor"], { silent: true });

/** Added to the damage of a creature's blows. */
export const Might = engine.stat("might");

/** A creature learnt an ability, or a further rank of one. */
export const Learned = engine.event<{ actor: Entity; ability: string; rank: number }>("learned", ["actor"]);
