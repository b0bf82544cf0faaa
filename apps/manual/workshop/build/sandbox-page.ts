import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Plugin, transformWithOxc } from "vite";

/**
 * Writes `sandbox.html`. Its policy, which its worker inherits, allows its one script, workers made of text and `eval`,
 * and no address at all. So the script stands in the page, and may import nothing.
 */
export function sandboxPage(file: string): Plugin {
  return {
    name: "sandbox-page",
    async generateBundle(): Promise<void> {
      const { code } = await transformWithOxc(readFileSync(file, "utf8"), file);
      const hash = createHash("sha256").update(code).digest("base64");
      const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src blob:; base-uri 'none'; form-action 'none'`;
      const source = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Sandbox</title>
<script type="module">${code}</script>
</html>
`;
      this.emitFile({ type: "asset", fileName: "sandbox.html", source });
    },
  };
}
