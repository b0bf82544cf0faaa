import {
  Damaged,
  Died,
  type Entity,
  Healed,
  Health,
  LevelEntered,
  Move,
  Rejected,
  type Status,
  StatusBegan,
  StatusEnded,
  sheetsOf,
  statusLeft,
  TurnLost,
  Wait,
  type WorldView,
} from "@delvekit/core";
import {
  bind,
  bindDirections,
  capitalize,
  exploreCommand,
  legendCommand,
  lookCommand,
  type Phrase,
  phrase,
  phrases,
  rebindCommand,
  type Telling,
  tell,
  travelCommand,
} from "@delvekit/play";
import { explore, shelter } from "@delvekit/sim/bots";
import { loreOf } from "../assemble";
import { directionKeys, hasDigitsFree } from "../controls";
import type { KitPart, KitScene } from "../part";
import { BAD, GOOD, NOTABLE, says, witnessed } from "../says";
import { showCharacter, showHistory } from "../screens/pages";
import { tallyKills } from "../screens/summary";
import { SCREENS } from "../screens/words";
import { levelName, sentencesOf, term } from "../terms";

const words = phrases("basics", {
  move: "Move",
  wait: "Wait",
  leave: "Save and quit",
  giveUp: "Give up",
  reallyGiveUp: "Give this game up? (y/n)",
  depth: "Depth",
  entered: "You enter {name}.",
  descended: "You go down to depth {depth}.",
  ascended: "You go up to depth {depth}.",
  struck: "{the source} {source?hit|hits} {the target} for {amount}.",
  struckWith: "{the source} {source?hit|hits} {the target} for {amount} {kind} damage.",
  harmless: "{the source} {source?hit|hits} {the target} but {source?do|does} no harm.",
  unharmed: "{the target} {target?are|is} unharmed.",
  harmed: "{the target} {target?take|takes} {amount} damage.",
  harmedIn: "{the target} {target?take|takes} {amount} damage from the {what}.",
  harmedBy: "{the target} {target?take|takes} {amount} {kind} damage.",
  healed: "{the target} {target?regain|regains} {amount} health.",
  died: "{the target} {target?die|dies}.",
  began: "{the target} {target?are|is} {status}.",
  ended: "{the target} {target?are|is} no longer {status}.",
  turnLost: "You cannot act.",
  rejected: "That cannot be done: {reason}.",
  health: "Health {hp}/{max}.",
  stat: "{stat} {value}.",
});

/** Less than this is the slow mending of rest, which the meter tells well enough. */
const NOTABLE_HEALING = 3;

function statusesOf(world: WorldView, entity: Entity): Status[] {
  return [...world.ruleset.traits.values()].filter(
    (trait): trait is Status => "status" in trait && statusLeft(world, entity, trait as Status) > 0,
  );
}

/** A status may have sentences of its own, under `began.<name>` and `ended.<name>`. */
function tellStatus(type: typeof StatusBegan | typeof StatusEnded, group: string, usual: Phrase): Telling {
  return tell<{ target: Entity; status: string }>(type, ({ target, status }, t) => {
    if (!witnessed(t)) return undefined;
    const said = t.words?.[`${group}.${status}`] === undefined ? usual : phrase(`${group}.${status}`, "");
    return {
      text: said(t, { target, status: term(t, "status", status) }),
      color: t.isYou(target) ? NOTABLE : undefined,
    };
  });
}

function describe(scene: KitScene, thing: Entity): string[] {
  const { world } = scene;
  const looks = world.appearanceOf(thing);
  const isItself = looks.category === "monster" && looks.key === world.kindOf(thing).key;
  const health = isItself ? world.get(thing, Health) : undefined;
  const stats = Object.keys(isItself ? (looks.row.stats ?? {}) : {}).flatMap((name) => {
    const stat = world.ruleset.stats.get(name);
    return stat
      ? words.stat(scene, { stat: capitalize(term(scene, "stat", name)), value: world.stat(thing, stat) })
      : [];
  });
  // The part for descriptions tells of items.
  if (looks.category === "item") return [];
  // A champion's affixes show.
  const rows = isItself ? sheetsOf(world, thing).flatMap(({ kind, item }) => (item ? [] : kind)) : [looks];
  return [
    ...(health?.max ? [words.health(scene, health)] : []),
    ...stats,
    ...rows.flatMap((kind) => sentencesOf(scene, kind)),
  ];
}

/** What every game has: walking, health, statuses and depth; look, travel and explore; history and character. */
export const basicsPart: KitPart = {
  words,
  refusals: { blocked: "", badDirection: "You cannot go that way.", noTarget: "There is nobody there." },
  messages: [
    tell(LevelEntered, (arrival, t) => {
      const { depth, place, from, fromPlace } = arrival;
      if (from === null) return undefined;
      const [name, before] = [arrival, { depth: from, place: fromPlace }].map((level) => levelName(t, t.world, level));
      if (name !== undefined && name !== before) return words.entered(t, { name });
      if (from === depth && place === fromPlace) return undefined;
      return (depth > from ? words.descended : words.ascended)(t, { depth });
    }),
    // A blow is told here and not at `Hit`, so that spells and blows read alike, and come before what they set off.
    tell(Damaged, (harm, t) => {
      const { target, source, cause, amount, kind } = harm;
      const isDealt =
        source !== null && source !== target && t.world.exists(source) && cause === t.world.kindOf(source).key;
      if (!t.seen.target && !(isDealt && t.isYou(source))) return undefined;
      const [dealt, taken] =
        amount === 0
          ? [words.harmless, words.unharmed]
          : kind
            ? [words.struckWith, words.harmedBy]
            : [words.struck, words.harmed];
      // Gas and ground harm with no other word of it.
      const what =
        !kind && amount > 0 && /^(gases|terrain)\./.test(cause ?? "") && t.world.ruleset.kinds.get(cause ?? "")?.name;
      const text = (isDealt ? dealt : what ? words.harmedIn : taken)(t, {
        ...harm,
        what,
        kind: kind && term(t, "damage", kind),
      });
      return { text, color: t.isYou(target) && amount > 0 ? BAD : undefined };
    }),
    says(
      Healed,
      ({ amount }) => amount >= NOTABLE_HEALING && words.healed,
      ({ target }, t) => (t.isYou(target) ? GOOD : undefined),
    ),
    says(
      Died,
      (_, t) => !!t.seen.target && words.died,
      ({ target }, t) => (t.isYou(target) ? BAD : undefined),
    ),
    tallyKills(),
    tellStatus(StatusBegan, "began", words.began),
    tellStatus(StatusEnded, "ended", words.ended),
    says(TurnLost, ({ actor }, t) => t.isYou(actor) && words.turnLost),
    says(Rejected, words.rejected),
  ],
  bindings(kit) {
    const { actions, definition } = kit.ruleset;
    const inTurns = definition.clock.tickMs === undefined;
    const walks = actions.has(Move.name);
    const [lore, aside] = [loreOf(kit), { anyTime: true, keepsLog: true }];
    return [
      walks ? bindDirections(words.move, directionKeys(kit.ruleset), (direction) => Move({ direction })) : [],
      walks && inTurns ? [exploreCommand("x", { primary: true }), travelCommand("_", { lore })] : [],
      lookCommand([";", "v"], { lore, primary: true }),
      inTurns && actions.has(Wait.name)
        ? bind(words.wait, hasDigitsFree(kit.ruleset) ? [".", "5"] : ".", Wait(), {
            primary: !kit.parts.some(({ weariness }) => weariness),
          })
        : [],
      bind(SCREENS.character, "@", (ui) => showCharacter(ui, kit), aside),
      bind(SCREENS.history, "M", showHistory, aside),
      legendCommand("/"),
      rebindCommand("="),
      bind(words.leave, "S", (ui) => ui.leave(), aside),
      bind(words.giveUp, "Q", async (ui) => void ((await ui.confirm(words.reallyGiveUp(ui))) && ui.giveUp()), aside),
    ];
  },
  status(scene) {
    const { world } = scene;
    const statuses = statusesOf(world, world.player).map((status) => {
      const left = statusLeft(world, world.player, status);
      const name = capitalize(term(scene, "status", status.name));
      return { text: left === Infinity ? name : `${name} (${left})`, color: NOTABLE };
    });
    const name = levelName(scene, world, world.level);
    return [
      ...(name ? [{ text: capitalize(name) }] : []),
      { label: words.depth(scene), text: String(world.level.depth) },
      ...statuses,
    ];
  },
  tags: (scene, thing) => statusesOf(scene.world, thing).map(({ name }) => term(scene, "status", name)),
  describe,
  habits: () => ({ survive: shelter(), explore: explore() }),
};
