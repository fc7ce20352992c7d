// Text that outlives the tab. Where the browser refuses, it lasts as long as the tab does.

const PREFIX = "hanoi:";

export class Storage {
  /**
   * What the browser would not take.
   * @type {Map<string, string | null>}
   */
  #unsaved = new Map();
  #onRefusal;
  #wasRefused = false;

  /** @param {() => void} onRefusal Called at the first refusal only. */
  constructor(onRefusal) {
    this.#onRefusal = onRefusal;
  }

  /** @param {string} key */
  read(key) {
    const unsaved = this.#unsaved.get(key);
    if (unsaved !== undefined) return unsaved;
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      this.#refuse();
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} text Null removes it.
   */
  write(key, text) {
    try {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, text);
      this.#refuse();
    }
  }

  /** @param {string} start How the keys to remove begin. */
  removeAll(start) {
    const keys = [...this.#unsaved.keys()].map((key) => PREFIX + key);
    try {
      keys.push(...Object.keys(localStorage));
    } catch {
      this.#refuse();
    }
    for (const key of keys.filter((key) => key.startsWith(PREFIX + start))) this.write(key.slice(PREFIX.length), null);
  }

  /**
   * @param {string} key
   * @param {(text: string | null) => void} onChange Called when another tab changes it.
   */
  watch(key, onChange) {
    addEventListener("storage", (event) => {
      if (event.key === PREFIX + key) onChange(event.newValue);
    });
  }

  #refuse() {
    if (!this.#wasRefused) this.#onRefusal();
    this.#wasRefused = true;
  }
}
