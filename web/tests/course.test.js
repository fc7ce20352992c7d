// The whole course. One tab presents each lesson and shows its answers, and a student gives them in another.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, hanoi, openTab, useBrowser } from "./browser.js";
import { assertFitsWidth } from "./player.js";
import { answer, openForm, settled, shownAnswer, visit } from "./student.js";

const newProfile = useBrowser();
/** A trace in a lesson has at most 300 events. */
const MAX_PRESSES = 310;

async function pressEnter(page) {
  await page.keyboard.press("Enter");
  await settled(page);
}

async function takeLesson(student, teacher, id) {
  await visit(student, `#/lesson/${id}`);
  while (student.url().includes("#/lesson/")) {
    const part = new URL(student.url()).hash;
    const form = await openForm(student);
    if (form) {
      // A tab in the background draws about one frame a second, and each click waits for frames.
      await teacher.bringToFront();
      await visit(teacher, part.replace("/lesson/", "/present/"));
      await teacher.locator(".actions .primary:visible").click();
      await settled(teacher);
      const shown = await shownAnswer(teacher);
      await student.bringToFront();
      await answer(student, form, shown);
      assert.equal(await openForm(student), null, `${part}: ${await student.locator(".reply").innerText()}`);
    }
    await assertFitsWidth(student);
    // Enter also goes through a trace that waits.
    for (let presses = 0; student.url().endsWith(part); presses++) {
      assert.ok(presses < MAX_PRESSES, `Enter does not lead on from ${part}`);
      await pressEnter(student);
    }
  }
  await student.locator(".ending").waitFor();
}

test("every lesson is finished on a phone with the model answers, each at the first try", async (t) => {
  const profile = await newProfile(t, { viewport: PHONE });
  const [student, teacher] = [await openTab(profile, "#/course"), await openTab(profile, "#/teach")];
  const links = await student.locator(".lessons a").evaluateAll((all) => all.map((link) => link.hash));
  for (const id of links.map((link) => link.split("/").at(-1))) {
    await t.test(id, () => takeLesson(student, teacher, id));
  }

  await visit(student, "#/progress");
  const said = await student.locator("main").innerText();
  const [, done, total] = said.match(/(\d+) of (\d+) exercises done/);
  assert.equal(done, total);
  assert.match(said, new RegExp(`\\b${links.length} lessons finished`));
  assert.match(said, new RegExp(`You found ${total} answers yourself`));
  assert.match(hanoi(t)("lessons"), new RegExp(`0 of ${total} exercises done`), "the terminal has as many");
  await visit(student, "#/practice");
  assert.doesNotMatch(await student.locator("main").innerText(), /to try again/);
});
