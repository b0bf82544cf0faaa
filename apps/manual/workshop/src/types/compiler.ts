import ts from "typescript";
import { ENTRIES, FILES } from "./files";
import type { About, Questions, Suggestion } from "./questions";

const GAME = "/game.ts";
const MOST_FAULTS = 50;
const MOST_SIGNATURE = 700;

/** As in the starter, so that a text which is clean here builds there. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  skipLibCheck: true,
  types: [],
  paths: Object.fromEntries(Object.entries(ENTRIES).map(([name, file]) => [name, [file]])),
};

const ICONS: Readonly<Record<string, string>> = {
  const: "constant",
  let: "variable",
  alias: "variable",
  string: "text",
};

let game = { text: "", version: 0 };

const readFile = (file: string): string | undefined => (file === GAME ? game.text : FILES.get(file));

const service = ts.createLanguageService({
  getCompilationSettings: () => OPTIONS,
  getScriptFileNames: () => [GAME, "/lib/worker.d.ts", ...Object.values(ENTRIES)],
  getScriptVersion: (file) => String(file === GAME ? game.version : 0),
  getScriptSnapshot(file): ts.IScriptSnapshot | undefined {
    const text = readFile(file);
    return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
  },
  getCurrentDirectory: () => "/",
  getDefaultLibFileName: () => "/lib/lib.es2023.d.ts",
  fileExists: (file) => readFile(file) !== undefined,
  readFile,
});

/** The values that an entry point exports, with the checker that knows them. */
function valuesOf(module: string): { checker: ts.TypeChecker; values: Map<string, ts.Symbol> } {
  const program = service.getProgram() as ts.Program;
  const checker = program.getTypeChecker();
  const file = checker.getSymbolAtLocation(program.getSourceFile(ENTRIES[module] as string) as ts.SourceFile);
  const values = new Map<string, ts.Symbol>();
  for (const name of checker.getExportsOfModule(file as ts.Symbol)) {
    const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
    if (symbol.flags & ts.SymbolFlags.Value) values.set(name.name, symbol);
  }
  return { checker, values };
}

let importable: Suggestion[] | undefined;

function listImportable(): Suggestion[] {
  const modules = Object.keys(ENTRIES).filter((module) => module.startsWith("@delvekit/"));
  return modules.flatMap((module) =>
    [...valuesOf(module).values].map(([name, { flags }]) => {
      return { name, module, kind: flags & ts.SymbolFlags.Function ? "function" : "constant", rank: 3 };
    }),
  );
}

function aboutOf(signature: string, comment: ts.SymbolDisplayPart[] | undefined): About {
  const cut = signature.length > MOST_SIGNATURE ? `${signature.slice(0, MOST_SIGNATURE)}…` : signature;
  return { signature: cut, comment: ts.displayPartsToString(comment) };
}

function described(info: ts.QuickInfo | ts.CompletionEntryDetails | undefined): About | undefined {
  return info && aboutOf(ts.displayPartsToString(info.displayParts).replace(/\nimport \w+$/, ""), info.documentation);
}

const questions: Questions = {
  // A text that does not parse is reported by the game's side, and its types would be noise.
  faults: () =>
    (service.getSyntacticDiagnostics(GAME).length > 0 ? [] : service.getSemanticDiagnostics(GAME))
      .slice(0, MOST_FAULTS)
      .map(({ start = 0, length = 0, messageText }) => ({
        from: start,
        to: start + length,
        message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      })),
  suggestions(at) {
    const found = service.getCompletionsAtPosition(GAME, at, {});
    // TypeScript ranks from "10", for what is nearest, to "18".
    const near = (found?.entries ?? []).flatMap(({ name, kind, sortText }) =>
      kind === "warning" ? [] : { name, kind: ICONS[kind] ?? kind, rank: Number.parseInt(sortText, 10) - 10 || 0 },
    );
    if (!found?.isGlobalCompletion && !near.some(({ name }) => name === "globalThis")) return near;
    const known = new Set(near.map(({ name }) => name));
    importable ??= listImportable();
    return [...near, ...importable.filter(({ name }) => !known.has(name))];
  },
  detail(at, name, module) {
    if (!module) return described(service.getCompletionEntryDetails(GAME, at, name, {}, undefined, {}, undefined));
    const { checker, values } = valuesOf(module);
    const symbol = values.get(name) as ts.Symbol;
    return aboutOf(checker.typeToString(checker.getTypeOfSymbol(symbol)), symbol.getDocumentationComment(checker));
  },
  about: (at) => described(service.getQuickInfoAtPosition(GAME, at)),
};

addEventListener("message", ({ data: { name, text, args } }) => {
  if (text !== game.text) game = { text, version: game.version + 1 };
  try {
    postMessage(Reflect.apply(questions[name as keyof Questions], undefined, args));
  } catch (error) {
    console.warn(error);
    postMessage(undefined);
  }
});
