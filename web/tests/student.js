// Uses the page as a student does: by its buttons, its fields and the keyboard.

import { fileURLToPath } from "node:url";
import { openTab } from "./browser.js";

export const EVERY_KIND = fileURLToPath(new URL("every-kind.yaml", import.meta.url));

/** Waits until the tutor has answered all that was asked. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

export async function press(page, name) {
  await button(page, name).click();
  await settled(page);
}

/** Goes to an address in the same tab, and waits for the new screen. */
export async function visit(page, hash) {
  await page.evaluate((hash) => {
    document.querySelector("main > *").dataset.old = "";
    if (location.hash === hash) dispatchEvent(new Event("hashchange"));
    else location.hash = hash;
  }, hash);
  await page.locator("main > :not([data-old])").waitFor();
}

/** `files` are paths, or objects with a name and a buffer. Gives what the page says of them. */
export async function chooseFiles(page, ...files) {
  const chosen = files.map((file) => (typeof file === "string" ? file : { mimeType: "text/plain", ...file }));
  await page.locator("input[type=file]").setInputFiles(chosen);
  await page.locator(".outcome .notice").first().waitFor();
  return page.locator(".outcome").first().innerText();
}

export async function openEveryKind(profile, part) {
  const page = await openTab(profile, "#/teach");
  await chooseFiles(page, EVERY_KIND);
  await visit(page, `#/lesson/every-kind/${part}?from=file`);
  return page;
}

/** The kind of form that is waiting for an answer, or null. */
export function openForm(page) {
  return page.evaluate(() => document.querySelector(".question:has(> fieldset:enabled)")?.dataset.form ?? null);
}

/** Reads the answer that a presented lesson has revealed. */
export function shownAnswer(page) {
  return page.locator(".reply").evaluate((reply) => {
    const isShort = reply.firstElementChild.querySelector("code") !== null;
    const text = (isShort ? reply.querySelector("code") : reply.querySelector(".verbatim")).textContent;
    const [, how, line] = reply.firstElementChild.textContent.match(/to (add|change) .*?line (\d+)/) ?? [];
    return { text, line: Number(line), isAdded: how === "add" };
  });
}

function splitOutsideBrackets(text) {
  const pieces = [""];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'[^']*'|./g)) {
    depth += Number("([{".includes(token)) - Number(")]}".includes(token));
    if (token === "," && depth === 0) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  return pieces.map((piece) => piece.trim());
}

export async function writeCode(page, code) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

function pegsOf(move) {
  return move.split(/ to | → |\s+/);
}

/** For each kind of form, how to put an answer into it. */
const WAYS_TO_ANSWER = {
  options: (page, { text }) => page.locator(`.choice[data-key="${text}"]`).click(),
  peg: (page, { text }) => button(page, text).click(),
  line: (page, { text }) => page.getByLabel("Your answer").fill(text),

  async move(page, { text }) {
    const [from, to] = pegsOf(text);
    await page.getByRole("group", { name: "From", exact: true }).getByLabel(from, { exact: true }).check();
    await page.getByRole("group", { name: "To", exact: true }).getByLabel(to, { exact: true }).check();
  },

  async disks(page, { text }) {
    for (const move of text.split(", ")) {
      for (const peg of pegsOf(move)) await page.locator(`.disks-pegs [aria-label^="Peg ${peg}:"]`).press("Enter");
      await settled(page);
    }
  },

  async order(page, { text }) {
    for (const [place, label] of text.split(" ").entries()) {
      const now = (await page.locator(".order-lines .choice-number").allTextContents()).indexOf(label);
      await page.locator(".order-lines li").nth(now).locator("button").first().focus();
      for (let step = now; step > place; step--) await page.keyboard.press("ArrowUp");
    }
  },

  async fill(page, { text }) {
    const blanks = await page.locator(".blank").all();
    const answers = blanks.length === 1 ? [text] : splitOutsideBrackets(text);
    for (const [index, blank] of blanks.entries()) await blank.fill(answers[index]);
  },

  async repair(page, { text, line, isAdded }) {
    const isBelow = isAdded && line > 1;
    const chosen = page.locator("button.code-line").nth(line - (isBelow ? 2 : 1));
    await chosen.click();
    if (isAdded) await page.getByLabel(isBelow ? "Add below" : "Add above").check();
    await page.locator(".new-line").fill(text);
  },

  async write(page, { text }) {
    if (/^def /m.test(text)) return writeCode(page, text);
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.insertText(text.replaceAll("\n", "\n    "));
  },
};

export async function answer(page, form, given) {
  await WAYS_TO_ANSWER[form](page, given);
  if (!["options", "peg", "disks"].includes(form)) await page.locator("button[form=question]").click();
  await settled(page);
}
