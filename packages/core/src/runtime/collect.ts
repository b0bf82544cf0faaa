import { BEARER, type Hook, type Performer } from "../declare/hooks";
import { type Needs, needsOf } from "../declare/needs";
import type { Entity } from "../declare/schemas";
import type { EventType, Stat, Task, Token } from "../declare/tokens";
import type { Trait } from "../declare/traits";
import type { Problem } from "../errors";
import type { Part, Rule } from "../ruleset";

type Path = Problem["path"];

/** A hook with its place in one ruleset's order. */
export interface Ranked {
  readonly hook: Hook;
  readonly role: string | undefined;
  readonly rank: number;
  /** The item that grants it; 0 where it is a rule's or the bearer's own. */
  readonly source: Entity;
  /** The name of its trait or rule. */
  readonly owner: string;
}

/** Input names that the loop itself uses. */
const RESERVED = ["answer", "cancel", "continue", "tick"];
const RANKS_PER_STAGE = 1e6;

/** Saves, rows and reported events know a token by its name. The others may share one between a game and the engine. */
function keyOf(token: Token): string {
  const { type, name, slot } = token;
  const nameless = type === "check" || (type === "value" && !("base" in token)) || (token as EventType).silent;
  return `${type} ${nameless ? `#${slot}` : name}`;
}

function rolesOf(hook: Hook): readonly string[] {
  return (hook.token as { roles?: readonly string[] }).roles ?? [];
}

function ruleNames(part: Part, names = new Set<string>()): Set<string> {
  if (Array.isArray(part)) for (const inner of part) ruleNames(inner, names);
  else if ((part as Rule | undefined)?.type === "rule") ruleNames((part as Rule).parts, names.add((part as Rule).name));
  return names;
}

/** Walks a ruleset's parts in order, and sorts them into tokens, hooks and performers. */
export class Collector {
  readonly problems: Problem[] = [];
  readonly tokens = new Map<string, Token>();
  readonly declared: (Token | undefined)[] = [];
  readonly ruleHooks: (Ranked[] | undefined)[] = [];
  readonly traitHooked: (boolean | undefined)[] = [];
  readonly traitHooks = new Map<string, Ranked[]>();
  readonly performers = new Map<string, Performer>();
  /** The name of every rule. */
  readonly modules: ReadonlySet<string>;
  private readonly visited = new Set<Part>();
  private readonly builtIn = new Set<number>();
  private readonly added = new Set<string>();
  /** Rules that must come after one that is listed later. */
  private readonly waiting: Rule[] = [];
  private readonly needs: { needs: Needs; path: Path }[] = [];
  /** Phases that the clock lists, or a rule does in order to schedule them. One that is only hooked never runs. */
  private readonly running = new Set<number>();
  private readonly forStats: { make: (stat: Stat) => Part; path: Path }[] = [];
  private hooks = 0;

  constructor(rules: Part) {
    this.modules = ruleNames(rules);
  }

  add(part: Part, path: Path, hooked = false): void {
    if (Array.isArray(part)) {
      for (const inner of part) this.add(inner, path);
      return;
    }
    if (!(part && "type" in Object(part))) {
      const hint = typeof part === "function" ? `: call it, as in ${(part as () => void).name}()` : "";
      this.problems.push({ path, message: `lists ${typeof part === "function" ? "a function" : part}${hint}` });
      return;
    }
    if (!hooked && (part as Task).isPhase) this.running.add((part as Task).slot);
    if (this.visited.has(part)) return;
    this.visited.add(part);
    const { type } = part as Token;
    const { make } = part as { make?: (stat: Stat) => Part };
    if (type === "policy" && make) this.forStats.push({ make, path });
    else if (type === "rule") this.addRule(part as Rule);
    else if (type === "hook") this.addRuleHook(part as Hook, path);
    else if (type === "performer") this.addPerformer(part as Performer, path);
    else this.addToken(part as Token, path);
  }

  /** Notes what the part at a path cannot work without. */
  need(needs: Needs, path: Path): void {
    this.needs.push({ needs, path });
  }

  /** Reports what is still missing once everything has been added. */
  finish(): void {
    for (const { make, path } of this.forStats)
      for (const stat of this.named<Stat>("value").values()) if ("base" in stat) this.add(make(stat), path);
    for (const { name, after = [] } of this.waiting)
      this.problems.push({
        path: ["rules", name],
        message: `cannot come after ${after.join(" and ")}: they wait for it`,
      });
    for (const { needs, path } of this.needs) {
      for (const [name, token] of Object.entries(needs)) {
        const message = this.lack(name, token);
        if (message) this.problems.push({ path, message });
      }
    }
  }

  named<T extends Token>(type: T["type"]): Map<string, T> {
    const all = [...this.tokens].filter(([key, token]) => token.type === type && key === `${type} ${token.name}`);
    return new Map(all.map(([, token]) => [token.name, token as T]));
  }

  private lack(name: string, token: Token): string | undefined {
    if ((token as Task).isPhase)
      return this.running.has(token.slot) ? undefined : `needs the phase ${name}: add it to the clock`;
    const met = token.type === "action" ? this.performers.has(token.name) : this.declared[token.slot] !== undefined;
    return met ? undefined : `needs ${name}(): add it to \`rules\``;
  }

  private mayStart({ after = [] }: Rule): boolean {
    return after.every((name) => this.added.has(name) || !this.modules.has(name));
  }

  private addRule(rule: Rule): void {
    if (!this.mayStart(rule)) {
      this.waiting.push(rule);
      return;
    }
    this.need(needsOf(rule), ["rules", rule.name]);
    this.add(rule.parts, ["rules", rule.name]);
    this.added.add(rule.name);
    for (let next = this.nextReady(); next; next = this.nextReady()) this.addRule(next);
  }

  private nextReady(): Rule | undefined {
    const index = this.waiting.findIndex((rule) => this.mayStart(rule));
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0];
  }

  private addToken(token: Token, path: Path): void {
    // A game may bring its own copy of core, whose built-in tokens are these under the same slots.
    if (this.builtIn.has(token.slot)) return;
    if (path.length === 0 && token.type !== "task") this.builtIn.add(token.slot);
    const key = keyOf(token);
    const other = this.tokens.get(key);
    // Of two rules that decide one policy, the later has its way, as with any ruling.
    if (other && token.type !== "policy") {
      const whose = other.slot === token.slot ? "" : ": one is the engine's, so give yours another name";
      this.problems.push({ path, message: `another ${token.type} is already named "${token.name}"${whose}` });
    }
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

  private addRuleHook(hook: Hook, path: Path): void {
    if (hook.role !== undefined && hook.role !== BEARER) {
      this.problems.push({ path, message: `its hook on "${hook.token.name}" names a role, so it belongs in a trait` });
    }
    const hooks = [...(this.ruleHooks[hook.token.slot] ?? []), this.rank(hook, undefined, path)];
    this.ruleHooks[hook.token.slot] = hooks.sort((a, b) => a.rank - b.rank);
  }

  private addPerformer(performer: Performer, path: Path): void {
    const { name } = performer.token;
    if (RESERVED.includes(name)) this.problems.push({ path, message: `an action cannot be named "${name}"` });
    if (this.performers.has(name)) this.problems.push({ path, message: `another rule already performs "${name}"` });
    this.performers.set(name, performer);
    this.add(performer.token, path);
  }

  private rank(hook: Hook, role: string | undefined, path: Path): Ranked {
    this.add(hook.token, path, true);
    this.need(needsOf(hook), path);
    const owner = typeof path[1] === "string" ? path[1] : "rules";
    return { hook, role, rank: hook.stage * RANKS_PER_STAGE + this.hooks++, source: 0, owner };
  }
}
