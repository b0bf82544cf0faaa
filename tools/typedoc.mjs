// The API reference. An export without a doc comment fails it.
import { join } from "node:path";
import { entryPoints, publishedPackages, root } from "./packages.mjs";

export default {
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
  treatWarningsAsErrors: true,
};
