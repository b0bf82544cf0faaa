// Keeps the programs that were written against a release, and the types that it declared.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { entryPoints, publishedPackages } from "../packages.mjs";
import { filesUnder } from "../releases.mjs";

export async function freezePrograms({ checkout, keep }) {
  // The first release had a single template.
  const starter = ["templates/turn-based", "template"]
    .map((folder) => join(checkout, "packages/create-delvekit", folder))
    .find(existsSync);
  for (const file of filesUnder(starter)) keep(`programs/starter/${file}`, readFileSync(join(starter, file)));

  const { writeSamples } = await import(pathToFileURL(join(checkout, "tools/samples.mjs")));
  const scratch = mkdtempSync(join(tmpdir(), "delvekit-freeze-"));
  try {
    const samples = writeSamples(scratch).map(({ page, line, file, runs }) => {
      keep(`programs/samples/${relative(scratch, file)}`, readFileSync(file));
      return { page, line, file: relative(scratch, file), runs };
    });
    keep("programs/samples.json", samples);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export function freezeTypes({ checkout, keep }) {
  const entries = {};
  for (const { folder, manifest } of publishedPackages(checkout)) {
    const [home, subpaths] = [basename(folder), entryPoints(manifest)];
    if (subpaths.length === 0) continue;
    for (const file of filesUnder(join(folder, "dist")).filter((file) => file.endsWith(".d.ts")))
      keep(`types/${home}/${file}`, readFileSync(join(folder, "dist", file)));
    for (const subpath of subpaths)
      entries[manifest.name + subpath.slice(1)] = `${home}/${relative("dist", manifest.exports[subpath].import.types)}`;
  }
  keep("types/entries.json", entries);
}
