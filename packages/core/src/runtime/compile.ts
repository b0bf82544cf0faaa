import type { AnyAction } from "../declare/actions";
import type { Kind, Table } from "../declare/content";
import { BEARER, type Hook, type Performer } from "../declare/hooks";
import { checkData, type Entity } from "../declare/schemas";
import type { Option, Slice, Stat, Token } from "../declare/tokens";
import { slotCount } from "../declare/tokens";
import type { Trait } from "../declare/traits";
import { DelvekitError, type Problem } from "../errors";
import { checkVersions } from "../restore/versions";
import type { Mod, Part, Rule, Ruleset, RulesetDefinition } from "../ruleset";
import { builtIns } from "./built-ins";
import { checkRefs, compileContent } from "./compile-content";
import { applyModOptions, mergeMods } from "./mod";

/** A hook with its place in one ruleset's order. */
export interface Ranked {
  readonly hook: Hook;
  readonly role: string | undefined;
  readonly rank: number;
  /** The item that grants it; 0 where it is a rule's or the bearer's own. */
  readonly source: Entity;
}

/** A ruleset with the indexes that a running game needs. Arrays are indexed by token slot. */
export interface Compiled extends Ruleset {
  /** Every token, by `"type name"`. */
  readonly tokens: ReadonlyMap<string, Token>;
  readonly slices: readonly Slice[];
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

/** Input names that the loop itself uses. */
const RESERVED = ["answer", "cancel", "continue", "tick"];
const RANKS_PER_STAGE = 1e6;

class Collector {
  readonly problems: Problem[] = [];
  readonly tokens = new Map<string, Token>();
  readonly declared: (Token | undefined)[] = [];
  readonly ruleHooks: (Ranked[] | undefined)[] = [];
  readonly traitHooked: (boolean | undefined)[] = [];
  readonly traitHooks = new Map<string, Ranked[]>();
  readonly performers = new Map<string, Performer>();
  private readonly visited = new Set<Part>();
  private hooks = 0;

  add(part: Part, path: Problem["path"]): void {
    if (Array.isArray(part)) {
      for (const inner of part) this.add(inner, path);
    } else if (!(part && "type" in Object(part))) {
      const hint = typeof part === "function" ? `: call it, as in ${(part as () => void).name}()` : "";
      this.problems.push({ path, message: `lists ${typeof part === "function" ? "a function" : part}${hint}` });
    } else if (!this.visited.has(part)) {
      this.visited.add(part);
      const { type } = part as Token;
      if (type === "rule") this.add((part as Rule).parts, ["rules", (part as Rule).name]);
      else if (type === "hook") this.addRuleHook(part as Hook, path);
      else if (type === "performer") this.addPerformer(part as Performer, path);
      else this.addToken(part as Token, path);
    }
  }

  private addToken(token: Token, path: Problem["path"]): void {
    const key = `${token.type} ${token.name}`;
    const taken = this.tokens.has(key);
    if (taken) this.problems.push({ path, message: `another ${token.type} is already named "${token.name}"` });
    this.tokens.set(key, token);
    this.declared[token.slot] = token;
    if (token.type !== "trait") return;
    const where = ["traits", token.name];
    const ranked = (token as Trait).hooks.map((hook) => {
      const roles = rolesOf(hook);
      const role = hook.role === BEARER ? roles[0] : hook.role;
      if (!role || !roles.includes(role)) {
        const message = `its hook on "${hook.token.name}" must name the bearer's role: ${roles.join(" or ") || "none exists"}`;
        this.problems.push({ path: where, message });
      }
      this.traitHooked[hook.token.slot] = true;
      return this.rank(hook, role, where);
    });
    this.traitHooks.set(token.name, ranked);
  }

  private addRuleHook(hook: Hook, path: Problem["path"]): void {
    if (hook.role !== undefined && hook.role !== BEARER) {
      this.problems.push({ path, message: `its hook on "${hook.token.name}" names a role, so it belongs in a trait` });
    }
    const hooks = [...(this.ruleHooks[hook.token.slot] ?? []), this.rank(hook, undefined, path)];
    this.ruleHooks[hook.token.slot] = hooks.sort((a, b) => a.rank - b.rank);
  }

  private addPerformer(performer: Performer, path: Problem["path"]): void {
    const { name } = performer.token;
    if (RESERVED.includes(name)) this.problems.push({ path, message: `an action cannot be named "${name}"` });
    if (this.performers.has(name)) this.problems.push({ path, message: `another rule already performs "${name}"` });
    this.performers.set(name, performer);
    this.add(performer.token, path);
  }

  private rank(hook: Hook, role: string | undefined, path: Problem["path"]): Ranked {
    this.add(hook.token, path);
    return { hook, role, rank: hook.stage * RANKS_PER_STAGE + this.hooks++, source: 0 };
  }

  named<T extends Token>(type: T["type"]): Map<string, T> {
    return new Map(
      [...this.tokens.values()].filter((token) => token.type === type).map((token) => [token.name, token as T]),
    );
  }
}

function rolesOf(hook: Hook): readonly string[] {
  return (hook.token as { roles?: readonly string[] }).roles ?? [];
}

function compile(definition: RulesetDefinition, mod: Mod | null): Compiled {
  const { id, version, clock } = definition;
  const parts = new Collector();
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

  const options = applyModOptions(parts.named<Option>("option"), mod, problems);
  for (const { name, schema, default: fallback } of options.values())
    checkData(schema, fallback, ["options", name], problems);
  const tables = parts.named<Table>("table");
  const { tokens, declared, ruleHooks, traitHooked, traitHooks, performers } = parts;
  const content = compileContent(tables, tokens, mod, problems);
  for (const { name, schema, default: fallback } of options.values())
    checkRefs({ tables, tokens, ...content }, schema, fallback, ["options", name], problems);
  if (problems.length > 0) throw new DelvekitError(problems);

  const actions = new Map<string, AnyAction>([...performers].map(([name, { token }]) => [name, token]));
  const traits = parts.named<Trait>("trait");
  const stats = new Map([...parts.named<Stat>("value")].filter(([, value]) => "base" in value));
  const slices = [...parts.named<Slice>("slice").values()];
  const hooked = Uint8Array.from({ length: slotCount() }, (_, slot) => (ruleHooks[slot] || traitHooked[slot] ? 1 : 0));
  const indexes = { hooked, tokens, slices, declared, ruleHooks, traitHooked, traitHooks, performers };
  return { id, version, definition, mod, options, actions, traits, stats, tables, ...content, ...indexes };
}

/** Checks a game's rules and content. Every mistake is reported at once, each with its place, in a `DelvekitError`. */
export function defineRuleset(definition: RulesetDefinition): Ruleset {
  return compile(definition, null);
}

/** A ruleset with mods laid over it in order, checked like any other. Its saves carry them. */
export function extendRuleset(ruleset: Ruleset, ...mods: readonly Mod[]): Ruleset {
  return compile(ruleset.definition, mods.reduce(mergeMods, ruleset.mod));
}
