// The address after `#`: a path such as /lesson/puzzle/rules, and perhaps a query.

/** @typedef {{path: string[], query: URLSearchParams}} Route */
/** @typedef {Record<string, string> | URLSearchParams} Query */

/**
 * @param {string[]} path
 * @param {Query} [query]
 */
export function address(path, query = {}) {
  const search = new URLSearchParams(query).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${search && "?"}${search}`;
}

/** @param {string} piece */
function decoded(piece) {
  try {
    return decodeURIComponent(piece);
  } catch {
    return piece;
  }
}

export class Router {
  #show;

  /** @param {(route: Route) => void} show Called when the reader goes to another address. */
  constructor(show) {
    this.#show = show;
    addEventListener("hashchange", () => show(this.route()));
  }

  /** @returns {Route} */
  route() {
    const [path, ...query] = location.hash.slice(1).split("?");
    return { path: path.split("/").filter(Boolean).map(decoded), query: new URLSearchParams(query.join("?")) };
  }

  /**
   * Shows the screen at an address, as a link would.
   * @param {string[]} path
   * @param {Query} [query]
   */
  go(path, query) {
    this.push(path, query);
    this.#show(this.route());
  }

  /**
   * Notes where the present screen has gone, as a step that Back undoes.
   * @param {string[]} path
   * @param {Query} [query]
   */
  push(path, query) {
    if (address(path, query) !== location.hash) write("pushState", address(path, query));
  }

  /**
   * The same, with no step for Back.
   * @param {string[]} path
   * @param {Query} [query]
   */
  replace(path, query) {
    write("replaceState", address(path, query));
  }
}

/**
 * @param {"pushState" | "replaceState"} how
 * @param {string} hash
 */
function write(how, hash) {
  try {
    history[how](null, "", hash);
  } catch (error) {
    // Safari refuses many changes in a short time. The next one brings the address up to date.
    if (!(error instanceof DOMException)) throw error;
  }
}
