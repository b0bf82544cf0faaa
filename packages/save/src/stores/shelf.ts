import { DelvekitError } from "@delvekit/core";
import type { Backend } from "./backend";
import { guard } from "./guard";
import {
  fitProfile,
  isOutdated,
  type Layout,
  layoutOf,
  migrateProfile,
  type Profile,
  type ProfileKey,
  type ProfileTables,
  recordName,
} from "./profiles";
import {
  checkRevision,
  headerOrNull,
  isSameScore,
  newestFirst,
  type SaveSlot,
  type Store,
  type StoredSave,
  type StoredScore,
} from "./store";

/** Names one document: a slot, a part of a run, a scoreboard, a game's settings, or a set of profile tables. */
export type Key = [game: string, kind: "save" | "part" | "scores" | "settings" | "profiles", name: string];

/** A document's new text, with others that are written no later than it, and others that are removed no sooner. */
export interface Update {
  readonly text: string;
  readonly put: readonly (readonly [Key, string])[];
  readonly drop: readonly Key[];
}

/** Storage for text documents, each of which can be changed atomically. A whole `Store` is built on it. */
export interface Shelf {
  /** The keys of all slots; others may be among them. */
  keys(): Promise<Key[]>;
  read(key: Key): Promise<string | undefined>;
  /** Nobody else may change the document between the call of `change` and the write. If it throws, nothing is written. */
  update(key: Key, change: (old: string | undefined) => Update): Promise<void>;
  /** Where a document is, in words that help someone to mend or remove it. */
  locate(key: Key): string;
  explain(error: unknown): string;
  close(): Promise<void>;
}

const SCHEMA = 1;

interface Documents {
  /** A removed save leaves its revision behind, so that the next one differs. */
  save: { revision: number; savedAt: number; text: string | null };
  scores: { lastId: number; rows: StoredScore[] };
  settings: { values: Record<string, unknown> };
  profiles: { lastId: number; layout: Layout | null; rows: Profile[] };
}

type Kind = keyof Documents;

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

function hasRows({ lastId, rows }: Documents["scores" | "profiles"]): boolean {
  return Number.isSafeInteger(lastId) && Array.isArray(rows) && rows.every(isObject);
}

const KINDS: { [K in Kind]: { blank(): Documents[K]; isSound(document: Documents[K]): boolean } } = {
  save: {
    blank: () => ({ revision: 0, savedAt: 0, text: null }),
    isSound: ({ revision, savedAt, text }) =>
      [revision, savedAt].every(Number.isSafeInteger) && (text === null || typeof text === "string"),
  },
  scores: { blank: () => ({ lastId: 0, rows: [] }), isSound: hasRows },
  settings: { blank: () => ({ values: {} }), isSound: ({ values }) => isObject(values) },
  profiles: {
    blank: () => ({ lastId: 0, layout: null, rows: [] }),
    isSound: (document) => hasRows(document) && [document.layout?.columns, document.layout?.children].every(isObject),
  },
};

/** Undefined if the document is damaged. */
function parse<K extends Kind>(kind: K, text: string | undefined): (Documents[K] & { schema?: number }) | undefined {
  if (text === undefined) return KINDS[kind].blank();
  try {
    const document = JSON.parse(text);
    return document.schema > SCHEMA || KINDS[kind].isSound(document) ? document : undefined;
  } catch {
    return undefined;
  }
}

/** Above every id ever given, and above any row that someone has added by hand. */
function nextId(document: { lastId: number; rows: { id: number }[] }): number {
  for (const { id } of document.rows) if (Number.isSafeInteger(id) && id > document.lastId) document.lastId = id;
  return ++document.lastId;
}

function currentProfiles({ layout, rows }: Documents["profiles"], tables: ProfileTables): Profile[] {
  return layout && isOutdated(layout, tables) ? rows.map((row) => migrateProfile(tables, layout.version, row)) : rows;
}

/** A store that keeps each slot, scoreboard and roster as one JSON document. */
export function shelfStore(shelf: Shelf): Store {
  function open<K extends Kind>(key: [string, K, string], text: string | undefined, force = false): Documents[K] {
    const document = parse(key[1], text);
    // The revision of a damaged slot is unknown; the time is sure to lie above it.
    if (!document && force) return { ...KINDS[key[1]].blank(), revision: Date.now() };
    if (!document) throw new DelvekitError(`${shelf.locate(key)} is damaged`);
    if ((document.schema ?? SCHEMA) > SCHEMA)
      throw new DelvekitError(`${shelf.locate(key)} was written by a newer release: update to open it`);
    return document;
  }

  async function read<K extends Kind>(key: [string, K, string]): Promise<Documents[K]> {
    return open(key, await shelf.read(key));
  }

  async function edit<K extends Kind, T>(
    key: [string, K, string],
    change: (document: Documents[K]) => T,
    force = false,
    beside: (result: T) => Omit<Update, "text"> = () => ({ put: [], drop: [] }),
  ): Promise<T> {
    let result: T | undefined;
    await shelf.update(key, (text) => {
      const document = open(key, text, force);
      result = change(document);
      return { text: JSON.stringify({ schema: SCHEMA, ...document }), ...beside(result) };
    });
    return result as T;
  }

  const editSlot: Backend["editSlot"] = async (game, slot, expected, change) => {
    const key: [string, "save", string] = [game, "save", slot];
    const part = (name: string): Key => [game, "part", name];
    const { revision, replaced } = await edit(
      key,
      (save) => {
        const old = save.text ?? undefined;
        checkRevision(`the save "${slot}"`, old === undefined ? null : save.revision, expected);
        const edited = change(old);
        Object.assign(save, { revision: save.revision + 1, savedAt: Date.now(), text: edited.text });
        return { ...edited, revision: save.revision, replaced: old !== undefined };
      },
      expected === "any",
      ({ put = {}, drop = [] }) => ({
        put: Object.entries(put).map(([name, text]) => [part(name), text]),
        drop: drop.map(part),
      }),
    );
    return { revision, replaced };
  };

  function editProfiles<T>(
    tables: ProfileTables,
    key: ProfileKey | undefined,
    change: (document: Documents["profiles"], index: number) => T,
  ): Promise<T> {
    return edit([tables.game, "profiles", tables.table], (document) => {
      Object.assign(document, { rows: currentProfiles(document, tables), layout: layoutOf(tables) });
      const index = key ? document.rows.findIndex(({ id }) => id === key.id) : document.rows.length;
      if (key) checkRevision(recordName(tables, key.id), document.rows[index]?.revision ?? null, key.revision);
      return change(document, index);
    });
  }

  const backend: Backend = {
    listSaves: async (only) => {
      const slots: SaveSlot[] = [];
      for (const [game, kind, slot] of await shelf.keys()) {
        if (kind !== "save" || (only ?? game) !== game) continue;
        // A damaged slot is listed without a header, so that it hides no other and can be removed.
        const { revision = 0, savedAt = 0, text = "" } = parse(kind, await shelf.read([game, kind, slot])) ?? {};
        if (text !== null) slots.push({ game, slot, revision, savedAt, header: headerOrNull(text) });
      }
      return slots.sort(newestFirst);
    },
    readSave: async (game, slot): Promise<StoredSave | undefined> => {
      const { revision, savedAt, text } = await read([game, "save", slot]);
      return text === null ? undefined : { game, slot, revision, savedAt, header: headerOrNull(text), text };
    },
    editSlot,
    readParts: async (game, names) => {
      const texts = [];
      for (const name of names) texts.push(await shelf.read([game, "part", name]));
      return texts;
    },
    listScores: async (game) => (await read([game, "scores", ""])).rows,
    addScore: (game, score, keep = 10, once = false) =>
      edit([game, "scores", ""], (board) => {
        const twin = once ? board.rows.findIndex((row) => isSameScore(row, score)) : -1;
        if (twin >= 0) return twin + 1;
        const above = board.rows.filter((row) => row.score >= score.score).length;
        board.rows.splice(above, 0, { id: nextId(board), ...score });
        board.rows.splice(keep);
        return above < keep ? above + 1 : null;
      }),
    removeScore: (game, id) =>
      edit([game, "scores", ""], (board) => {
        const { length } = board.rows;
        board.rows = board.rows.filter((row) => row.id !== id);
        return board.rows.length < length;
      }),
    readSettings: async (game) => (await read([game, "settings", ""])).values,
    writeSetting: (game, key, value) =>
      edit([game, "settings", ""], ({ values }) => {
        values[key] = value;
      }),
    listProfiles: async (tables) =>
      currentProfiles(await read([tables.game, "profiles", tables.table]), tables).map((row) => ({
        id: row.id,
        revision: row.revision,
        ...fitProfile(tables, row),
      })),
    writeProfile: (tables, data, key) =>
      editProfiles(tables, key, (document, index) => {
        const written = { id: key?.id ?? nextId(document), revision: (key?.revision ?? 0) + 1 };
        document.rows[index] = { ...written, ...fitProfile(tables, data) };
        return written;
      }),
    removeProfile: (tables, key) => editProfiles(tables, key, ({ rows }, index) => void rows.splice(index, 1)),
    close: () => shelf.close(),
  };
  return guard(backend, shelf.explain);
}
