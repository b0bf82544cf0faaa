// Checks each built package as it would be published: its manifest, its files, and its types under each way of importing.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { entryPoints, pack, publishedPackages, root, run } from "./packages.mjs";

async function faultsOf(manifest, tarball) {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
  const files = run("tar", ["-tzf", tarball]).split("\n");
  const library = entryPoints(manifest).length > 0;
  const types = library ? await checkPackage(createPackageFromTarballData(bytes)) : { types: true, problems: [] };
  return [
    ...messages.map((message) => formatMessage(message, pkg)),
    ...["LICENSE", "README.md"].filter((name) => !files.includes(`package/${name}`)).map((name) => `has no ${name}`),
    ...["engines", "license", "description", ...(library ? ["sideEffects"] : [])]
      .filter((key) => !(key in manifest))
      .map((key) => `has no "${key}"`),
    ...(types.types ? types.problems.map((problem) => JSON.stringify(problem)) : ["has no types"]),
  ];
}

const folder = mkdtempSync(join(tmpdir(), "delvekit-packs-"));
try {
  const packages = publishedPackages(root);
  const tarballs = pack(packages, folder);
  for (const [i, { manifest }] of packages.entries()) {
    const faults = await faultsOf(manifest, tarballs[i]);
    console.log(`${manifest.name}: ${faults.join("\n  ") || "ok"}`);
    if (faults.length > 0) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
