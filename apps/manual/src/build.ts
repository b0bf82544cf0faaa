// Builds the manual and the workshop into the site, which must be built already, as must the API reference.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build as bundle } from "vite";
import { build } from "vitepress";
import { brokenLinks } from "./links";
import { docs, gatherPages, read } from "./pages";
import { BASE, MANUAL, REFERENCE, ROOT, SITE, STAGE } from "./places";

const files = gatherPages(docs(), read)
  .set(".vitepress/config.ts", 'export { default } from "../../../src/config";\n')
  .set(".vitepress/theme/index.ts", 'export { default } from "../../../../src/theme";\n');

for (const folder of [STAGE, MANUAL]) rmSync(folder, { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(STAGE, path)), { recursive: true });
  writeFileSync(join(STAGE, path), text);
}
cpSync(join(ROOT, "docs/images"), join(STAGE, "images"), { recursive: true });

await build(STAGE);
await bundle({ configFile: join(ROOT, "apps/manual/workshop/vite.config.ts"), logLevel: "warn" });
cpSync(REFERENCE, join(MANUAL, "api"), { recursive: true });

const broken = brokenLinks(SITE, BASE);
for (const link of broken) console.error(link);
process.exitCode = broken.length > 0 ? 1 : 0;
