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
  /** @param {string} key */
  function read(key) {
    const text = storage.read(key);
    return text === null ? null : draftIn(new URLSearchParams(text));
  }

  /**
   * @param {Draft} draft
   * @param {boolean} isTyped False for an example, or the code of a link.
   */
  function save(draft, isTyped) {
    storage.write(PRESENT, queryOf(draft, { typed: isTyped ? "yes" : "" }).toString());
  }

  /**
   * Puts another draft in place of the present one, which is set aside if the reader typed it.
   * @param {Draft} draft
   * @param {boolean} isTyped
   */
  function replace(draft, isTyped) {
    const present = new URLSearchParams(storage.read(PRESENT) ?? "");
    if (queryOf(draftIn(present)).toString() === queryOf(draft).toString()) return;
    if (present.has("typed") && present.has("code")) storage.write(EARLIER, present.toString());
    save(draft, isTyped);
  }

  return { present: () => read(PRESENT), earlier: () => read(EARLIER), save, replace };
}
