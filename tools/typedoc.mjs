// The API reference. An export without a doc comment fails it.
import { join } from "node:path";
import { entryPoints, publishedPackages, root } from "./packages.mjs";

/** Names each module as it is imported. */
function importNames(app) {
  app.converter.on("resolveBegin", ({ project }) => {
    for (const module of project.children) module.name = `@delvekit/${module.name.replace("/src", "")}`;
  });
}

/** A destructured argument has no name, and TypeDoc's own for it reads badly. */
function optionsByName(app) {
  app.converter.on("createParameter", (_context, parameter) => {
    if (parameter.name === "__namedParameters") parameter.name = "options";
  });
}

/** A member that comes twice into an intersection is reported as a clash with itself, which would bury real warnings. */
function noSelfClashes({ logger }) {
  const warn = logger.warn.bind(logger);
  logger.warn = (text, ...rest) => text.includes("multiple declarations with a comment") || warn(text, ...rest);
}

export default {
  plugin: [importNames, optionsByName, noSelfClashes],
  logLevel: "Warn",
  name: "Delvekit",
  entryPoints: publishedPackages(root).flatMap(({ folder, manifest }) =>
    entryPoints(manifest).map((subpath) => join(folder, "src", `${subpath === "." ? "index" : subpath.slice(2)}.ts`)),
  ),
  tsconfig: join(root, "tsconfig.json"),
  out: join(root, "docs/api"),
  readme: "none",
  disableSources: true,
  includeHierarchySummary: false,
  skipErrorChecking: true,
  excludeExternals: true,
  validation: { notDocumented: true, notExported: false, invalidLink: true },
  requiredToBeDocumented: ["Variable", "Function", "Class", "Interface", "TypeAlias"],
  treatValidationWarningsAsErrors: true,
};
