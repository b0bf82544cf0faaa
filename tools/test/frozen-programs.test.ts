import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { root } from "../packages.mjs";
import { CHECKSUMS, checksumsOf, frozenReleases, sha256 } from "../releases.mjs";
import { expectToRun } from "./run-sample";

/** The checksum of each release's list of checksums, so that a list cannot be made again unnoticed. */
const SEALS = { "release-1": "dd278cba3a298a78d5472c86dbec5b7f565a004d7859c8fdde49b4537fd18535" };

test("no frozen release is missing", () => {
  expect(frozenReleases().map(({ name }) => name)).toEqual(Object.keys(SEALS));
});

// The frozen starter's own tests run where they lie.
describe.each(frozenReleases())("$name", ({ name, path, read, json }) => {
  test("no file has been edited, added or removed", () => {
    expect(checksumsOf(path())).toBe(String(read(CHECKSUMS)));
    expect(sha256(read(CHECKSUMS))).toBe(SEALS[name]);
  });

  // Samples write files beside themselves.
  const copy = join(root, `.bootstrap/${name}-samples-${process.pid}`);
  cpSync(path("programs/samples"), copy, { recursive: true });
  afterAll(() => rmSync(copy, { recursive: true }));

  const samples = json("programs/samples.json").filter(({ runs }) => runs);
  test.each(samples)("the sample at $page:$line runs, and prints what it said", ({ file }) =>
    expectToRun(join(copy, file)),
  );
});
