import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A module beside this one as a script for a page, which sets a global to its exports. */
export async function bundle(file: string, name: string): Promise<string> {
  const alias = [
    { find: /^@delvekit\/([^/]+)$/, replacement: here("../../../../packages/$1/src/index.ts") },
    { find: /^@delvekit\/([^/]+)\/([^/]+)$/, replacement: here("../../../../packages/$1/src/$2.ts") },
  ];
  const lib = { entry: here(file), name, formats: ["iife" as const] };
  const built = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias },
    build: { write: false, minify: false, lib },
  });
  return (built as Rolldown.RolldownOutput[])[0]!.output[0].code;
}
