import {
  type Command,
  type EffectAmount,
  type Entity,
  type Fact,
  Health,
  type Kind,
  meanAmount,
  type Ruleset,
  type Usable,
  usableFields,
  type WorldView,
} from "@delvekit/core";
import type { Point } from "@delvekit/grid";
import {
  bestShot,
  bestUse,
  carried,
  compareToWorn,
  countOf,
  describeItem,
  FireWeapon,
  type GearComparison,
  ItemIdentified,
  Loosed,
  launcherOf,
  Use,
} from "@delvekit/items";
import { bind, phrases, type Ui, untold } from "@delvekit/play";
import { commandsIn, inNeed } from "../offers";
import type { KitPart, KitScene } from "../part";
import { NOTABLE, says } from "../says";
import { askAim } from "../screens/aiming";
import { factsInWords, signed, term } from "../terms";

const words = phrases("things", {
  instead: "In place of {worn}: {changes}.",
  change: "{by} {stat}",
  loses: "Your {worn}: {what}",
  unmet: "You lack the {stats} for it.",
  dice: "{dice} for your {worn}",
  powers: "{count} powers",
  beyondYou: "needs more {stats}",
});

function changesIn(scene: KitScene, { changes }: GearComparison): string[] {
  return Object.entries(changes).map(([name, by]) =>
    words.change(scene, { by: signed(by), stat: term(scene, "stat", name) }),
  );
}

/** Facts name stats and traits as they are declared. */
function inTerms(scene: KitScene, facts: readonly Fact[]): string[] {
  const worded = facts.map((fact) => {
    const named = ["stat", "trait"].flatMap((group) => {
      const name = fact.values?.[group];
      return typeof name === "string" ? [[group, term(scene, group, name)]] : [];
    });
    return { ...fact, values: { ...fact.values, ...Object.fromEntries(named) } };
  });
  return factsInWords(scene, worded);
}

function unmetIn(scene: KitScene, { unmet }: GearComparison): string {
  return Object.keys(unmet)
    .map((name) => term(scene, "stat", name))
    .join(", ");
}

function comparing(scene: KitScene, comparison: GearComparison): string[] {
  const { replaces, loses } = comparison;
  const worn = replaces.map((item) => scene.kit.label(scene.world, item)).join(", ");
  const changes = changesIn(scene, comparison).join(", ");
  const stats = unmetIn(scene, comparison);
  return [
    worn && changes ? words.instead(scene, { worn, changes }) : [],
    loses.length > 0 ? words.loses(scene, { worn, what: inTerms(scene, loses).join(" ") }) : [],
    stats ? words.unmet(scene, { stats }) : [],
  ].flat();
}

/** Facts that any plain weapon may have. */
const USUAL = ["damage", "item.twoHanded", "item.shoots"];

const isItem = ({ world }: KitScene, thing: Entity): boolean => world.appearanceOf(thing).category === "item";

/** What an item's rows tell of it, and how it compares with what is worn. */
export const descriptionsPart: KitPart = {
  modules: ["inventory", "equipment", "pickups", "useNearby", "rolling"],
  words,
  tags(scene, thing) {
    const comparison = isItem(scene, thing) ? compareToWorn(scene.world, thing) : undefined;
    if (!comparison) return [];
    const stats = unmetIn(scene, comparison);
    if (stats) return [words.beyondYou(scene, { stats })];
    const [dice, worn] = [comparison.gains, comparison.loses].map(
      (facts) => facts.find(({ id }) => id === "damage")?.values?.dice,
    );
    const blows = dice === undefined ? [] : [worn === undefined ? String(dice) : words.dice(scene, { dice, worn })];
    const powers = comparison.gains.filter(({ id }) => !USUAL.includes(id));
    return [
      ...blows,
      ...changesIn(scene, comparison),
      ...(powers.length > 1
        ? [words.powers(scene, { count: powers.length })]
        : inTerms(scene, powers).map((told) => told.replace(/\.$/, ""))),
    ];
  },
  describe(scene, thing) {
    const { world } = scene;
    if (!isItem(scene, thing)) return [];
    const { about, facts, comparison } = describeItem(world, thing);
    const own = world.appearanceOf(thing).row.about;
    return [
      ...about.filter((text) => text !== own),
      ...inTerms(scene, facts),
      ...(comparison ? comparing(scene, comparison) : []),
    ];
  },
};

const lore = phrases("identification", { identified: "It is {a item}." });

/** Learning what an item is. */
export const lorePart: KitPart = {
  modules: ["lore"],
  words: lore,
  refusals: { alreadyKnown: "You know what that is.", nothingUnknown: "You know all that you carry." },
  messages: [says(ItemIdentified, lore.identified, NOTABLE)],
};

const using = phrases("consumables", {
  use: "Use",
  heal: "Heal",
  remedies: "Remedies",
  noRemedy: "You carry nothing that heals.",
});

/** The hit points that a row gives its user, on average. */
export function healingOf({ row }: Kind): number {
  const { target, does = [] } = row as Usable;
  const doses = (target?.at ?? "self") === "self" ? (does as readonly { heal?: EffectAmount }[]) : [];
  return doses.reduce((sum, { heal = 0 }) => sum + meanAmount(heal), 0);
}

/** What the player carries and knows to heal. */
export function remediesOf(world: WorldView): Entity[] {
  return carried(world, world.player).filter((item) => healingOf(world.appearanceOf(item)) > 0);
}

/** The remedy that comes nearest to what the player has lost. */
export function remedyOf(world: WorldView): Entity | undefined {
  const { hp = 0, max = null } = world.get(world.player, Health) ?? {};
  const misfit = (item: Entity): number => Math.abs((max ?? hp) - hp - healingOf(world.appearanceOf(item)));
  return remediesOf(world).sort((a, b) => misfit(a) - misfit(b))[0];
}

function hasRemedies({ kinds }: Ruleset): boolean {
  return [...kinds.values()].some((kind) => kind.category === "item" && healingOf(kind) > 0);
}

function healNow(ui: Ui): Command | undefined {
  const item = remedyOf(ui.world);
  return item === undefined ? void ui.say(using.noRemedy(ui)) : Use({ item });
}

/** Potions, scrolls and wands whose rows have `does`. */
export const usableItemsPart: KitPart = {
  modules: ["usableItems"],
  words: using,
  refusals: { noCharges: "Nothing happens." },
  bindings: ({ ruleset }) => (hasRemedies(ruleset) ? [bind(using.heal, "q", healNow, { primary: true })] : []),
  status(scene) {
    const count = remediesOf(scene.world).reduce((sum, item) => sum + countOf(scene.world, item), 0);
    return count > 0 ? [{ label: using.remedies(scene), text: String(count) }] : [];
  },
  verbs: [
    {
      label: using.use,
      key: "a",
      needs: Use,
      fits: (world, item) => world.fieldsOf(item, usableFields).does !== undefined,
      async run(ui, item, kit) {
        const { target, does } = ui.world.fieldsOf(item, usableFields);
        const { key: cause } = ui.world.kindOf(item);
        const usable = ui.world.appearanceOf(item).key === cause ? { target, does } : { target };
        const aim = await askAim(ui, kit, usable, { cause, except: item });
        return aim && Use({ item, ...aim });
      },
    },
  ],
  habits: ({ world }) => ({ cast: inNeed(() => bestUse(world, world.player)) }),
};

const bows = phrases("bows", { shoot: "Shoot", ammunition: "Ammunition" });

/** Ranged weapons and their ammunition. */
export const rangedWeaponsPart: KitPart = {
  modules: ["rangedWeapons"],
  words: bows,
  refusals: { noWeapon: "You have no ranged weapon in hand.", noAmmunition: "You have nothing to shoot." },
  messages: [untold(Loosed)],
  bindings: (kit) => [
    bind(
      bows.shoot,
      "f",
      async (ui) => {
        const { world } = ui;
        const launcher = launcherOf(world, world.player);
        if (!launcher || launcher.isEmpty) return FireWeapon({ cell: world.positionOf(world.player) });
        const aim = await askAim(ui, kit, launcher, { cause: world.kindOf(launcher.weapon).key });
        return aim?.cell && FireWeapon({ cell: aim.cell });
      },
      {
        primary: true,
        when: ({ world }) => launcherOf(world, world.player) !== undefined,
        click: ({ world, game }, cell) =>
          commandsIn(game.inputs()).some(
            (it) => it.do === FireWeapon.name && world.occupant(it.cell as Point) === world.occupant(cell),
          )
            ? () => FireWeapon({ cell })
            : undefined,
      },
    ),
  ],
  status(scene) {
    const { world } = scene;
    const { ammunition, isEmpty } = launcherOf(world, world.player) ?? {};
    if (ammunition === undefined && !isEmpty) return [];
    return [{ label: bows.ammunition(scene), text: String(ammunition ? countOf(world, ammunition) : 0) }];
  },
  attack: ({ world }) => bestShot(world, world.player),
  habits: ({ world }) => ({ fight: ({ foes }) => (foes.length > 0 ? bestShot(world, world.player) : undefined) }),
};
