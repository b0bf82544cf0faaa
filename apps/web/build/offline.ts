import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type ResolvedConfig } from "vite";

/** Builds the service worker, with a list of the files that this build has made. Whatever is put beside them later is not in it. */
export function offline(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "delvekit-offline",
    apply: "build",
    configResolved(resolved: ResolvedConfig): void {
      config = resolved;
    },
    async writeBundle({ dir = "" }, bundle): Promise<void> {
      const revisionOf = (url: string): string =>
        createHash("sha256")
          .update(readFileSync(join(dir, url)))
          .digest("hex")
          .slice(0, 12);
      // An asset's name holds its hash already.
      const files = [
        ...Object.keys(bundle)
          .filter((url) => url.startsWith("assets/"))
          .map((url) => ({ url, revision: null })),
        ...["index.html", ...readdirSync(config.publicDir)].map((url) => ({ url, revision: revisionOf(url) })),
      ];
      await build({
        configFile: false,
        root: config.root,
        publicDir: false,
        logLevel: "warn",
        define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: "src/service-worker.ts",
            name: "worker",
            formats: ["iife"],
            fileName: () => "service-worker.js",
          },
        },
      });
    },
  };
}
