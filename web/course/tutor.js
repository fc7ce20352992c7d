// Asks the engine about lessons and progress, and keeps the browser's storage in step with it.

/** @import { App } from "../app/types.js" */
/** @import { Refusal, TextFile } from "./types.js" */

export const KEYS = {
  progress: "progress",
  damaged: "damaged-progress",
  beforeReset: "progress-before-reset",
  draft: "draft:",
  lessonFiles: "lesson-files",
};

/** The engine's reason for not doing as it was asked, when the cause is the reader's to mend. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super("refused");
    this.refusal = refusal;
  }
}

/**
 * @param {App} app
 * @param {string | Record<string, unknown>} request One of those in `src/browser/course.rs`.
 */
export async function ask(app, request) {
  const reply = await app.engine.ask({ course: request });
  if (reply.refused) throw new Refused(reply.refused);
  return reply;
}

/** @type {Promise<unknown>} */
let lastSync = Promise.resolve();

/**
 * Gives the engine the stored progress, and stores what the engine adds to it.
 * @param {App} app
 */
export function sync(app) {
  const thisSync = lastSync.then(() => syncNow(app));
  lastSync = thisSync.catch(() => {});
  return thisSync;
}

/** @param {App} app */
async function syncNow(app) {
  let stored;
  let synced;
  // Another tab may write while the engine works.
  do {
    stored = app.storage.read(KEYS.progress);
    ({ synced } = await ask(app, { sync: { stored } }));
  } while (stored !== app.storage.read(KEYS.progress));
  if (synced.set_aside) app.storage.write(KEYS.damaged, stored);
  if (synced.store !== null) app.storage.write(KEYS.progress, synced.store);
  if (synced.warning) app.warn(synced.warning);
}

/**
 * The teacher's files that were opened last.
 * @param {App} app
 * @returns {TextFile[] | null}
 */
export function storedFiles(app) {
  try {
    return JSON.parse(app.storage.read(KEYS.lessonFiles) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Which lessons an address speaks of: the course or, with `from=file`, a teacher's.
 * @param {App} app
 * @param {import("../app/types.js").Route} route
 * @returns {{files: TextFile[] | null, query: Record<string, string>}}
 */
export function lessonsOf(app, route) {
  if (route.query.get("from") !== "file") return { files: null, query: {} };
  const files = storedFiles(app);
  if (!files) throw new Refused({ message: "this address needs a teacher's lesson file: open that under Teach" });
  return { files, query: { from: "file" } };
}

/**
 * @param {App} app
 * @param {TextFile[] | null} files
 * @returns {Promise<import("./types.js").Contents>}
 */
export async function contentsOf(app, files) {
  await sync(app);
  return (await ask(app, { contents: { files } })).contents;
}
