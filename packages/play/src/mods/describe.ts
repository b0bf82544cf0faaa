import { type Mod, type Option, type Ruleset, rowsOf, type Schema, type Table } from "@delvekit/core";
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";

function settable(ruleset: Ruleset): Option[] {
  return [...ruleset.options.values()].filter(({ about }) => about !== undefined);
}

/** A game's options and every row of its content, in the shape of a mod that changes nothing. */
export function contentOf(ruleset: Ruleset): Required<Mod> {
  const byId = (table: Table): Record<string, Record<string, unknown>> =>
    Object.fromEntries(rowsOf(ruleset, table as Table<Record<string, unknown>>).map(({ id, row }) => [id, row]));
  return {
    options: Object.fromEntries(settable(ruleset).map((option) => [option.name, option.default])),
    content: Object.fromEntries([...ruleset.tables.values()].map((table) => [table.name, byId(table)])),
  };
}

/** What a `ref` names today. A mod can add rows, so these are hints to an editor, except for traits. */
function refSchema(ruleset: Ruleset, table: string): JsonSchema {
  if (table === "traits") return { type: "string", enum: [...ruleset.traits.keys()] };
  const kinds = [...ruleset.kinds.values()];
  const examples =
    table === "kinds" ? kinds.map(({ key }) => key) : kinds.filter((kind) => kind.table === table).map(({ id }) => id);
  return examples.length > 0 ? { type: "string", examples } : { type: "string" };
}

/** A JSON Schema for this game's mod files, for editors. No field is required, since a mod changes only what it names. */
export function modSchemaOf(ruleset: Ruleset): Record<string, unknown> {
  const convert = (schema: Schema): JsonSchema => {
    const { $schema, ...converted } = toJsonSchema(schema, {
      errorMode: "ignore",
      overrideSchema: ({ valibotSchema }) =>
        "table" in valibotSchema ? refSchema(ruleset, String(valibotSchema.table)) : undefined,
    });
    return converted;
  };
  const only = (entries: [string, JsonSchema][]): JsonSchema => ({
    type: "object",
    properties: Object.fromEntries(entries),
    additionalProperties: false,
  });
  const options = only(
    settable(ruleset).map(({ name, schema, about }) => [name, { ...convert(schema), description: about }]),
  );
  const content = only(
    [...ruleset.tables.values()].map(({ name, schema }) => [
      name,
      { type: "object", additionalProperties: { ...convert(schema), required: [] } },
    ]),
  );
  const sections = only([
    ["$schema", { type: "string" }],
    ["options", options],
    ["content", content],
  ]);
  return { $schema: "http://json-schema.org/draft-07/schema#", title: `A mod for ${ruleset.id}`, ...sections };
}
