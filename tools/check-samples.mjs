// Type-checks the samples of the manual. tools/test/docs.test.ts runs them.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./packages.mjs";
import { writeSamples } from "./samples.mjs";

const folder = join(root, ".bootstrap/typed-samples");
const { length } = writeSamples(folder);
const config = {
  extends: "../../tsconfig.json",
  include: ["."],
  compilerOptions: { allowImportingTsExtensions: true },
};
writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
const { status } = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", folder], {
  stdio: "inherit",
});
if (status === 0) console.log(`${length} samples compile`);
process.exitCode = status ?? 1;
