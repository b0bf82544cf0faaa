import { contentOf, modSchemaOf } from "@delvekit/play/mods";
import { printableJson } from "@delvekit/save";
import type { Command } from "commander";
import { Document, isScalar, visit } from "yaml";
import { loadDefinition } from "../games";
import { modFlag, withMods } from "../mods";
import { write } from "../output";

interface Flags {
  readonly mod?: string[];
  readonly schema?: boolean;
  readonly json?: boolean;
}

/** Rows that share a value spell it out, so that an edit to one leaves the others alone. Short lists take one line. */
function asYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 120, flowCollectionPadding: false });
}

async function run(word: string, { mod, schema, json }: Flags): Promise<void> {
  const { ruleset } = await withMods(await loadDefinition(word), mod);
  const data = schema ? modSchemaOf(ruleset) : contentOf(ruleset);
  await write(schema || json ? `${printableJson(data, 2)}\n` : asYaml(data));
}

/** `delvekit content`. */
export function configure(command: Command): void {
  command
    .argument("<game>", "a game, or the path of a game's module")
    .addOption(modFlag())
    .option("--json", "print JSON, not YAML")
    .option("--schema", "print a JSON Schema of the game's mods, for editors")
    .action(run);
}
