// Progress in the browser's storage, and in the file that the terminal uses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hanoi, openTab, useBrowser } from "./browser.js";
import { answer, button, chooseFiles, press, visit } from "./student.js";

const newProfile = useBrowser();
const RULES = "#/lesson/puzzle/rules";
const TWO_DISKS = "#/lesson/puzzle/two-by-hand";

function answerRules(page) {
  return answer(page, "options", { text: "3" });
}

async function exercisesDone(page) {
  await visit(page, "#/progress");
  return parseInt(await page.locator(".meter").innerText());
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download;
}

test("two tabs lose nothing, even if one writes over the other", async (t) => {
  const profile = await newProfile(t);
  const [one, other] = [await openTab(profile, RULES), await openTab(profile, TWO_DISKS)];
  const stale = await one.evaluate(() => localStorage["hanoi:progress"]);
  await Promise.all([answerRules(one), answer(other, "disks", { text: "A to C, A to B, C to B" })]);
  const third = await profile.newPage();
  await third.goto(`${one.url().split("#")[0]}#/about`);
  await third.evaluate((text) => (localStorage["hanoi:progress"] = text), stale);
  await third.waitForFunction(() => localStorage["hanoi:progress"].match(/done: true/g)?.length === 2);
  await Promise.all([one.close(), other.close()]);
  assert.equal(await exercisesDone(await openTab(profile)), 2);
});

test("where storage is refused, the page says so once and carries on", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  const page = await openTab(profile, RULES);
  assert.match(await page.getByRole("alert").innerText(), /will not keep your work/);
  await press(page, "Dismiss");
  await answerRules(page);
  assert.equal(await exercisesDone(page), 1);
  assert.equal(await page.locator(".warnings > *").count(), 0);
});

test("a file goes from the page to the terminal, and back", async (t) => {
  const inTerminal = hanoi(t);
  const page = await openTab(await newProfile(t), RULES);
  await answerRules(page);
  await visit(page, "#/progress");
  inTerminal("progress", "import", await (await downloaded(page, "Save to a file")).path());
  assert.match(inTerminal("lessons"), /\b1 of \d+ exercises done/);

  const elsewhere = await openTab(await newProfile(t), "#/progress");
  assert.match(await chooseFiles(elsewhere, inTerminal("progress", "path").trim()), /is added to your progress/);
  assert.equal(await exercisesDone(elsewhere), 1);
  assert.match(await chooseFiles(elsewhere, { name: "notes.txt", buffer: Buffer.from("milk") }), /not a progress file/);
  assert.equal(await exercisesDone(elsewhere), 1);

  await page.getByLabel("Your name").fill("Zoë Ng");
  const handedIn = await downloaded(page, "Save to hand in");
  assert.equal(handedIn.suggestedFilename(), "Zoë-Ng-progress.yaml");
  const path = `${await handedIn.path()}.yaml`;
  await handedIn.saveAs(path);
  assert.match(inTerminal("progress", "report", path), /Zoë Ng/);
});

test("a reset reaches the other tab, and can be undone", async (t) => {
  const profile = await newProfile(t);
  const other = await openTab(profile, RULES);
  await answerRules(other);
  const page = await openTab(profile, "#/progress");
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Reset progress").click();
  await other.waitForFunction(() => !("hanoi:progress" in localStorage));
  assert.equal(await exercisesDone(other), 0);
  await button(page, "Undo the reset").click();
  await page.getByText("Your progress is back.").waitFor();
  assert.equal(await exercisesDone(page), 1);
});

test("stored progress that is damaged is kept aside, and a newer one is left alone", async (t) => {
  for (const [text, said, key] of [
    ["course: [", /is damaged/, "hanoi:damaged-progress"],
    ["version: 99", /newer hanoi/, "hanoi:progress"],
  ]) {
    const page = await openTab(await newProfile(t), "#/about");
    await page.evaluate((text) => (localStorage["hanoi:progress"] = text), text);
    await visit(page, RULES);
    await answerRules(page);
    assert.match(await page.getByRole("alert").innerText(), said);
    assert.equal(await page.evaluate((key) => localStorage[key], key), text);
    assert.equal(await exercisesDone(page), 1);
  }
});
