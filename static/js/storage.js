// The save: texts by key in IndexedDB. Each write checks a revision, so two tabs cannot overwrite each other.
import { openDB } from "idb";

/** @typedef {Record<string, string | null>} Writes null deletes */
/** @typedef {[string, string]} Span the first and last of a run of keys */

// An owner's sites share one origin, so the name says whose this is and which copy.
export const NAME = `crossguard:${new URL(".", location.href).pathname}`;
const RECORDS = "records";
const REVISION = "revision";
/** @type {Span} */
const NOW = ["now/", "now/\uffff"];

const otherTabs = new BroadcastChannel(NAME);
/** @type {Map<string, string | null>} what could not be written; it goes with every later attempt */
const unsaved = new Map();
/** @type {Promise<import("idb").IDBPDatabase<unknown>> | undefined} */
let connection;
let revision = 0;
/** @type {ReturnType<typeof readWithRevision> | undefined} */
let ahead;

/**
 * @template T
 * @param {"readonly" | "readwrite"} mode
 * @param {(store: import("idb").IDBPObjectStore<unknown, ["records"], "records", "readwrite">) => Promise<T>} work
 */
async function inTransaction(mode, work) {
  let transaction;
  try {
    connection ??= openDB(NAME, 1, { upgrade: (db) => db.createObjectStore(RECORDS) });
    transaction = (await connection).transaction(RECORDS, /** @type {"readwrite"} */ (mode));
    const [result] = await Promise.all([work(transaction.store), transaction.done]);
    return result;
  } catch (error) {
    connection = undefined; // iOS drops the connections of a page that has been in the background.
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    throw error;
  }
}

/** @param {Span} span @returns {Promise<[Record<string, unknown>, number | null]>} null if unreachable */
async function readWithRevision([first, last]) {
  const range = IDBKeyRange.bound(first, last);
  const attempt = () =>
    inTransaction("readonly", (store) =>
      Promise.all([store.getAllKeys(range), store.getAll(range), store.get(REVISION)]),
    );
  const [keys, texts, stored] = await attempt()
    .catch(attempt)
    .catch(() => /** @type {const} */ ([[], [], null]));
  const found = Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
  for (const [key, text] of unsaved) {
    if (text === null) delete found[key];
    else if (first <= key && key <= last) found[key] = text;
  }
  return [found, stored === undefined ? 0 : stored];
}

/** Reads the save while Python is starting. If another tab writes meanwhile, it is read again. */
export function readAhead() {
  ahead = readWithRevision(NOW);
}

/** All that Python needs to start. */
export async function load() {
  const reading = ahead ?? readWithRevision(NOW);
  ahead = undefined;
  const [found, stored] = await reading;
  // Where storage is blocked, play goes on from nothing; the revision check protects whatever is really there.
  if (!unsaved.size) revision = stored ?? 0;
  return found;
}

/** @param {Span} span */
export async function read(span) {
  const [found, stored] = await readWithRevision(span);
  return { found, whole: stored !== null || !revision };
}

export const hasUnsaved = () => unsaved.size > 0;

/**
 * Writes all or nothing. After a conflict the writes are dropped; after a failure they are kept for next time.
 * @param {Writes} writes
 * @returns {Promise<"saved" | "conflict" | "failed">}
 */
export async function save(writes) {
  const wasBehind = hasUnsaved();
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, text);
  if (!hasUnsaved()) return "saved";
  const attempt = () =>
    inTransaction("readwrite", async (store) => {
      const stored = (await store.get(REVISION)) ?? 0;
      if (stored !== revision) return stored;
      // A failed request fails the transaction, which is where it is reported.
      for (const [key, text] of [...unsaved, /** @type {const} */ ([REVISION, revision + 1])])
        (text === null ? store.delete(key) : store.put(text, key)).catch(() => {});
      return stored;
    });
  const stored = await attempt()
    .catch(attempt)
    .catch(() => undefined);
  // Storage that has been wiped, or changes shown but never stored, exist only in this page: keep them.
  if (stored === undefined || (stored !== revision && (wasBehind || !stored))) return "failed";
  unsaved.clear();
  if (stored !== revision) return "conflict";
  revision++;
  otherTabs.postMessage(revision);
  return "saved";
}

/** @param {() => void} listener */
export function onSavedElsewhere(listener) {
  otherTabs.onmessage = () => {
    ahead = undefined;
    if (!hasUnsaved()) listener();
  };
}
