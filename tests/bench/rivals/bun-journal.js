import { Database } from "bun:sqlite";

/** @typedef {{code: string, step: number, body: string, stored: () => void}} Entry */

/**
 * Opens a durable log. The entries from one turn of the event loop share a commit.
 * @param {string} path
 * @returns {(entry: Entry) => void}
 */
export function openJournal(path) {
  const database = new Database(path);
  database.run(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    CREATE TABLE events (
      room TEXT, position INTEGER, at INTEGER, body TEXT, PRIMARY KEY (room, position)
    ) WITHOUT ROWID`);
  const insert = database.prepare("INSERT INTO events VALUES (?, ?, ?, ?)");
  const store = database.transaction((/** @type {Entry[]} */ entries) => {
    for (const { code, step, body } of entries) insert.run(code, step, Date.now(), body);
  });

  /** @type {Entry[]} */
  const waiting = [];
  const commit = () => {
    const entries = waiting.splice(0);
    store(entries);
    for (const entry of entries) entry.stored();
  };
  return (entry) => {
    if (waiting.push(entry) === 1) setImmediate(commit);
  };
}
