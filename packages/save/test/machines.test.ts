import { spawnSync } from "node:child_process";
import { mkdtempSync, promises, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeFileAtomic } from "@delvekit/save/files";
import { build } from "tsup";
import { expect, onTestFinished, test, vi } from "vitest";

function spyOnRename() {
  const rename = vi.spyOn(promises, "rename");
  syncBuiltinESMExports();
  onTestFinished(() => {
    rename.mockRestore();
    syncBuiltinESMExports();
  });
  return rename;
}

function oldFile() {
  const folder = mkdtempSync(join(tmpdir(), "delvekit-machines-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "file"), "old");
  return { folder, path: join(folder, "file") };
}

const held = Object.assign(new Error("operation not permitted"), { code: "EPERM" });

test("a rename that Windows refuses for a moment is tried again", async () => {
  const { path } = oldFile();
  const rename = spyOnRename().mockRejectedValueOnce(held).mockRejectedValueOnce(held);
  await writeFileAtomic(path, "new");
  expect(readFileSync(path, "utf8")).toBe("new");
  expect(rename).toHaveBeenCalledTimes(3);
});

test("one that is refused for good fails with its cause, and leaves the old file and no draft", async () => {
  const { folder, path } = oldFile();
  spyOnRename().mockRejectedValue(held);
  await expect(writeFileAtomic(path, "new")).rejects.toThrow(`cannot write ${path}: permission is denied`);
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["file"], "old"]);
});

test("without libsql a database is refused in plain words, and never taken for empty", async () => {
  const { folder, path } = oldFile();
  const entry = [fileURLToPath(new URL("../src/sqlite.ts", import.meta.url))];
  const bundling = { noExternal: [/^(?!libsql)/], external: ["libsql"], removeNodeProtocol: false };
  await build({ entry, outDir: folder, format: "cjs", config: false, silent: true, ...bundling });
  const program = `require("./sqlite.cjs").sqliteStore(${JSON.stringify(path)}).listSaves()`;
  const env = { ...process.env, NODE_PATH: undefined };
  const { stderr } = spawnSync(process.execPath, ["-e", program], { cwd: folder, env, encoding: "utf8" });
  expect(stderr).toMatch(/DelvekitError.*needs the optional package libsql.*use fileStore/);
  expect(stderr).not.toContain("Require stack");
});
