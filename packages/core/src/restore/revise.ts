import type { Table } from "../declare/content";
import type { Option, Token } from "../declare/tokens";
import { DelvekitError, didYouMean } from "../errors";
import type { Mod, Part, Rule, RulesetDefinition } from "../ruleset";
import { mergeMods, overlay } from "../runtime/mod";

/** How an earlier version differed from the one after it. */
export interface Revision {
  /** Rules, tables, traits or options as they were. Each takes the place of the one with its name. */
  readonly swap?: readonly (Rule | Token)[];
  /** What was not there yet: rules by name, rows by key (`"monsters.bat"`), and tables or other tokens themselves. */
  readonly without?: readonly (string | Token)[];
  /** Fields of rows and defaults of options as they were, from `modRows` and `modOption`. */
  readonly values?: readonly Mod[];
}

type Named = Rule | Token;

const keyOf = ({ type, name }: Pick<Named, "type" | "name">): string => `${type} "${name}"`;

/** Each part that a revision changes, by key, with the change. Undefined takes the part out. */
function changesOf({
  swap = [],
  without = [],
  values = [],
}: Revision): Map<string, (part: Named) => Named | undefined> {
  const changes = new Map<string, (part: Named) => Named | undefined>();
  const change = <T extends Named>(type: string, name: string, next: (part: T) => Named | undefined): void => {
    const before = changes.get(keyOf({ type, name })) ?? ((part: Named): Named => part);
    changes.set(keyOf({ type, name }), (part) => {
      const changed = before(part);
      return changed && next(changed as T);
    });
  };
  for (const part of swap) change(part.type, part.name, () => part);
  const { content = {}, options = {} } = values.reduce<Mod>(mergeMods, {});
  for (const [name, rows] of Object.entries(content))
    change("table", name, (table: Table) => ({ ...table, rows: overlay(table.rows, rows) }) as Table);
  for (const [name, value] of Object.entries(options))
    change("option", name, (option: Option) => ({ ...option, default: value }) as Option);
  for (const gone of without) {
    const [name, id] = typeof gone === "string" ? (gone.split(".") as [string, string?]) : [gone.name];
    if (id === undefined) change(typeof gone === "string" ? "rule" : gone.type, name, () => undefined);
    else change("table", name, (table: Table) => withoutRow(table, id));
  }
  return changes;
}

function withoutRow(table: Table, id: string): Table {
  const { [id]: row, ...rows } = table.rows;
  if (!row) throw new DelvekitError(`no ${table.noun} "${id}"${didYouMean(id, Object.keys(rows))}`);
  return { ...table, rows };
}

/** A definition with some parts changed, wherever they are listed: the usual body of an overlay in `earlier`. */
export function revise(definition: RulesetDefinition, revision: Revision): RulesetDefinition {
  const changes = changesOf(revision);
  // A part that is listed twice must stay one part.
  const revised = new Map<string, Named | undefined>();
  const seen = new Map<Part, Part>();

  function visit(part: Part): Part {
    if (Array.isArray(part)) return part.map(visit);
    if (!("name" in part)) return part;
    const key = keyOf(part);
    if (changes.has(key) && !revised.has(key)) revised.set(key, changes.get(key)?.(part));
    const now = changes.has(key) ? revised.get(key) : part;
    if (!now || !("parts" in now)) return now ?? [];
    if (!seen.has(now)) {
      // A swapped rule may wrap the rule that it replaces.
      seen.set(now, part);
      seen.set(now, { ...now, parts: now.parts.map(visit) });
    }
    return seen.get(now) as Part;
  }

  const clock = { ...definition.clock, parts: definition.clock.parts.map(visit) };
  const [content, rules] = [definition.content.flatMap(visit) as Table[], definition.rules.map(visit)];
  const missed = [...changes.keys()].filter((key) => !revised.has(key));
  if (missed.length > 0) throw new DelvekitError(missed.map((key) => ({ path: [], message: `no ${key} is listed` })));
  return { ...definition, clock, content, rules };
}
