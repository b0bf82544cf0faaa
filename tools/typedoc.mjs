// The API reference. An export without a doc comment fails it.
import { join } from "node:path";
import { entryPoints, publishedPackages, root } from "./packages.mjs";

/** Names each module as it is imported. */
function importNames(app) {
  app.converter.on("resolveBegin", ({ project }) => {
    for (const module of project.children) module.name = `@delvekit/${module.name.replace("/src", "")}`;
  });
}

export default {
  plugin: [importNames],
  name: "Delvekit",
  entryPoints: publishedPackages(root).flatMap(({ folder, manifest }) =>
    entryPoints(manifest).map((subpath) => join(folder, "src", `${subpath === "." ? "index" : subpath.slice(2)}.ts`)),
  ),
  tsconfig: join(root, "tsconfig.json"),
  out: join(root, "docs/api"),
  readme: "none",
  disableSources: true,
  skipErrorChecking: true,
  excludeExternals: true,
  validation: { notDocumented: true, notExported: false, invalidLink: true },
  requiredToBeDocumented: ["Variable", "Function", "Class", "Interface", "TypeAlias"],
  treatValidationWarningsAsErrors: true,
};
