import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRng, DelvekitError } from "@delvekit/core";
import { fileStore } from "@delvekit/save/files";
import { sqliteStore } from "@delvekit/save/sqlite";
import Connection from "libsql";
import { afterAll, describe, expect, test } from "vitest";
import { hero, score, tables } from "./contract";

const root = mkdtempSync(join(tmpdir(), "delvekit-failures-"));
afterAll(() => rmSync(root, { recursive: true }));

async function filled(open) {
  const path = join(mkdtempSync(join(root, "case-")), "store");
  const store = open(path);
  await store.writeSave("g", "s", "old", null);
  await store.addScore("g", score(1, "Ash"));
  await store.writeSetting("g", "a", 1);
  for (const name of ["Ash", "Bo"]) await store.writeProfile(tables, hero(name, 1));
  await store.close();
  return { path, store };
}

describe("a database", () => {
  function byHand(path, statements) {
    const db = new Connection(path);
    db.exec(statements);
    return db;
  }

  test("that is locked is waited for without stopping the thread, but not for ever", async () => {
    const { path, store } = await filled(sqliteStore);
    const rival = byHand(path, "BEGIN EXCLUSIVE");
    await expect(store.writeSave("g", "s", "lost", "any")).rejects.toThrow("another program has it locked");
    // Only this thread can let go of the lock, so a wait that stopped it would fail.
    setTimeout(() => rival.exec("ROLLBACK"), 100);
    expect((await store.readSave("g", "s")).text).toBe("old");
    rival.exec("BEGIN; SELECT * FROM saves");
    setTimeout(() => rival.exec("ROLLBACK"), 100);
    await store.addScore("g", score(2, "Bo"));
    expect(await store.listScores("g")).toHaveLength(2);
  });

  test.runIf(existsSync("/proc/self/fd"))(
    "that is busy is tried again on one connection, which holds no lock afterwards",
    async () => {
      const { path, store } = await filled(sqliteStore);
      await store.listSaves();
      const leadsThere = (fd) => existsSync(fd) && readlinkSync(fd) === realpathSync(path);
      const open = () => readdirSync("/proc/self/fd").filter((fd) => leadsThere(`/proc/self/fd/${fd}`)).length;
      const rival = byHand(path, "BEGIN; SELECT * FROM saves");
      const before = open();
      const written = store.writeSetting("g", "a", 2);
      await sleep(300);
      expect(open()).toBeLessThanOrEqual(before);
      rival.exec("ROLLBACK");
      await written;
      rival.exec("BEGIN EXCLUSIVE");
      setTimeout(() => rival.exec("ROLLBACK"), 100);
      expect(await store.readSettings("g")).toEqual({ a: 2 });
      rival.exec("BEGIN EXCLUSIVE; ROLLBACK");
    },
  );

  test.each([
    ["PRAGMA user_version = 99", "written by a newer release"],
    ["PRAGMA application_id = 7", "another program's database"],
  ])("after %s is refused and left alone", async (statement, reason) => {
    const { path, store } = await filled(sqliteStore);
    byHand(path, statement).close();
    const bytes = readFileSync(path);
    await expect(store.listSaves()).rejects.toThrow(reason);
    await expect(store.writeSave("g", "s", "new", "any")).rejects.toThrow(reason);
    expect(readFileSync(path).equals(bytes)).toBe(true);
  });

  test("that is corrupt gives answers or clean errors, and works again once a copy is put back", async () => {
    const { path, store } = await filled(sqliteStore);
    const good = readFileSync(path);
    const used = [...good.keys()].filter((i) => good[i] !== 0);
    const rng = createRng("corruption");
    const spoilt = [good.subarray(0, good.length / 2)];
    for (let page = 0; page < good.length; page += 4096) spoilt.push(Buffer.from(good).fill(255, page, page + 4096));
    for (let i = 0; i < 60; i++) {
      const at = rng.pick(used);
      spoilt.push(Buffer.from(good).fill(rng.below(256), at, at + 1));
    }
    const errors = [];
    for (const bytes of spoilt) {
      writeFileSync(path, bytes);
      const calls = [store.listSaves(), store.listScores("g"), store.readSettings("g"), store.listProfiles(tables)];
      for (const { reason } of await Promise.allSettled(calls)) if (reason) errors.push(reason);
      await store.close();
      expect(readFileSync(path).equals(bytes)).toBe(true);
    }
    expect(errors.filter((error) => !(error instanceof DelvekitError))).toEqual([]);
    expect(errors[0].message).toContain("the database is damaged");
    writeFileSync(path, good);
    expect((await store.readSave("g", "s")).text).toBe("old");
  });

  test("with rows that were spoilt by hand still gives the others", async () => {
    const { path, store } = await filled(sqliteStore);
    byHand(
      path,
      `UPDATE g_heroes SET name = CAST(x'ff' AS TEXT) WHERE id = 1; UPDATE g_gear SET level = 'high' WHERE parent_id = 1;
      INSERT INTO g_heroes (id) VALUES (7); INSERT INTO settings VALUES ('g', 'b', '{')`,
    ).close();
    expect(await store.writeProfile(tables, hero("Cy"))).toEqual({ id: 8, revision: 1 });
    const all = [hero("\ufffd", "high"), hero("Bo", 1), hero(null), hero("Cy")];
    expect(await store.listProfiles(tables)).toMatchObject(all);
    expect(await store.readSettings("g")).toEqual({ a: 1 });
  });
});

describe("a folder of files", () => {
  test("with a damaged slot lists it, and replaces it only when told to", async () => {
    const { path, store } = await filled(fileStore);
    const file = join(path, "game-g", "save.bad.json");
    writeFileSync(file, '{"revi');
    expect((await store.listSaves()).map(({ slot }) => slot)).toEqual(["s", "bad"]);
    await expect(store.writeSave("g", "bad", "new", null)).rejects.toThrow(`${file} is damaged`);
    expect(await store.removeSave("g", "bad", "any")).toBe(true);
    writeFileSync(file, '{"schema":2}');
    await expect(store.writeSave("g", "bad", "new", "any")).rejects.toThrow("newer release");
  });

  test("with records that were spoilt by hand still gives the others", async () => {
    const { path, store } = await filled(fileStore);
    const file = join(path, "game-g", "profiles.heroes.json");
    const document = JSON.parse(readFileSync(file, "utf8"));
    document.rows[0].children.gear = [null];
    document.rows.push({ id: 7, revision: 1 });
    writeFileSync(file, `\ufeff${JSON.stringify(document, null, 2).replaceAll("\n", "\r\n")}`);
    expect(await store.writeProfile(tables, hero("Cy"))).toEqual({ id: 8, revision: 1 });
    expect(await store.listProfiles(tables)).toMatchObject([hero("Ash", null), hero("Bo", 1), hero(null), hero("Cy")]);
  });
});
