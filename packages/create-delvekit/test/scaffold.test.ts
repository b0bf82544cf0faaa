import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const home = fileURLToPath(new URL("..", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "create-delvekit-"));
const create = (...args) =>
  spawnSync(process.execPath, [join(home, "dist/main.js"), ...args], { cwd, encoding: "utf8" });
const read = (...path) => readFileSync(join(...path), "utf8");

afterAll(() => rmSync(cwd, { recursive: true }));

test("scaffolds a game named after its folder, on this version of Delvekit", () => {
  expect(create("2 My Game!")).toMatchObject({ status: 0, stdout: expect.stringContaining('cd "2 My Game!"') });
  const folder = join(cwd, "2 My Game!");
  expect(readdirSync(folder).sort()).toEqual([
    ".gitignore",
    "README.md",
    "index.html",
    "package.json",
    "src",
    "tsconfig.json",
  ]);
  const { name, dependencies } = JSON.parse(read(folder, "package.json"));
  expect([name, dependencies["@delvekit/core"]]).toEqual([
    "my-game",
    `^${JSON.parse(read(home, "package.json")).version}`,
  ]);
  expect(read(folder, "src/rules.ts")).toContain('id: "my-game"');
});

test.each(["turn-based", "real-time", "libraries"])("the template %s depends on all that it imports", (template) => {
  expect(create(template, "--template", template).status).toBe(0);
  const { name, dependencies, devDependencies } = JSON.parse(read(cwd, template, "package.json"));
  const sources = readdirSync(join(cwd, template, "src")).map((file) => read(cwd, template, "src", file));
  const imported = [...sources.join("").matchAll(/from "((?:@[\w-]+\/)?[\w-]+)["/]/g)].map(([, it]) => it);
  expect(Object.keys({ ...dependencies, ...devDependencies })).toEqual(expect.arrayContaining(imported));
  expect([name, imported.includes("@delvekit/kit")]).toEqual([template, template !== "libraries"]);
  expect(read(cwd, template, "index.html")).toContain(`<title>${template}</title>`);
});

test("refuses a template that there is not, and lists those that there are", () => {
  expect(create("x", "--template", "hex")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"hex".*real-time/s),
  });
});

test("leaves a folder that holds anything alone", () => {
  writeFileSync(join(cwd, "README.md"), "mine");
  expect(create(".")).toMatchObject({ status: 1, stderr: "Cannot start a game in .: it is not empty\n" });
  expect([read(cwd, "README.md"), create("--what").status]).toEqual(["mine", 2]);
});

test("the game itself is under 200 lines", () => {
  expect(
    ["rules", "lamp", "game"]
      .map((name) => read(home, `templates/turn-based/src/${name}.ts`))
      .join("")
      .split("\n").length,
  ).toBeLessThan(200);
});
