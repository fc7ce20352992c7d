// The ways to answer that the run through the course does not use: dragging, tapping and the helps.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTab, useBrowser } from "./browser.js";
import { answer, button, openEveryKind, openForm, press, settled, visit, writeCode } from "./student.js";

const newProfile = useBrowser();

async function dragOnto(page, source, target, down = 0.5) {
  const [from, to] = [await source.boundingBox(), await target.boundingBox()];
  await page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + to.height * down, { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

function reply(page) {
  return page.locator(".reply").innerText();
}

test("disks are dragged and tapped, and the engine refuses an illegal move", async (t) => {
  const page = await openEveryKind(await newProfile(t, { viewport: PHONE, hasTouch: true }), "disks");
  const [a, b, c] = await page.locator(".disks-pegs button").all();
  await dragOnto(page, a, b);
  assert.equal(await b.getAttribute("aria-label"), "Peg B: disks 1");
  await dragOnto(page, a, b);
  assert.match(await reply(page), /not allowed/);
  await press(page, "Undo");
  assert.equal(await a.getAttribute("aria-label"), "Peg A: disks 2, 1");
  await press(page, "Redo");
  for (const peg of [a, c, b, c]) {
    await peg.tap();
    await settled(page);
  }
  assert.match(await reply(page), /Solved in 3 moves, the fewest possible/);
});

test("lines are dragged into order", async (t) => {
  const page = await openEveryKind(await newProfile(t), "order");
  const lines = page.locator(".order-lines li");
  for (const text of ["print(n)", "up(n - 1)", "if n > 0"]) {
    await dragOnto(page, lines.filter({ hasText: text }), lines.first(), 0.1);
  }
  await press(page, "Check");
  assert.match(await reply(page), /^Right/);
});

test("a line can be added in a repair, and the last hint says which line to change", async (t) => {
  const page = await openEveryKind(await newProfile(t), "repair");
  await press(page, "Hint");
  assert.match(await page.locator(".hints").innerText(), /change line 4 to: return n \+ total\(n - 1\)/);
  await answer(page, "repair", { text: "return n + total(n - 1)", line: 5, isAdded: true });
  assert.match(await reply(page), /^Right/);
});

test("written code survives a reload, and can be stepped before it is checked", async (t) => {
  const page = await openEveryKind(await newProfile(t), "write");
  await writeCode(page, "def length(text):\n    return 41 + 1");
  await page.reload();
  assert.match(await page.locator(".cm-content").innerText(), /return 41 \+ 1/);
  await press(page, "Step");
  assert.match(await page.locator(".player .listing").innerText(), /return 41 \+ 1/);
});

test("a function can be typed with no Tab and no Backspace", async (t) => {
  const page = await openEveryKind(await newProfile(t, { viewport: PHONE }), "write");
  await page.keyboard.type('\nif text == "":\nreturn 0\nreturn (1 +\nlength(text[1:]))');
  await press(page, "Check");
  assert.match(await reply(page), /^Right/);
});

test("code that never stops gets a reply, and the page goes on", async (t) => {
  const page = await openEveryKind(await newProfile(t), "write");
  for (const body of ["while True:\n        pass", "return length(text)", `return ${"(".repeat(3000)}1${")".repeat(3000)}`]) {
    await writeCode(page, `def length(text):\n    ${body}`);
    await press(page, "Check");
    assert.equal(await openForm(page), "write");
    assert.notEqual(await reply(page), "");
  }
});

test("a lesson's player starts at the lesson's moment, and takes the arrow keys", async (t) => {
  const page = await openEveryKind(await newProfile(t), "stepper");
  await page.getByRole("img", { name: /disk 3\. Peg B.* holds disk 2\. Peg C.* holds disk 1\./ }).waitFor();
  await page.keyboard.press("End");
  await page.getByRole("img", { name: /Peg C.* holds disks 3, 2, 1/ }).waitFor();
});

test("an answer can be typed with no click, and going past it later is no miss", async (t) => {
  const page = await openEveryKind(await newProfile(t), "line");
  await page.keyboard.type("7\n");
  await settled(page);
  assert.match(await reply(page), /^Right/);
  await page.reload();
  await press(page, "Next");
  assert.match(page.url(), /every-kind\/peg/);
  assert.doesNotMatch(await page.evaluate(() => localStorage["hanoi:progress"]), /practise: true/);
});

test("two quick clicks on Continue go on by one part", async (t) => {
  const page = await openEveryKind(await newProfile(t), "prose");
  await button(page, "Continue").evaluate((goOn) => [goOn.click(), goOn.click()]);
  await settled(page);
  assert.match(page.url(), /every-kind\/trace/);
});

test("an exam tells nothing until it is handed in, and a miss comes back in practice", async (t) => {
  const page = await openEveryKind(await newProfile(t), "options");
  await answer(page, "options", { text: "2" });
  await visit(page, "#/round?from=file");
  assert.match(await page.locator(".ask").innerText(), /Which disk moves first/);

  await visit(page, "#/exam?from=file");
  assert.equal(await button(page, "Hint").count(), 0);
  await answer(page, "options", { text: "1" });
  assert.match(await page.locator("h1").innerText(), /Question 2/);
  assert.equal(await page.locator(".notice").count(), 0);
  await press(page, "Hand in");
  assert.match(await page.locator("main").innerText(), /Your mark: 1 of/);
});

test("a clicker presents a lesson, and no progress is kept", async (t) => {
  const page = await openTab(await newProfile(t), "#/present/1/2");
  await page.keyboard.press("PageDown");
  await settled(page);
  assert.match(await reply(page), /The answer is/);
  await page.keyboard.press("PageUp");
  await page.getByText("1 of ").waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});
