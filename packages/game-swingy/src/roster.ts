import { formatProblem, rowsOf } from "@delvekit/core";
import { lookOf, type Ui } from "@delvekit/play";
import type { Profile, ProfileData, ProfileTables } from "@delvekit/save";
import * as v from "valibot";
import { heroCard } from "./card";
import { classes, classOf } from "./classes";
import { faultsOf, type Hero, heroFigures, heroOf, nameSchema, newHero } from "./hero";

/** The roster: a table of heroes, and one of artifacts linked to it (W7). */
export const rosterTables: ProfileTables = {
  game: "swingy",
  version: 1,
  table: "heroes",
  columns: { name: "text", class: "text", level: "integer", xp: "integer", hp: "integer" },
  children: { artifacts: { name: "text", level: "integer" } },
};

/** Heroes of modded games are kept apart, as their scores would be. */
function rosterOf({ ruleset }: Ui): ProfileTables {
  return ruleset.mod ? { ...rosterTables, game: "swingy-modded" } : rosterTables;
}

/** Which row the hero in play has, and what it held when last read or written. */
interface Link {
  readonly id: number;
  readonly holds: string;
}

const recordOf = ({ fields, children }: ProfileData): Hero => ({ ...fields, artifacts: children?.artifacts }) as Hero;

function fingerprint({ name, class: classId, level, xp, hp, artifacts }: Hero): string {
  return JSON.stringify([name, classId, level, xp, hp, artifacts.map((worn) => [worn.name, worn.level])]);
}

/**
 * Writes the hero to their own row, if they have changed (W7, W8), and returns whether the roster is up to date. If
 * another game has changed that row, both heroes are kept.
 */
export async function keepHero(ui: Ui): Promise<boolean> {
  const hero = heroOf(ui.world);
  const [link, holds] = [ui.notes.link as Link | undefined, fingerprint(hero)];
  if (link?.holds === holds) return true;
  const { artifacts, ...fields } = hero;
  const key = await ui.withStore(async (store) => {
    const rows = link ? await store.listProfiles(rosterOf(ui)) : [];
    const own = rows.find((row) => row.id === link?.id && fingerprint(recordOf(row)) === link.holds);
    const written = await store.writeProfile(rosterOf(ui), { fields, children: { artifacts } }, own);
    if (link && !own) ui.say(`The roster was changed by another game, so this ${hero.name} is kept as a new hero.`);
    return written;
  });
  if (key) ui.notes.link = { id: key.id, holds };
  return key !== undefined;
}

/** A game that was left before its hero went on elsewhere would roll them back, so it gives way to the roster. */
export async function checkHero(ui: Ui): Promise<void> {
  const hero = heroOf(ui.world);
  const link = ui.notes.link as Link | undefined;
  // Progress that the roster never had must not be thrown away.
  if (link?.holds !== fingerprint(hero)) return;
  const row = (await ui.withStore((store) => store.listProfiles(rosterOf(ui))))?.find(({ id }) => id === link.id);
  const now = row && recordOf(row);
  if (!now || now.name !== hero.name || now.class !== hero.class || fingerprint(now) === link.holds) return;
  const text = `${hero.name} has played on since this map was left, and is now level ${now.level} with ${now.xp} XP.`;
  await ui.show({
    style: "page",
    title: "This map is out of date",
    text: [text],
    keyHint: "Press Enter for the roster.",
  });
  ui.restart();
}

/** Names as the list shows them: `Ash`, `Ash (2)`, `Ash (3)` (W4). */
function labelsOf(profiles: readonly Profile[]): string[] {
  const seen = new Map<string, number>();
  return profiles.map(({ fields }) => {
    const name = String(fields.name).slice(0, 24);
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} (${count})`;
  });
}

/** A new hero, or undefined to swap to loading. */
async function create(ui: Ui, canLoad: boolean): Promise<Hero | undefined> {
  const { ruleset } = ui;
  const choices = rowsOf(ruleset, classes).map((kind) => ({
    id: kind.id,
    label: kind.name,
    detail: kind.row.about,
    look: lookOf(kind),
  }));
  const { values, button } = await ui.form({
    style: "page",
    title: "Create a hero",
    fields: {
      class: { label: "Class", kind: "select", choices, initial: ui.options.class as string | undefined },
      name: {
        label: "Name",
        kind: "text",
        schema: nameSchema,
        suggestions: ["Ash", "Robin", "Wren"],
        emptyGoesBack: true,
      },
    },
    buttons: [{ value: "swap", keys: "0", label: "Load a hero", disabled: !canLoad }],
    preview(draft) {
      if (!choices.some(({ id }) => id === draft.class)) return undefined;
      const hero = newHero(ruleset, draft.name.slice(0, 20) || "New hero", draft.class);
      return heroCard(ruleset, hero, heroFigures(ruleset, hero));
    },
  });
  return button ? undefined : newHero(ruleset, values.name, values.class);
}

/** Asks which hero, and whether for sure. */
async function remove(ui: Ui, profiles: readonly Profile[]): Promise<void> {
  const choices = labelsOf(profiles).map((label, i) => ({ label, value: [label, profiles[i] as Profile] as const }));
  const back = { label: "Go back", keys: "0", value: undefined };
  const picked = await ui.optional(() =>
    ui.choose<readonly [string, Profile] | undefined>({
      style: "page",
      title: "Delete a hero",
      choices: [...choices, back],
    }),
  );
  if (picked && (await ui.confirm(`Delete ${picked[0]} for good? (y/n)`, { style: "page" })))
    await ui.withStore((store) => store.removeProfile(rosterOf(ui), picked[1]));
}

/** A saved hero, or the button that was chosen instead. A bad record stays in the list, and says why it is refused (W6). */
async function load(ui: Ui, profiles: readonly Profile[]): Promise<Hero | string | undefined> {
  const { ruleset } = ui;
  const labels = labelsOf(profiles);
  const entries = profiles.map((profile, index) => {
    const hero = recordOf(profile);
    const [fault] = faultsOf(ruleset, hero).map(formatProblem);
    const kind = fault ? undefined : classOf(ruleset, hero.class);
    const detail = kind ? `Level ${hero.level} ${kind.name}. ${kind.row.about ?? ""}` : "This record is damaged.";
    const choice = { id: `${index + 1}`, label: labels[index] as string, detail, look: kind && lookOf(kind) };
    return { id: profile.id, hero, fault, choice };
  });
  const entryOf = (id: string): (typeof entries)[number] | undefined => entries[Number(id) - 1];
  const sound = v.check(
    (id: string) => !entryOf(id)?.fault,
    ({ input }) => `this hero's record is damaged (${entryOf(input)?.fault})`,
  );
  const { values, button } = await ui.form({
    style: "page",
    title: "Load a hero",
    fields: {
      hero: {
        label: "Hero",
        kind: "select",
        choices: entries.map(({ choice }) => choice),
        schema: v.pipe(v.string(), sound),
      },
      confirm: { label: "Type anything to play", kind: "confirm", emptyGoesBack: true },
    },
    buttons: [
      { value: "swap", keys: "0", label: "Create a hero" },
      { value: "delete", keys: "d", label: "Delete a hero" },
    ],
    preview(draft) {
      const entry = entryOf(draft.hero);
      return entry && !entry.fault ? heroCard(ruleset, entry.hero, heroFigures(ruleset, entry.hero)) : undefined;
    },
  });
  const entry = button ? undefined : entryOf(values.hero);
  if (entry) ui.notes.link = { id: entry.id, holds: fingerprint(entry.hero) };
  return button ?? entry?.hero;
}

/** The roster, for the console and the GUI alike (W3, W47, W50). */
export async function chooseHero(ui: Ui): Promise<{ hero: unknown }> {
  const profiles = (await ui.withStore((store) => store.listProfiles(rosterOf(ui)))) ?? [];
  if (ui.options.hero) {
    // A hero who comes in a link may be in the roster already.
    const given = faultsOf(ui.ruleset, ui.options.hero as Hero).length === 0;
    const holds = given && fingerprint(ui.options.hero as Hero);
    const row = profiles.find((profile) => fingerprint(recordOf(profile)) === holds);
    if (row) ui.notes.link = { id: row.id, holds };
    return { hero: ui.options.hero };
  }
  for (let loading = profiles.length > 0; ; loading = !loading) {
    const hero = await (loading ? load(ui, profiles) : create(ui, profiles.length > 0));
    if (typeof hero === "object") return { hero };
    if (hero === "delete") return remove(ui, profiles).then(() => chooseHero(ui));
  }
}
