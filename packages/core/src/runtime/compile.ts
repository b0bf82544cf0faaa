import type { AnyAction } from "../declare/actions";
import type { Kind } from "../declare/content";
import type { Performer } from "../declare/hooks";
import { checkData } from "../declare/schemas";
import type { Option, Slice, Stat, Token } from "../declare/tokens";
import { type Component, slotCount } from "../declare/tokens";
import type { Trait } from "../declare/traits";
import { DelvekitError } from "../errors";
import { checkVersions } from "../restore/versions";
import type { Mod, Ruleset, RulesetDefinition } from "../ruleset";
import { applyFields, bindTables } from "./bind-fields";
import { builtIns } from "./built-ins";
import { Collector, type Ranked } from "./collect";
import { checkRefs, compileContent } from "./compile-content";
import { applyModOptions, mergeMods } from "./mod";

/** A ruleset with the indexes that a running game needs. Arrays are indexed by token slot. */
export interface Compiled extends Ruleset {
  /** Every token, by `"type name"`. */
  readonly tokens: ReadonlyMap<string, Token>;
  readonly slices: readonly Slice[];
  readonly components: readonly Component[];
  /** Each component's place in `components`. Every other token has the place after the last, which stays empty. */
  readonly columnOf: Uint16Array;
  readonly declared: readonly (Token | undefined)[];
  readonly ruleHooks: readonly (readonly Ranked[] | undefined)[];
  /** Whether any trait hooks a token; if none does, no entity need be asked. */
  readonly traitHooked: readonly (boolean | undefined)[];
  /** 1 for a token that a rule or a trait hooks. It has room for every token of core, listed or not. */
  readonly hooked: Uint8Array;
  readonly traitHooks: ReadonlyMap<string, readonly Ranked[]>;
  readonly performers: ReadonlyMap<string, Performer>;
  readonly rowsByTable: ReadonlyMap<string, ReadonlyMap<string, Kind>>;
  readonly rowLists: ReadonlyMap<string, readonly Kind[]>;
}

function compile(definition: RulesetDefinition, mod: Mod | null): Compiled {
  const { id, version, clock, levels } = definition;
  const parts = new Collector([definition.rules, levels.parts ?? []]);
  const { problems } = parts;
  if (!/^[a-z][a-z0-9-]{0,39}$/.test(id))
    problems.push({ path: ["id"], message: "use lower-case letters, digits and hyphens" });
  if (!Number.isInteger(version) || version < 1)
    problems.push({ path: ["version"], message: "must be a whole number from 1" });
  checkVersions(definition, problems);
  parts.add(builtIns, []);
  parts.add([clock.phases, clock.parts], ["clock"]);
  parts.add(definition.content, ["content"]);
  for (const [i, part] of definition.rules.entries()) parts.add(part, ["rules", i]);
  parts.add(levels.parts ?? [], ["levels"]);

  const options = applyModOptions(parts.named<Option>("option"), mod, problems);
  for (const { name, schema, default: fallback } of options.values())
    checkData(schema, fallback, ["options", name], problems);
  const tables = bindTables(parts);
  const { tokens, declared, ruleHooks, traitHooked, traitHooks, performers, modules } = parts;
  const content = compileContent(tables, tokens, mod, problems);
  for (const { name, schema, default: fallback } of options.values())
    checkRefs({ tables, tokens, ...content }, schema, fallback, ["options", name], problems);
  applyFields(tables, content.kinds.values(), parts);
  parts.finish();
  problems.push(...(levels.check?.({ kinds: content.kinds, tables, modules }) ?? []));
  if (problems.length > 0) throw new DelvekitError(problems);

  const actions = new Map<string, AnyAction>([...performers].map(([name, { token }]) => [name, token]));
  const traits = parts.named<Trait>("trait");
  const stats = parts.named<Stat>("value");
  const slices = [...parts.named<Slice>("slice").values()];
  const hooked = Uint8Array.from({ length: slotCount() }, (_, slot) => (ruleHooks[slot] || traitHooked[slot] ? 1 : 0));
  const components = [...tokens.values()].filter((token): token is Component => token.type === "component");
  const columnOf = new Uint16Array(slotCount()).fill(components.length);
  for (const [column, { slot }] of components.entries()) columnOf[slot] = column;
  const indexes = { hooked, tokens, slices, components, columnOf, declared, ruleHooks, traitHooked, traitHooks };
  const named = { options, actions, traits, stats, tables, performers, modules };
  return { id, version, definition, mod, ...named, ...content, ...indexes };
}

/** Checks a game's rules and content. Every mistake is reported at once, each with its place, in a `DelvekitError`. */
export function defineRuleset(definition: RulesetDefinition): Ruleset {
  return compile(definition, null);
}

/** A ruleset with mods laid over it in order, checked like any other. Its saves carry them. */
export function extendRuleset(ruleset: Ruleset, ...mods: readonly Mod[]): Ruleset {
  return compile(ruleset.definition, mods.reduce(mergeMods, ruleset.mod));
}
