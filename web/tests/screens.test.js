// Every kind of screen, on a phone and a laptop, light and dark. SCREENSHOTS names a folder for pictures of them.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { faultsOf } from "./axe.js";
import { LAPTOP, PHONE, openTab, useBrowser } from "./browser.js";
import { EVERY_KIND, answer, button, chooseFiles, press, visit, writeCode } from "./student.js";

const newProfile = useBrowser();

async function keepPictures(page, name, colorScheme) {
  for (const scheme of [colorScheme === "dark" ? "light" : "dark", colorScheme]) {
    await page.emulateMedia({ colorScheme: scheme });
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}-${scheme}.png`) });
  }
}

/** Calls `look` at each kind of screen. */
async function tour(page, look) {
  async function part(id, name = id) {
    await visit(page, `#/lesson/every-kind/${id}?from=file`);
    if (name) await look(name);
  }

  async function screen(name, hash = `#/${name}`) {
    await visit(page, hash);
    await look(name);
  }

  await look("first");
  if (await button(page, "Menu").isVisible()) {
    await press(page, "Menu");
    await look("menu");
  }
  await screen("teach");
  await chooseFiles(page, { name: "week.yaml", buffer: Buffer.from("version: 1\nid: a\ntitel: A\n") });
  await look("teach-flaw");
  await visit(page, "#/teach");
  await chooseFiles(page, EVERY_KIND);
  await look("teach-open");

  for (const id of ["prose", "trace", "walk", "stepper", "peg", "move", "order", "fill", "options"]) await part(id);
  await answer(page, "options", { text: "2" });
  await look("wrong");
  await press(page, "Hint");
  await look("hint");
  await answer(page, "options", { text: "1" });
  await look("right");
  await part("line");
  await press(page, "Step");
  await page.locator(".player-caption:not(:empty)").waitFor();
  await look("step");
  await part("disks", null);
  await answer(page, "disks", { text: "A to B, A to B" });
  await page.keyboard.press("1");
  await look("disks");
  await part("repair", null);
  await answer(page, "repair", { text: "return total(n)", line: 4 });
  await look("repair");
  await part("write");
  await writeCode(page, "def length(text):\n    return 1 +");
  await press(page, "Check");
  await look("write-problem");
  await writeCode(page, 'def length(text):\n    if text == "":\n        return 0\n    length(text[1:])');
  await press(page, "Check");
  await look("write-wrong");
  await screen("finished", "#/finished/every-kind?from=file");
  await screen("present", "#/present/every-kind/options?from=file");

  await screen("exam");
  await press(page, "Skip");
  await press(page, "Hand in");
  await look("exam-marks");
  await screen("round");
  while (await page.locator(".actions").count()) await press(page, "Skip");
  await look("round-over");
  for (const name of ["course", "practice", "progress", "about", "code", "nothing"]) await screen(name);
  await visit(page, "#/watch?solver=classic&n=4&at=23");
  await page.locator(".player-caption:not(:empty)").waitFor();
  await look("watch");
  await screen("refused", "#/lesson/no-such-lesson");
}

const VIEWS = [
  { name: "laptop", viewport: LAPTOP, colorScheme: "light" },
  { name: "phone", viewport: PHONE, colorScheme: "dark", hasTouch: true },
];

for (const { name, ...view } of VIEWS) {
  test(`axe-core finds no fault, and nothing is wider than the window: ${name}`, async (t) => {
    const page = await openTab(await newProfile(t, view));
    const faults = [];
    await tour(page, async (screen) => {
      faults.push(...(await faultsOf(page)).map((fault) => `${screen}: ${fault}`));
      if (process.env.SCREENSHOTS) await keepPictures(page, `${name}-${screen}`, view.colorScheme);
    });
    assert.deepEqual(faults, []);
  });
}
