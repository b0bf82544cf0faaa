// The Release workflow's step before it publishes. A first publish, by hand, is `first-release.mjs`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestNaming, publishedPackages, root } from "./packages.mjs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) {
  console.error(
    "Releases are published by the Release workflow. A package that is not on npm yet needs `npm run release:first`.\n" +
      "To try either, run `npm run release:rehearse`.",
  );
  process.exit(1);
}
for (const each of publishedPackages(root))
  writeFileSync(join(each.folder, "package.json"), manifestNaming(each, `${server}/${name}`));
