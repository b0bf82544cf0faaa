import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Job } from "kubernetes-models/batch/v1/Job";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { CLI, environment, runCli, tempFolder } from "./support/cli";

const PAGE = readFileSync(new URL("../../../docs/balance.md", import.meta.url), "utf8");
const YAML = /```yaml\n(apiVersion: batch[^`]*)```/.exec(PAGE)[1];
const MERGE = /run `(delvekit merge \/results[^`]*)`/.exec(PAGE)[1];
const { spec } = parse(YAML);
const [container] = spec.template.spec.containers;

/** Throws for a wrong value. The schema lets unknown fields pass: they are those that its validator never reads. */
function unknownFields(yaml) {
  const unread = new Set();
  const watched = (data, path) => {
    if (typeof data !== "object") return data;
    const entries = Object.entries(data).map(([key, value]) => {
      unread.add(`${path}/${key}`);
      return [key, watched(value, `${path}/${key}`)];
    });
    const get = (target, key) => {
      unread.delete(`${path}/${String(key)}`);
      return target[key];
    };
    return new Proxy(Object.assign(Array.isArray(data) ? [] : {}, Object.fromEntries(entries)), { get });
  };
  Job.prototype.validate.call(watched(parse(yaml), ""));
  return [...unread];
}

test("the manual's job fits Kubernetes' schema", () => {
  expect(unknownFields(YAML)).toEqual([]);
  expect(() => unknownFields(YAML.replace("completions: 8", "completions: eight"))).toThrow("completions");
  expect(unknownFields(YAML.replace("parallelism", "paralelism"))).toEqual(["/spec/paralelism"]);
  expect(spec.template.spec.volumes.map(({ name }) => name)).toEqual(container.volumeMounts.map(({ name }) => name));
});

test.runIf(process.platform !== "win32")(
  "its commands give the whole run's report, though a pod is killed and run again",
  async () => {
    const home = tempFolder();
    mkdirSync(join(home, "results"));
    // The image's delvekit. A later flag overrides an earlier one, so this makes the run short and leaves the script as it is.
    const short = "--games 20 --max-steps 25";
    const cli = CLI.map((word) => `'${word}'`).join(" ");
    const shim = `#!/bin/sh\n[ "$1" = sim ] && set -- "$@" $SHORTER\nexec ${cli} "$@"\n`;
    writeFileSync(join(home, "delvekit"), shim, { mode: 0o755 });
    /** The volume is mounted in the test's own folder. */
    const start = (words, more) => {
      const [program, ...args] = words.map((word) => word.replaceAll(container.volumeMounts[0].mountPath, "results"));
      const env = environment(home, { PATH: home + delimiter + process.env.PATH, ...more });
      const child = spawn(program, args, { cwd: home, env });
      onTestFinished(() => void child.kill("SIGKILL"));
      const text = async (stream) => (await stream.toArray()).join("");
      const ended = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
      return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
    };
    const pod = (index, SHORTER) =>
      start([...container.command, ...container.args], { JOB_COMPLETION_INDEX: String(index), SHORTER });
    const merge = () => start(["sh", "-c", MERGE]).ended;

    const doomed = pod(2, "");
    while (!existsSync(join(home, "results/shard-3.json"))) await sleep(20);
    await sleep(500);
    doomed.child.kill("SIGKILL");
    expect((await doomed.ended).status).toBe(null);
    const others = Array.from({ length: spec.completions }, (_, i) => i).filter((i) => i !== 2);
    for (const { status } of await Promise.all(others.map((i) => pod(i, short).ended))) expect(status).toBe(0);
    expect(await merge()).toMatchObject({ status: 1, stderr: expect.stringContaining("shard-3.json: it is empty") });

    expect((await pod(2, short).ended).status).toBe(0);
    const whole = await runCli(`sim cc3k --by race ${short}`.split(" "));
    expect(whole.stdout).toContain("20 games");
    expect(await merge()).toMatchObject({ status: 0, stdout: whole.stdout });
  },
);
