// Provenance needs each manifest to name the repository that built it. The release workflow runs this just before
// publishing, so that the sources name no address and a fork publishes under its own.
import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { publishedPackages, root } from "./packages.mjs";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) {
  console.error("Releases are published by the Release workflow. To try one, run `npm run release:rehearse`.");
  process.exit(1);
}
for (const { folder, manifest } of publishedPackages(root)) {
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory: relative(root, folder) };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
