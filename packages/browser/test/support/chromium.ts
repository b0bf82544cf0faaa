import { createServer } from "node:http";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { ensureChromium } from "../../../../tools/chromium.mjs";

const HTML = `<!doctype html><meta name="viewport" content="width=device-width"><style>html, body { height: 100%; margin: 0 }</style><body><script type="module" src="/page.js"></script>`;

/** Bundles a script from the packages' source, and opens it in pages of a Chromium that can reach only the loopback. */
export async function servePage(entry: URL, options = {}) {
  const { outputFiles } = await build({
    entryPoints: { page: fileURLToPath(entry) },
    tsconfig: fileURLToPath(new URL("../../../../tsconfig.json", import.meta.url)),
    outdir: "served",
    format: "esm",
    bundle: true,
    splitting: true,
    write: false,
    ...options,
  });
  const files = new Map(outputFiles.map(({ path, contents }) => [`/${basename(path)}`, contents]));
  const server = createServer(({ url }, response) => {
    if (url.split("?")[0] === "/") response.writeHead(200, { "content-type": "text/html" }).end(HTML);
    else response.writeHead(files.has(url) ? 200 : 404, { "content-type": "text/javascript" }).end(files.get(url));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const quiet = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--enable-unsafe-swiftshader",
  ];
  const args = [...quiet, "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const browser = await chromium.launch({ executablePath: ensureChromium(), args });
  return {
    /** A fresh page, with the paths that it has asked for and the errors that it has thrown. */
    async open(context = {}, query = "") {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...context });
      const [fetched, errors] = [[], []];
      page.on("request", (request) => fetched.push(new URL(request.url()).pathname));
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(`http://127.0.0.1:${server.address().port}/${query}`);
      return Object.assign(page, { fetched, errors });
    },
    /** Milliseconds that all the browser's processes have used. */
    async processorTime() {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
      return processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
