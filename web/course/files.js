// Files from and to the reader's device.

import { ICONS } from "../app/icons.js";
import { el, icon } from "../base/dom.js";
import { asSentence, drawNotice, drawProblem } from "./blocks.js";
import { Refused } from "./tutor.js";

/** @import { Refusal, TextFile } from "./types.js" */

/** More is not even read. The engine has lower limits of its own. */
const MAX_BYTES = 4 * 1024 * 1024;

/**
 * UTF-8 or, by its mark, UTF-16, with one kind of line end.
 * @param {File} file
 * @returns {Promise<TextFile>}
 */
async function readText(file) {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refused({ message: `\`${file.name}\` cannot be read: choose files, and not a folder` });
  });
  const mark = new Uint8Array(bytes).subarray(0, 2).join();
  const encoding = mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8";
  try {
    return { name: file.name, text: new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n") };
  } catch {
    throw new Refused({ message: `\`${file.name}\` is not UTF-8 text: save it again, with UTF-8 as the encoding` });
  }
}

/**
 * In the order of their names, with 2 before 10.
 * @param {File[]} files
 */
export function readAll(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MAX_BYTES) {
    throw new Refused({ message: "that is over 4 MB, which is more than the page opens: choose less" });
  }
  return Promise.all([...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })).map(readText));
}

/**
 * A button that asks for files. They can also be dropped on `zone`.
 * @param {string} label
 * @param {HTMLElement} zone
 * @param {(files: File[]) => void} take
 */
export function drawOpener(label, zone, take) {
  const input = el("input", { type: "file", multiple: true, hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.length) take([...input.files]);
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
  });
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return [el("button", { class: "button", onclick: () => input.click() }, icon(ICONS.open), label), input];
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  el("a", { href: URL.createObjectURL(new Blob([text], { type: "application/yaml" })), download: name }).click();
}

/** @param {Refusal} refusal */
export function drawRefusal(refusal) {
  if ("message" in refusal) return [drawNotice("Wrong", el("p", {}, asSentence(refusal.message)))];
  return refusal.flaws.map(({ file, problem }) => drawProblem(problem, file));
}

/** A place that says how some work went. */
export function createOutcome() {
  const element = el("div", { class: "stack-of outcome", role: "status" });
  return {
    element,
    /** @param {() => Promise<string>} work It gives what to say if it succeeds. */
    async of(work) {
      element.replaceChildren();
      try {
        const done = await work();
        element.append(drawNotice("Right", el("p", {}, done)));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        element.append(...drawRefusal(error.refusal));
      }
    },
  };
}
