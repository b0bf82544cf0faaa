import type { Option, Ruleset } from "@delvekit/core";
import type { GameDefinition, RunStart } from "@delvekit/play";
import type { Parcel } from "./trail";

/** A mod and unlisted options, packed; and what was too large for that. No option's name begins so. */
const [WITH, NEEDS] = ["_with", "_needs"];

/** Characters of a packed mod and layout. Chat programs and mail cut longer links. */
const MAX_PACKED = 2000;

/** An option's value as it stands in a link or a field: text as it is, and anything else as JSON. */
export function spell(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** The values of an option that takes one of a list, or a row of a table. */
export function choicesOf({ schema }: Option, { kinds }: Ruleset): string[] | undefined {
  if ("table" in schema) return [...kinds.values()].filter(({ table }) => table === schema.table).map(({ id }) => id);
  return "options" in schema && schema.type === "picklist" ? (schema.options as unknown[]).map(spell) : undefined;
}

/** The choice that a text names, in whatever case it is written. */
export function chosenBy(text: string, choices: readonly string[] = []): string {
  if (choices.includes(text)) return text;
  return choices.find((choice) => choice.toLowerCase() === text.trim().toLowerCase()) ?? text;
}

function unspell(text: string, option: Option | undefined, ruleset: Ruleset): unknown {
  try {
    return typeof option?.default === "string" ? chosenBy(text, choicesOf(option, ruleset)) : JSON.parse(text);
  } catch {
    return text;
  }
}

/** A link's seed and options alone. */
export function fieldsIn(query: URLSearchParams): Record<string, string> {
  return Object.fromEntries([...query].filter(([name]) => ![WITH, NEEDS, "slot"].includes(name)));
}

/** The options in a link. The game itself refuses those that are unknown or wrong. */
export function optionsIn(query: URLSearchParams, ruleset: Ruleset): Record<string, unknown> {
  const given = Object.entries(fieldsIn(query)).filter(([name]) => name !== "seed");
  return Object.fromEntries(given.map(([name, text]) => [name, unspell(text, ruleset.options.get(name), ruleset)]));
}

/** Parts a start into what an address spells out, and the rest. */
export function split(ruleset: Ruleset, { seed, options, mod }: Partial<RunStart>): [URLSearchParams, Parcel] {
  const query = new URLSearchParams(seed === undefined ? {} : { seed });
  const unlisted: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(options ?? {})) {
    if (value === undefined) continue;
    if (ruleset.options.get(name)?.about === undefined) unlisted[name] = value;
    else query.set(name, spell(value));
  }
  return [query, { ...(mod && { mod }), ...(Object.keys(unlisted).length > 0 && { options: unlisted }) }];
}

function through(data: BlobPart, stream: GenericTransformStream): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}

/** The query that opens the same start. It names whatever does not fit, which `missingFrom` reads. */
export async function queryFor({ ruleset, layout }: GameDefinition, start: RunStart): Promise<URLSearchParams> {
  const [query, parcel] = split(ruleset, start);
  if (!parcel.mod && !parcel.options) return query;
  const bytes = new Uint8Array(await through(JSON.stringify(parcel), new CompressionStream("deflate")).arrayBuffer());
  if (bytes.length * (4 / 3) <= MAX_PACKED)
    query.set(
      WITH,
      btoa(String.fromCharCode(...bytes))
        .replaceAll("+", "-")
        .replaceAll("/", "_")
        .replaceAll("=", ""),
    );
  else
    query.set(NEEDS, [parcel.mod && "mod", parcel.options && (layout ? "layout" : "choices")].filter(Boolean).join());
  return query;
}

const FILES = { mod: "mod file", layout: "layout file", choices: "opening choices" };

/** What a link needs that neither it nor the page holds, as in "mod file". */
export function missingFrom(query: URLSearchParams, { mod, options }: Parcel = {}): string | undefined {
  const needs = query.get(NEEDS)?.split(",") ?? [];
  const missing = Object.entries(FILES).filter(([kind]) => needs.includes(kind) && !(kind === "mod" ? mod : options));
  return missing.map(([, words]) => words).join(" and ") || undefined;
}

/** The mod and options that a link carries packed. */
export async function parcelIn(query: URLSearchParams): Promise<Parcel> {
  const packed = query.get(WITH);
  if (packed === null) return {};
  try {
    if (packed.length > MAX_PACKED) throw new RangeError("too long");
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    const { mod, options } = await through(bytes, new DecompressionStream("deflate")).json();
    return { mod, options };
  } catch {
    throw new Error("This link is cut short or damaged, and its mod or layout cannot be read. Ask for it again.");
  }
}

/** A game under a mod that came in a link or from another page, checked as a file would be. */
export async function withMod(standard: GameDefinition, { mod }: Parcel): Promise<GameDefinition> {
  return mod ? (await import("@delvekit/play/mods")).applyMod(standard, JSON.stringify(mod), "the mod") : standard;
}
