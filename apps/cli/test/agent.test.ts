import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, runCli, tempFolder } from "./support";
import { environment } from "./support/cli";

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test("every line gets one reply, and bad ones leave the game as it was", async () => {
  const home = tempFolder();
  writeFileSync(join(home, "tough.yaml"), "content: { races: { shade: { hp: 777 } } }");
  const lines = [
    '\uFEFF{"op": "reset", "seed": 7, "id": "é"}',
    "step north",
    "",
    `{"op": "step", "index": 0}${" ".repeat(3_000_000)}`,
    '{"op": "step", "input": {"do": "fly"}}',
    '{"op": "observe"}',
    '{"op": "step", "index": 0}',
  ];
  const { status, stdout } = await runCli(["agent", "cc3k", "--mod", "tough.yaml"], {
    home,
    input: lines.join("\r\n"),
  });
  const replies = stdout.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  expect(status).toBe(0);
  expect(replies.map(({ ok }) => ok)).toEqual([true, false, false, false, false, true, true]);
  expect(replies[0]).toMatchObject({ id: "é", observation: { player: { hp: 777 } } });
  expect(replies[3].error).toContain("at most");
  expect(replies[5].observation).toEqual(replies[0].observation);
});

test.runIf(hasPython)("the manual's Python client prints what the manual says", () => {
  const page = readFileSync(new URL("../../../docs/agent.md", import.meta.url), "utf8");
  const [, client = "", printed] = /```python\n(.*?)```.*?```console\n\$ [^\n]*\n(.*?)```/s.exec(page) ?? [];
  const home = tempFolder();
  // The client starts `delvekit` by name, as it would where that is installed.
  const command = `#!/bin/sh\nexec ${CLI.map((word) => `'${word}'`).join(" ")} "$@"\n`;
  writeFileSync(join(home, "delvekit"), command, { mode: 0o755 });
  const env = environment(home, { PATH: `${home}:${process.env.PATH}` });
  const ran = spawnSync("python3", ["-c", client], { env, encoding: "utf8", timeout: 60_000 });
  expect(ran).toMatchObject({ status: 0, stderr: "", stdout: printed });
});
