import { ConflictError, createCodec, type Store } from "@delvekit/save";

// No test framework and nothing from Node, so that a page in a real browser can run these too.
function same(actual, expected) {
  const [a, b] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (a !== b) throw new Error(`expected ${b}, but got ${a}`);
}
const failure = (call) =>
  call.then(
    () => "none",
    (error) => (error instanceof ConflictError ? "conflict" : error.name),
  );

export const text = (data) => createCodec({ name: "g", version: 1 }).encode(data, { depth: 3 });
export const score = (score, name) => ({
  score,
  name,
  outcome: "won",
  cause: null,
  depth: 1,
  turns: 2,
  seed: "7",
  time: 1.8e12,
});
export const tables = {
  game: "g",
  version: 1,
  table: "heroes",
  columns: { name: "text" },
  children: { gear: { level: "integer" } },
} as const;
export const hero = (name, ...levels) => ({ fields: { name }, children: { gear: levels.map((level) => ({ level })) } });

/** Each case takes a new, empty store, and throws if the store breaks the contract. */
export const contract: Record<string, (store: Store) => Promise<void>> = {
  async "keeps saves under any printable name"(store) {
    same(await store.listSaves(), []);
    const names = ["../é 😀", "A", "a", "x'; DROP TABLE saves;--"];
    for (const name of names) await store.writeSave("g", name, text(name), null);
    await store.close();
    for (const name of names) same((await store.readSave("g", name))?.text, text(name));
    same(
      (await store.listSaves("g")).map(({ slot, header }) => slot + header?.summary.depth).sort(),
      names.map((name) => `${name}3`),
    );
    same(await store.listSaves("other"), []);
    same(await failure(store.writeSave("g", "", "x", null)), "DelvekitError");
  },
  async "refuses a stale writer, even after a removal"(store) {
    const first = await store.writeSave("g", "s", "1", null);
    same(await failure(store.writeSave("g", "s", "x", null)), "conflict");
    same(await store.removeSave("g", "s", first), true);
    same(await failure(store.removeSave("g", "s", first)), "conflict");
    same(await store.removeSave("g", "s", "any"), false);
    await store.writeSave("g", "s", "2", null);
    same(await failure(store.writeSave("g", "s", "x", first)), "conflict");
    same((await store.readSave("g", "s"))?.text, "2");
  },
  async "ranks a score below its equals and keeps the best"(store) {
    const rows = [score(5, "a"), score(5, "b"), score(9, "c"), score(5, "d")];
    same(await Promise.all(rows.map((row) => store.addScore("g", row, 3))), [1, 2, 1, null]);
    const board = await store.listScores("g");
    same(
      board.map(({ id, ...row }) => row),
      [rows[2], rows[0], rows[1]],
    );
    same([await store.removeScore("g", board[0].id), await store.removeScore("g", board[0].id)], [true, false]);
  },
  async "sets and removes settings"(store) {
    await store.writeSetting("g", "a", true);
    await store.writeSetting("g", "b", [1]);
    await store.writeSetting("g", "a", undefined);
    same(await store.readSettings("g"), { b: [1] });
  },
  async "updates a profile's own row and never reuses an id"(store) {
    const ash = await store.writeProfile(tables, hero("Ash", 1));
    await store.removeProfile(tables, await store.writeProfile(tables, hero("Bo", 9)));
    await store.writeProfile(tables, hero("Ash", 3, 2), ash);
    same(await failure(store.writeProfile(tables, hero("Old"), ash)), "conflict");
    same(await failure(store.writeProfile(tables, hero("Bad", 0.5))), "DelvekitError");
    await store.writeProfile(tables, hero("Cy"));
    same(await store.listProfiles(tables), [
      { id: 1, revision: 2, ...hero("Ash", 3, 2) },
      { id: 3, revision: 1, ...hero("Cy") },
    ]);
  },
  async "runs a chain of profile migrations, and keeps the old records if one fails"(store) {
    const key = await store.writeProfile(tables, hero("Ash", 1, 2));
    const migrations = {
      2: ({ fields, children }) => ({ fields: { ...fields, rank: children.gear.length }, children }),
      4: ({ fields, children }) => ({
        fields: { ...fields, rank: fields.rank * 10 },
        children: { kit: children.gear },
      }),
    };
    const columns = { name: "text", rank: "integer", motto: "text?" } as const;
    const next = { ...tables, version: 4, columns, children: { kit: tables.children.gear }, migrations };
    const faulty = { ...next, migrations: { 2: ({ fields }) => fields.missing.name } };
    same(await failure(store.removeProfile(faulty, key)), "DelvekitError");
    same(await failure(store.listProfiles({ ...next, version: 1 })), "DelvekitError");
    same(await store.listProfiles(tables), [{ ...key, ...hero("Ash", 1, 2) }]);
    await store.writeProfile(next, { fields: { name: "Bo", rank: 0 } });
    same((await store.listProfiles(next))[0], {
      ...key,
      fields: { name: "Ash", rank: 20, motto: null },
      children: { kit: [{ level: 1 }, { level: 2 }] },
    });
  },
  async "migrates profiles and refuses newer ones"(store) {
    await store.writeProfile(tables, hero("Ash", 1));
    const migrations = { 2: ({ fields, children }) => ({ fields: { title: `Sir ${fields.name}` }, children }) };
    const next = { ...tables, version: 2, columns: { title: "text" }, migrations } as const;
    const expected = { id: 1, revision: 1, fields: { title: "Sir Ash" }, children: { gear: [{ level: 1 }] } };
    same(await store.listProfiles(next), [expected]);
    await store.writeProfile(next, { fields: { title: "Bo" } });
    same((await store.listProfiles(next))[0], expected);
    same(await failure(store.listProfiles(tables)), "DelvekitError");
  },
};
