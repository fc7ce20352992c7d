// What the page is, and the licences of what it holds.

import { el, embedded } from "../base/dom.js";
import { unpacked } from "./packed.js";

/** @type {import("./types.js").ShowScreen} */
export async function showAbout(app) {
  const notices = await unpacked(embedded("notices")).text();
  const element = el(
    "div",
    { class: "screen" },
    el("h1", {}, `hanoi ${await app.engine.ask("version")}`),
    el("p", {}, "This one file is the whole tutor. It needs no network, and it sends nothing anywhere."),
    el("h2", {}, "The software that it holds"),
    el("pre", { class: "card notices" }, notices),
  );
  return { title: "About", element };
}
