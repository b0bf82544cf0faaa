import { DelvekitError, type Problem, reasonOf } from "../errors";
import type { Mod, Ruleset, RulesetDefinition } from "../ruleset";
import { defineRuleset, extendRuleset } from "../runtime/compile";

const compiled = new WeakMap<RulesetDefinition, Map<number, Ruleset>>();

function upTo<T>(version: number, steps: Readonly<Record<number, T>> = {}): Record<number, T> {
  return Object.fromEntries(Object.entries(steps).filter(([key]) => Number(key) <= version));
}

/** Does some work on one overlay, and puts whatever goes wrong down to it. */
function blaming<T>(version: number, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const own: readonly Problem[] = cause instanceof DelvekitError ? cause.problems : [];
    const problems = own.length > 0 ? own : [{ path: [], message: reasonOf(cause) }];
    throw new DelvekitError(
      problems.map(({ path, message }) => ({ path: ["earlier", String(version), ...path], message })),
      { cause },
    );
  }
}

function layOverlays(today: RulesetDefinition, wanted: number): RulesetDefinition {
  const overlays = Object.entries(today.earlier ?? {}).filter(([key]) => Number(key) >= wanted);
  return overlays.reduceRight((later, [key, overlay]): RulesetDefinition => {
    const version = Number(key);
    return blaming(version, () => {
      const laid = overlay(later);
      if (!Array.isArray(laid?.rules)) throw new Error("must return a ruleset's definition");
      const [migrations, earlier] = [upTo(version, today.migrations), upTo(version - 1, today.earlier)];
      return { ...laid, id: today.id, version, migrations, earlier };
    });
  }, today);
}

function unmodded(ruleset: Ruleset, version: number): Ruleset | undefined {
  const { definition } = ruleset;
  if (version === ruleset.version && !ruleset.mod) return ruleset;
  if (version !== ruleset.version && !Object.hasOwn(definition.earlier ?? {}, version)) return undefined;
  const known = compiled.get(definition) ?? new Map<number, Ruleset>();
  compiled.set(definition, known);
  if (!known.has(version)) {
    const then = layOverlays(definition, version);
    known.set(
      version,
      blaming(version, () => defineRuleset(then)),
    );
  }
  return known.get(version);
}

/**
 * A ruleset as it was at one of its versions, under `mod` and no other; undefined if it does not keep that version.
 * Throws a `DelvekitError` with the place of each fault in the mod, or in the overlays that lead there.
 */
export function rulesetAt(ruleset: Ruleset, version: number, mod: Mod | null = null): Ruleset | undefined {
  // As text, since the order of the rows that a mod adds decides what chance picks.
  if (version === ruleset.version && JSON.stringify(ruleset.mod) === JSON.stringify(mod)) return ruleset;
  const plain = unmodded(ruleset, version);
  return plain && mod ? extendRuleset(plain, mod) : plain;
}
