// What the shell gives a screen, and what it wants back.

/** @typedef {import("./router.js").Route} Route */

/**
 * @typedef {object} App
 * @property {import("./engine.js").Engine} engine
 * @property {import("./router.js").Router} router
 * @property {import("./storage.js").Storage} storage
 * @property {(text: string) => void} announce Has a screen reader say something.
 * @property {(text: string) => void} warn Shows something above every screen, until it is dismissed.
 */

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element It holds one h1, which gets the focus.
 * @property {string} title
 * @property {(route: Route) => boolean} [update] True if the screen has itself gone to the new address.
 * @property {{path: string[], query?: Record<string, string>}} [exactAddress] It replaces the one that led here.
 * @property {() => void} [close]
 */

/**
 * `left` is aborted if the reader goes elsewhere.
 * @typedef {(app: App, route: Route, left: AbortSignal) => Screen | Promise<Screen>} ShowScreen
 */

export {};
