import { gaitOf } from "@delvekit/core";
import { CloseDoor, DoorSwung, Found, Run, Search, TrapSprung, Unlocked } from "@delvekit/dungeon";
import { directions } from "@delvekit/grid";
import { ARROWS, bind, bindDirections, phrases, VI_KEYS } from "@delvekit/play";
import { barge, descend, explore, search } from "@delvekit/sim/bots";
import { commandsIn } from "../offers";
import type { KitPart } from "../part";
import { NOTABLE, says } from "../says";

const doors = phrases("doors", {
  close: "Close door",
  opened: "{the actor} {actor?open|opens} a door.",
  unlocked: "{the actor} {actor?unlock|unlocks} a door.",
  shut: "{the actor} {actor?shut|shuts} a door.",
});

/** Doors that swing. With one open door at hand, closing asks nothing. */
export const doorsPart: KitPart = {
  modules: ["doors"],
  words: doors,
  refusals: {
    noDoor: "There is no open door there.",
    doorBlocked: "Something is in the doorway.",
    doorLocked: "The door is locked.",
  },
  messages: [
    says(DoorSwung, ({ actor, open }, t) => !t.isYou(actor) && (open ? doors.opened : doors.shut)),
    says(Unlocked, doors.unlocked),
  ],
  bindings: () => [
    bind(doors.close, "c", async (ui) => {
      const offered = commandsIn(ui.game.inputs()).filter((input) => input.do === CloseDoor.name);
      return offered.length === 1 ? offered[0] : CloseDoor({ direction: await ui.direction() });
    }),
  ],
};

const secrets = phrases("secrets", {
  search: "Search",
  foundThing: "{the actor} {actor?find|finds} {a thing}.",
  foundWay: "{the actor} {actor?find|finds} a hidden way.",
});

/** Searching. */
export const secretsPart: KitPart = {
  modules: ["secrets"],
  words: secrets,
  messages: [says(Found, ({ thing }) => (thing === null ? secrets.foundWay : secrets.foundThing), NOTABLE)],
  bindings: () => [bind(secrets.search, "s", Search(), { primary: true })],
  habits: () => ({ search: search({ command: Search() }) }),
};

const traps = phrases("traps", { sprung: "{the actor} {actor?set|sets} off {a trap}!" });

/** Traps. The bot crosses one only when there is no other way on. */
export const trapsPart: KitPart = {
  modules: ["traps"],
  words: traps,
  messages: [says(TrapSprung, traps.sprung, NOTABLE)],
  habits: () => ({ leave: [barge(descend()), barge(explore())] }),
};

const runs = phrases("running", { run: "Run" });

/** Runs, by a direction key with Shift. */
export const runningPart: KitPart = {
  modules: ["running"],
  words: runs,
  bindings({ ruleset }) {
    const keys = directions(gaitOf(ruleset).ways).map((way) => [
      way,
      [String(VI_KEYS[way]).toUpperCase(), ...(ARROWS[way] ? [`Shift+${ARROWS[way]}`] : [])],
    ]);
    return bindDirections(runs.run, Object.fromEntries(keys), (direction) =>
      Run({ direction, careful: true, bends: true }),
    );
  },
};
