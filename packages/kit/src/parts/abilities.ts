import {
  type AbilityRow,
  AbilityUsed,
  abilitiesOf,
  abilityFacts,
  bestAbility,
  ChooseAbility,
  type KnownAbility,
  Learned,
  ownRank,
  type PoolRow,
  poolOf,
  threatenedCells,
  UseAbility,
} from "@delvekit/combat";
import type { Input, Kind, Ruleset, WorldView } from "@delvekit/core";
import { Wait } from "@delvekit/core";
import { type Binding, bind, capitalize, type PanelItem, phrase, phrases, tell, type Ui } from "@delvekit/play";
import { inNeed, mayRest } from "../offers";
import type { Kit, KitPart, KitScene } from "../part";
import { GOOD, NOTABLE } from "../says";
import { askAim } from "../screens/aiming";
import { factsInWords, gauge } from "../terms";

const words = phrases("abilities", {
  abilities: "Abilities",
  again: "Last ability again",
  none: "You have no abilities.",
  lacking: "You have too little {pools} for that.",
  used: "{the actor} {actor?use|uses} {ability}.",
  readies: "{the actor} {actor?ready|readies} {ability}!",
  ranked: "{name} {rank}",
  wait: "({wait})",
  choose: "What will you learn?",
  learned: "You learn {ability}.",
  rose: "Your {ability} rises to rank {rank}.",
});

function rowsIn<Row>(ruleset: Ruleset, table: string): Kind<Row>[] {
  return [...ruleset.kinds.values()].filter((kind) => kind.table === table) as Kind<unknown>[] as Kind<Row>[];
}

function kindOf({ kinds }: Ruleset, id: string): Kind<AbilityRow> {
  return kinds.get(`abilities.${id}`) as Kind<unknown> as Kind<AbilityRow>;
}

function titleOf(scene: KitScene, { name, row }: Kind<AbilityRow>, rank: number): string {
  return capitalize(rank > 1 || (row.ranks ?? 1) > 1 ? words.ranked(scene, { name, rank }) : name);
}

function detailOf(scene: KitScene, kind: Kind<AbilityRow>, rank: number): string {
  return [factsInWords(scene, abilityFacts(scene.world.ruleset, kind, rank)), kind.row.about ?? []].flat().join(" ");
}

function usable(world: WorldView): KnownAbility[] {
  return abilitiesOf(world, world.player).filter(({ kind }) => !kind.row.passive);
}

function poolsOf({ kinds }: Ruleset, { row }: Kind<AbilityRow>): string {
  return Object.keys(row.cost ?? {})
    .map((pool) => kinds.get(`pools.${pool}`)?.name ?? pool)
    .join(", ");
}

/** The ability that each game's player used last. */
const last = new WeakMap<WorldView, string>();

async function use(ui: Ui, kit: Kit, id: string | undefined): Promise<Input | undefined> {
  const known = usable(ui.world).find(({ kind }) => kind.id === id);
  if (!known) return chooseAndUse(ui, kit);
  const { kind, rank, objection } = known;
  last.set(ui.world, kind.id);
  const again = String(usable(ui.world).findIndex((it) => it.kind === kind) + 1);
  if (objection === "cannotPay") return void ui.say(words.lacking(ui, { pools: poolsOf(ui.ruleset, kind) }));
  // One that is refused however it is aimed is refused at once.
  const aim = objection ? {} : await askAim(ui, kit, kind.row, { cause: kind.key, rank, again });
  return aim && UseAbility({ ability: kind.id, ...aim });
}

const letter = (index: number): string => String.fromCharCode(97 + (index % 26) - (index < 26 ? 0 : 32));

async function chooseAndUse(ui: Ui, kit: Kit): Promise<Input | undefined> {
  const scene = kit.scene(ui.world);
  const choices = usable(ui.world).map(({ kind, rank, wait, objection }, i) => ({
    value: kind.id,
    keys: letter(i),
    label: `${titleOf(scene, kind, rank)}${wait > 0 ? ` ${words.wait(scene, { wait })}` : ""}`,
    detail: detailOf(scene, kind, rank),
    disabled: objection !== undefined,
  }));
  if (choices.length === 0) return void ui.say(words.none(ui));
  return use(ui, kit, await ui.choose({ title: words.abilities(ui), choices, otherwise: "ignore" }));
}

/** The first abilities have a digit each. */
const QUICK = 9;

function quickKeys(kit: Kit): Binding[] {
  return rowsIn<AbilityRow>(kit.ruleset, "abilities").flatMap(({ id, name }) =>
    Array.from({ length: QUICK }, (_, slot) =>
      bind(phrase(`ability.${id}`, capitalize(name)), String(slot + 1), (ui) => use(ui, kit, id), {
        primary: true,
        when: ({ world }) => usable(world)[slot]?.kind.id === id,
      }),
    ),
  );
}

function panelRow(scene: KitScene, { kind, wait, objection }: KnownAbility, slot: number): PanelItem {
  const text = `${slot + 1} ${capitalize(kind.name)}${wait > 0 ? ` ${words.wait(scene, { wait })}` : ""}`;
  return { text, color: objection ? "gray" : (kind.row.color ?? "white") };
}

/** Abilities: a list to use them from, a key for each, and the bot's use of them. */
export const abilitiesPart: KitPart = {
  modules: ["abilities"],
  words,
  refusals: {
    unknownAbility: "You do not have that ability.",
    passive: "That works by itself.",
    coolingDown: "That is not ready yet.",
    cannotPay: "You have too little left for that.",
  },
  messages: [
    tell(AbilityUsed, ({ actor, ability }, t) => {
      const { name, row } = kindOf(t.world.ruleset, ability);
      const said = t.seen.actor && (row.warns ? words.readies : words.used)(t, { actor, ability: name });
      return said && row.warns ? { text: said, color: NOTABLE } : said || undefined;
    }),
    tell(Learned, ({ actor, ability, rank }, t) => {
      const slots = { ability: kindOf(t.world.ruleset, ability).name, rank };
      return t.isYou(actor) ? { text: (rank > 1 ? words.rose : words.learned)(t, slots), color: GOOD } : undefined;
    }),
  ],
  bindings: (kit) => [
    bind(words.abilities, "z", (ui) => chooseAndUse(ui, kit), { primary: true }),
    bind(words.again, ["0", "Tab"], (ui) => use(ui, kit, last.get(ui.world))),
    quickKeys(kit),
  ],
  questions: (kit) => [
    {
      question: ChooseAbility.name,
      ask(ui, _, prompt) {
        const { world } = ui;
        const choices = (prompt.kind === "choice" ? prompt.choices : []).map((value, i) => {
          const [scene, kind] = [kit.scene(world), kindOf(world.ruleset, value)];
          const rank = ownRank(world, world.player, value) + 1;
          return { value, keys: letter(i), label: titleOf(scene, kind, rank), detail: detailOf(scene, kind, rank) };
        });
        return ui.choose({ title: words.choose(ui), choices, otherwise: "ignore", cancellable: false });
      },
    },
  ],
  status: (scene) =>
    usable(scene.world)
      .slice(0, QUICK)
      .map((known, slot) => panelRow(scene, known, slot)),
  sheet: (scene) =>
    abilitiesOf(scene.world, scene.world.player).map(
      ({ kind, rank }) => `${titleOf(scene, kind, rank)}: ${detailOf(scene, kind, rank)}`,
    ),
  habits: ({ world }) => ({ cast: inNeed(() => bestAbility(world, world.player)?.command) }),
};

/** The player's pools that fill as time passes. */
function mending(world: WorldView): { left: number; max: number }[] {
  return rowsIn<PoolRow>(world.ruleset, "pools").flatMap(({ id, row }) =>
    row.regainEvery ? poolOf(world, world.player, id) : [],
  );
}

/** Pools such as mana. */
export const poolsPart: KitPart = {
  modules: ["pools"],
  refusals: { poolFull: "There is nothing to restore." },
  status: ({ world }) =>
    rowsIn<PoolRow>(world.ruleset, "pools").flatMap(({ id, name, row }) => {
      const { left, max } = poolOf(world, world.player, id);
      return max > 0 ? gauge(capitalize(name), left, max, row.color ?? "blue") : [];
    }),
  weariness: ({ world }) => mending(world).reduce((sum, { left, max }) => sum + max - left, 0),
  habits: ({ world }) => ({
    tend: ({ foes }) =>
      foes.length === 0 && mayRest(world.ruleset) && mending(world).some(({ left, max }) => left < 0.7 * max)
        ? Wait()
        : undefined,
  }),
};

/** Marks the cells in sight that a blow is about to land on. */
export const warningsPart: KitPart = {
  modules: ["warnings"],
  highlights({ world }) {
    const cells = threatenedCells(world).filter((cell) => world.sees(cell));
    return cells.length > 0 ? [{ kind: "area", color: "red", cells }] : [];
  },
};
