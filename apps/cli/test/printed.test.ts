import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import mazerunner from "@delvekit/game-mazerunner";
import { createHost } from "@delvekit/play";
import { printableJson } from "@delvekit/save";
import { frame } from "@delvekit/terminal";
import { expect, test } from "vitest";
import { fixturesOf } from "./frozen";
import { runCli, tempFolder } from "./support";

test("JSON escapes whatever a terminal would obey, and reads back the same", async () => {
  const seed = "é\u009b2J\u007f\u202e\u2028";
  expect(printableJson({ seed })).toBe('{"seed":"é\\u009b2J\\u007f\\u202e\\u2028"}');
  const { stdout } = await runCli(["generate", "cc3k", "--seed", seed, "--json"]);
  expect([JSON.parse(stdout).seed, /[\u007f-\u009f\u202e]/.test(stdout)]).toEqual([seed, false]);
});

test.runIf(process.platform !== "win32")("a suggested command survives the shell", async () => {
  const file = join(tempFolder(), "Ann's $best game.save");
  copyFileSync(join(fixturesOf("cc3k"), "v1.save"), file);
  const { stderr } = await runCli(["saves", "import", file]);
  const words = execFileSync("sh", ["-c", `printf '%s|' ${/with: (.*)/.exec(stderr)[1]}`], { encoding: "utf8" });
  expect(words).toBe("delvekit|cc3k|--continue|Ann's $best game|");
});

test("Z40: Mazerunner's death box leaves the panel whole at 80 x 24", async () => {
  const host = createHost(
    { ...mazerunner, presentation: { ...mazerunner.presentation, opening: undefined } },
    { seed: 1, timer: null },
  );
  await host.ready;
  const window = { width: 80, height: 24 };
  const lines = ["Johnny has lost his last life. The maze keeps him.", "Killed by: zombie."];
  const dialog = { id: 1, style: "box", title: "DEATH", lines, choices: [], cancellable: false };
  const [bare, boxed] = [null, dialog].map((dialog) => frame({ ...host.view(window), dialog }, window).split("\n"));
  const edge = bare.find((row) => row.includes("GG MAZE")).indexOf("GG MAZE") - 1;
  expect(boxed.join("\n")).toContain("DEATH");
  expect(boxed.map((row) => row.slice(edge))).toEqual(bare.map((row) => row.slice(edge)));
});
