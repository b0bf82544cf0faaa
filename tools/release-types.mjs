// Turns the declarations of a frozen release into code that compiles only while today's exports still honour them.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";

const isType = (node) =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isClassDeclaration(node);
const isMethod = (node) => ts.isMethodSignature(node) || ts.isMethodDeclaration(node);
const isOpen = (node) =>
  !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) &&
  !(node.name && ts.isComputedPropertyName(node.name));
const isStatic = (node) => ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static;
const listed = (parts) => (parts?.length ? `<${parts.join(", ")}>` : "");

/** Methods become fields, since the compiler lets a method's parameter be narrowed, and not a field's. */
function strictMembers({ members }) {
  const open = members.filter((member) => isOpen(member) && !isStatic(member) && !ts.isConstructorDeclaration(member));
  const methods = new Map();
  for (const method of open.filter(isMethod)) {
    const head = method.name.getText() + (method.questionToken ? "?" : "");
    const signature = method.getSourceFile().text.slice((method.questionToken ?? method.name).end, method.end);
    methods.set(head, (methods.get(head) ?? "") + signature);
  }
  const fields = open.filter((member) => !isMethod(member));
  return [...fields.map((field) => field.getText()), ...[...methods].map(([head, calls]) => `${head}: { ${calls} };`)];
}

/**
 * The old name comes to mean today's type, so that each export is judged alone: a `World` that has gained a method is
 * still the `World` that every old signature takes.
 */
function retype(node, now, isHandedOut) {
  const name = node.name.text;
  const params = listed(node.typeParameters?.map((param) => param.getText()));
  const args = listed(node.typeParameters?.map((param) => param.name.text));
  const [isClass, isAlias] = [ts.isClassDeclaration(node), ts.isTypeAliasDeclaration(node)];
  const parents = node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.getText())).join(", ");
  const was = isAlias
    ? `type Was_${name}${params} = ${node.type.getText()};`
    : `interface Was_${name}${params} ${parents ? `extends ${parents} ` : ""}{\n${strictMembers(node).join("\n")}\n}`;
  // Assignment alone would miss an optional field that is gone.
  const members = isAlias ? [] : node.members.filter((member) => member.name && isOpen(member));
  const reads = members
    .filter((member) => ts.isIdentifier(member.name))
    .map((member) => `${isStatic(member) ? now : "now"}.${member.name.text};`);
  const assignment = isClass || isHandedOut ? "was = now;" : "now = was;";
  const claims = [
    `(function ${params}(was: Was_${name}${args}, now: ${now}${args}) { ${reads.join(" ")} ${assignment} });`,
  ];
  const made = isClass && node.members.find(ts.isConstructorDeclaration);
  if (made)
    claims.push(`${now} satisfies new (${made.parameters.map((param) => param.getText()).join(", ")}) => unknown;`);
  const value = isClass ? `declare const ${name}: typeof ${now};` : "";
  return { text: `${was}\ntype ${name}${params} = ${now}${args}; ${value}`, claims };
}

/**
 * Writes the claims of the declarations in `types` into `folder`, and returns the files. Each claim is a line that ends
 * in a comment with the export's name. `handedOut` names the types that programs get and never make.
 */
export function writeClaims(types, entries, handedOut, folder) {
  const roots = Object.values(entries).map((file) => join(types, file));
  const program = ts.createProgram(roots, {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const sources = program.getSourceFiles().filter(({ fileName }) => !relative(types, fileName).startsWith(".."));
  const work = new Map(sources.map((source) => [source, { edits: new Map(), lines: [] }]));
  Object.keys(entries).forEach((entry, i) => {
    const index = program.getSourceFile(roots[i]);
    for (const { lines } of work.values()) lines.push(`import * as Now${i} from "${entry}"; // ${entry}`);
    for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(index))) {
      const [now, label] = [`Now${i}.${symbol.name}`, `// ${symbol.name} of ${entry}`];
      work.get(index).lines.push(`import type { ${symbol.name} as Kept${i}_${symbol.name} } from "${entry}"; ${label}`);
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      for (const node of target.declarations ?? []) {
        const { edits, lines } = work.get(node.getSourceFile()) ?? {};
        if (!edits || edits.has(node)) continue;
        const { text, claims } = isType(node)
          ? retype(node, now, handedOut.has(symbol.name))
          : { claims: [`${now} satisfies typeof ${node.name.text};`] };
        if (text) edits.set(node, text);
        lines.push(...claims.map((claim) => `${claim.replace(/\/\*[\s\S]*?\*\/|\s+/g, " ")} ${label}`));
      }
    }
  });
  return [...work].map(([source, { edits, lines }]) => {
    const file = join(folder, relative(types, source.fileName).replace(/\.d\.ts$/, ".ts"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, [...source.statements.map((node) => edits.get(node) ?? node.getText()), ...lines].join("\n"));
    return file;
  });
}

/** What the compiler finds wrong in some files, each put down to its export, or else to its place. */
export function findBreaks(files, options) {
  const program = ts.createProgram(files, options);
  const faults = files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  });
  return faults.map(({ file, start, messageText }) => {
    const { line } = file.getLineAndCharacterOfPosition(start);
    const label = /\/\/ ((?:\w+ of )?@\S+)$/.exec(file.text.split("\n")[line])?.[1];
    return { where: label ?? `${file.fileName}:${line + 1}`, why: ts.flattenDiagnosticMessageText(messageText, "\n") };
  });
}
