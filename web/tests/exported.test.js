// The page that `hanoi trace --format html` writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./axe.js";
import { EXECUTABLE, LAPTOP, PATIENCE_MS, PHONE, useBrowser } from "./browser.js";
import { assertFitsWidth, hasCaption, isInView, panel, place } from "./player.js";
import { button } from "./student.js";

const CLASSIC = readFileSync(new URL("../../lessons/solvers/classic.py", import.meta.url), "utf8");
const folder = mkdtempSync(join(tmpdir(), "hanoi-exported-"));
const newProfile = useBrowser();
let files = 0;
after(() => rmSync(folder, { recursive: true }));

function saved(text, ending) {
  const path = join(folder, `${++files}.${ending}`);
  writeFileSync(path, text);
  return path;
}

function exported(...words) {
  // A wrong solver has a page too, and status 1.
  const ran = spawnSync(EXECUTABLE, [...words, "--format", "html"], { encoding: "utf8", timeout: PATIENCE_MS });
  assert.ok(ran.stdout?.startsWith("<!DOCTYPE"), ran.stderr ?? String(ran.error));
  return pathToFileURL(saved(ran.stdout, "html")).href;
}

async function open(t, address, options) {
  const page = await (await newProfile(t, options)).newPage();
  await page.goto(address);
  return page;
}

const threeDisks = exported("trace", "3");

test("the keys, the buttons, the slider and the tree all move through the run", async (t) => {
  const page = await open(t, threeDisks);
  await hasCaption(page, "Nothing has run yet.");
  await page.keyboard.press("ArrowRight");
  await hasCaption(page, "Call move(3, A, C, B).");
  await button(page, "Next").click();
  await hasCaption(page, "n == 1? No, n is 3.");
  await button(page, "Over").click();
  await hasCaption(page, "move(2, A, B, C) returns.");
  assert.equal(await place(page), "Move 3 of 7");
  await page.keyboard.press("O");
  await hasCaption(page, "n == 1? No, n is 3.");
  await page.getByRole("slider").fill("7");
  await hasCaption(page, "Disk 1 goes from A to C.");
  await page.getByRole("slider").press("ArrowRight");
  await hasCaption(page, "move(1, A, C, B) returns.");
  await page.keyboard.press("m");
  await hasCaption(page, "Disk 2 is free and goes to B.");
  await page.keyboard.press("M");
  await hasCaption(page, "Disk 1 goes from A to C.");
  await panel(page, "Call tree").getByRole("button", { name: "(2, B, C, A)" }).click();
  await hasCaption(page, "Call move(2, B, C, A).");
  await page.keyboard.press("u");
  await hasCaption(page, "move(2, B, C, A) returns.");
  await page.keyboard.press("g");
  await page.getByLabel("Go to move").fill("8");
  await page.keyboard.press("Enter");
  await page.getByText("Give a number from 0 to 7.").waitFor();
  await page.getByLabel("Go to move").fill("4");
  await page.keyboard.press("Enter");
  await hasCaption(page, "Disk 3 is free and goes to C.");
});

test("it plays to the end at the chosen speed, and Space presses the button that has the focus", async (t) => {
  const page = await open(t, threeDisks);
  await page.getByLabel("Speed").selectOption("64");
  await button(page, "Play").click();
  await hasCaption(page, "Disks 1-3 are on C.");
  await button(page, "Back").press(" ");
  await hasCaption(page, "move(2, B, C, A) returns.");
  assert.ok(await button(page, "Play").isVisible());
});

test("a moment has an address, which opens it", async (t) => {
  const page = await open(t, `${threeDisks}#at=15`);
  await hasCaption(page, "Disk 3 is free and goes to C.");
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#at=16$/);
  await page.reload();
  await hasCaption(page, "Call move(2, B, C, A).");
  await page.goto(`${threeDisks}#at=nonsense`);
  await hasCaption(page, "Nothing has run yet.");
});

test("a screen reader hears only the explanation, and the pegs are described", async (t) => {
  const page = await open(t, `${threeDisks}#at=15`);
  await hasCaption(page, "Disk 3");
  assert.deepEqual(await page.locator("[aria-live]").allTextContents(), ["Disk 3 is free and goes to C."]);
  const said = "Peg A (source) is empty. Peg B (spare) holds disks 2, 1. Peg C (target) holds disk 3.";
  assert.equal(await page.getByRole("img").getAttribute("aria-label"), said);
});

test("a disk travels, unless motion is reduced", async (t) => {
  for (const [reducedMotion, flights] of [["no-preference", 1], ["reduce", 0]]) {
    const page = await open(t, `${threeDisks}#at=14`, { reducedMotion });
    await hasCaption(page, "returns");
    await page.evaluate(() => {
      const animate = Element.prototype.animate;
      window.flights = 0;
      Element.prototype.animate = function (...given) {
        window.flights++;
        return animate.apply(this, given);
      };
    });
    await page.keyboard.press("ArrowRight");
    await hasCaption(page, "Disk 3");
    assert.equal(await page.evaluate(() => window.flights), flights);
  }
});

test("names stay text", async (t) => {
  const page = await open(t, `${exported("trace", "2", "--pegs", "<b>,</script>,Ä")}#at=1`);
  await hasCaption(page, "Call move(2, <b>, Ä, </script>).");
  assert.deepEqual(await page.locator(".pegs-labels b").allTextContents(), ["<b>", "</script>", "Ä"]);
});

test("a wrong solver's page gives the number of the illegal move", async (t) => {
  const wrong = saved(CLASSIC.replace("source, spare, target", "source, target, spare"), "py");
  const page = await open(t, exported("trace", "--solver", wrong));
  await button(page, "Move 2 is illegal (disk 2: A → C).").click();
  await hasCaption(page, "Disk 2 would land on disk 1");
  assert.equal(await place(page), "Move 2 is illegal");
  await assertAccessible(page);
});

test("a part of 64 disks keeps every digit", async (t) => {
  const page = await open(t, exported("trace", "64", "--moves", "9223372036854775807..9223372036854775809"));
  await hasCaption(page, "Disk 1 goes");
  await page.keyboard.press("m");
  await hasCaption(page, "Disk 64 is free");
  assert.equal(await place(page), "Move 9,223,372,036,854,775,808 of 18,446,744,073,709,551,615");
});

test("the explanation and the running line are in view, and nothing is cut off", async (t) => {
  for (const solver of ["cyclic", "queens"]) {
    const address = `${exported("trace", "--solver", solver)}#at=60`;
    // The last is a laptop's window at twice the zoom.
    for (const [viewport, colorScheme] of [[LAPTOP, "dark"], [PHONE, "light"], [{ width: 640, height: 360 }, "light"]]) {
      const page = await open(t, address, { viewport, colorScheme });
      const line = page.locator(".listing-line[aria-current]");
      await line.waitFor();
      assert.ok(await isInView(page.locator(".player-caption")));
      if (viewport === LAPTOP) assert.ok(await isInView(line));
      assert.ok(await line.evaluate((drawn) => parseFloat(getComputedStyle(drawn).fontSize) >= 13));
      assert.ok(await panel(page, "Code").evaluate((box) => box.scrollWidth <= box.clientWidth));
      await assertFitsWidth(page);
      if (solver === "cyclic") await assertAccessible(page);
    }
  }
});

test("a worksheet can be read on a phone", async (t) => {
  const page = await open(t, exported("worksheet", "--seed", "1", "--answers"), { viewport: PHONE });
  await assertAccessible(page);
});
