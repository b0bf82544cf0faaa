import { cpSync } from "node:fs";
import { defineConfig } from "tsup";

/** The page that the server gives by default, with all that it imports bundled. */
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
    for (const name of ["preact", "zzfx"])
      cpSync(`../browser/node_modules/${name}/LICENSE`, `dist/page/LICENSE-${name}.txt`);
  },
});
