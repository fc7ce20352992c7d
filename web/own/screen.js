import { el } from "../base/dom.js";
import { createEditor } from "../app/editor.js";

/** @type {import("../app/types.js").ShowScreen} */
export async function showOwnCode(app) {
  const editor = createEditor({ code: `# ${await app.engine.ask("version")}`, label: "Your code" });
  return { title: "Your code", element: el("div", { class: "screen" }, el("h1", {}, "Your code"), editor.element) };
}

export const showWatch = showOwnCode;
