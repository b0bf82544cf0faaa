import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { sandboxPage } from "./build/sandbox-page.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const packages = here("../../../packages");
// Most of the time goes to bundling the compiler, as is expected.
const checks = { pluginTimings: false };

export default defineConfig({
  root: here("."),
  base: "./",
  resolve: {
    // Built from the packages' source, as the rest of the site is.
    alias: [
      { find: /^@delvekit\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@delvekit\/([^/]+)\/([^/]+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
    dedupe: ["preact", "valibot"],
  },
  plugins: [sandboxPage(here("src/sandbox/frame.ts"))],
  worker: { rolldownOptions: { checks } },
  build: {
    outDir: here("../../web/dist/manual/workshop"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The compiler is that large, and is fetched only for those who edit.
    chunkSizeWarningLimit: 7000,
    reportCompressedSize: false,
    rolldownOptions: { checks, input: [here("index.html"), here("embed.html")] },
  },
});
