import { cpSync } from "node:fs";
import { defineConfig } from "tsup";

/** The page that the server gives by default, with all that it imports in one script. */
export default defineConfig({
  entry: ["page/main.ts"],
  outDir: "dist/page",
  format: "esm",
  platform: "browser",
  target: "es2022",
  noExternal: [/./],
  minify: true,
  silent: true,
  async onSuccess(): Promise<void> {
    for (const name of ["index.html", "page.css"]) cpSync(`page/${name}`, `dist/page/${name}`);
    cpSync("../browser/node_modules/preact/LICENSE", "dist/page/LICENSE-preact.txt");
  },
});
