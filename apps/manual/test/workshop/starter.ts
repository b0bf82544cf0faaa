import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { pack, publishedPackages, run } from "../../../../tools/packages.mjs";
import { outsideEnv, tryProject } from "../../../../tools/try-installed.mjs";
import { visit } from "./expect";
import { button, changed, example, ROOT, type Shop, write } from "./support";

/** The workspace's packages that a manifest needs, at any remove. */
function needed({ dependencies, devDependencies }) {
  const all = publishedPackages(ROOT);
  const names = new Set(Object.keys({ ...dependencies, ...devDependencies }));
  for (const name of names)
    for (const other of Object.keys(all.find(({ manifest }) => manifest.name === name)?.manifest.dependencies ?? {}))
      names.add(other);
  return all.filter(({ manifest }) => names.has(manifest.name));
}

export function starter(shop: Shop) {
  test("the download installs, builds, passes its test, and plays in a terminal and a page", {
    timeout: 1_800_000,
  }, async () => {
    const grid = 'import { distance } from "@delvekit/grid";\n';
    const text =
      grid + changed(example("recipes/from-tiled"), "hp: 24", "hp: 70 + distance({ x: 0, y: 0 }, { x: 7, y: 0 })");
    const page = await visit(shop);
    await write(page, text);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    expect(download.suggestedFilename()).toBe("from-tiled.zip");

    const scratch = mkdtempSync(join(tmpdir(), "delvekit-download-"));
    onTestFinished(() => rmSync(scratch, { recursive: true, force: true }));
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(await download.path())))) {
      mkdirSync(dirname(join(scratch, path)), { recursive: true });
      if (!path.endsWith("/")) writeFileSync(join(scratch, path), bytes);
    }
    await page.close();
    const project = { cwd: join(scratch, "from-tiled"), env: outsideEnv(scratch) };
    const file = (path: string) => readFileSync(join(project.cwd, path));
    expect(String(file("src/game.ts"))).toBe(text);
    expect(String(file(".gitignore"))).toContain("node_modules");
    expect(String(file("README.md"))).toContain("| `npm run web` |");
    expect(file("src/maps/crypt.png")).toEqual(readFileSync(join(ROOT, "examples/recipes/maps/crypt.png")));

    const manifest = JSON.parse(String(file("package.json")));
    const packages = needed(manifest);
    expect(manifest.dependencies["@delvekit/grid"]).toBe(`^${packages[0].manifest.version}`);
    const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`);
    // Vitest's variables would count as inputs, and spoil turbo's cache.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("VITE_")));
    const turbo = (...args: string[]) => run("pnpm", ["exec", "turbo", "run", ...args], { cwd: ROOT, env });
    turbo("build", ...filters);
    // The command has no declarations, and would bring those of every game.
    turbo("types", ...filters.filter((filter) => filter.includes("@")));
    await tryProject(project, pack(packages, join(scratch, "tarballs")), "77/77");
  });
}
