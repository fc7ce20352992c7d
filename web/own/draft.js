// What the reader has written, in storage and in an address. Code that is brought in never destroys typed code.

/** @typedef {{code: string, tests: string, reference: string, input: string}} Draft */

const FIELDS = /** @type {const} */ (["code", "tests", "reference", "input"]);
const PRESENT = "own-code";
const EARLIER = "own-code-earlier";

/**
 * @param {URLSearchParams} query
 * @returns {Draft}
 */
export function draftIn(query) {
  // The editor has one kind of line end, and places in the code are counted by it.
  const [code, tests, reference, input] = FIELDS.map((field) => (query.get(field) ?? "").replace(/\r\n?/g, "\n"));
  return { code, tests, reference, input };
}

/**
 * @param {Draft} draft
 * @param {Record<string, string>} [more]
 */
export function queryOf(draft, more = {}) {
  const fields = Object.entries({ ...draft, ...more });
  return new URLSearchParams(fields.filter(([, text]) => text !== ""));
}

/** @param {import("../app/storage.js").Storage} storage */
export function createDrafts(storage) {
  let lastSeen = storage.read(PRESENT);

  /** @param {string} key */
  function read(key) {
    const text = storage.read(key);
    return text === null ? null : draftIn(new URLSearchParams(text));
  }

  /**
   * @param {Draft} draft
   * @param {boolean} isTyped False for an example, or the code of a link.
   */
  function write(draft, isTyped) {
    lastSeen = queryOf(draft, { typed: isTyped ? "yes" : "" }).toString();
    storage.write(PRESENT, lastSeen);
  }

  /**
   * Puts another draft in place of the present one, which is set aside if the reader typed it.
   * @param {Draft} draft
   * @param {boolean} isTyped
   */
  function replace(draft, isTyped) {
    lastSeen = storage.read(PRESENT);
    const present = new URLSearchParams(lastSeen ?? "");
    if (queryOf(draftIn(present)).toString() === queryOf(draft).toString()) return;
    if (present.has("typed") && present.has("code")) storage.write(EARLIER, present.toString());
    write(draft, isTyped);
  }

  /**
   * What another tab has typed meanwhile is set aside.
   * @param {Draft} draft
   */
  function saveEdit(draft) {
    if (storage.read(PRESENT) === lastSeen) write(draft, true);
    else replace(draft, true);
  }

  return { present: () => read(PRESENT), earlier: () => read(EARLIER), saveEdit, replace };
}
