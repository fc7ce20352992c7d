// The screen on which the tutor's solvers are watched.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./axe.js";
import { LAPTOP, PHONE, openTab, useBrowser } from "./browser.js";
import { hasCaption, isInView, panel, place } from "./player.js";
import { button } from "./student.js";

const newProfile = useBrowser();

test("any moment of 64 disks can be reached, stepped from and linked to", async (t) => {
  const page = await openTab(await newProfile(t), "#/watch");
  await page.getByRole("spinbutton", { name: "Disks" }).fill("64");
  await page.getByRole("spinbutton", { name: "Disks" }).press("Enter");
  await page.getByText("64 frames deep").waitFor();
  await page.getByRole("slider").press("g");
  await page.getByLabel("Go to move").fill("9,223,372,036,854,775,809");
  await page.keyboard.press("Enter");
  // After the largest disk, the smallest leaves B.
  await hasCaption(page, "Disk 1 goes from B to C.");
  assert.equal(await place(page), "Move 9,223,372,036,854,775,809 of 18,446,744,073,709,551,615");
  assert.equal(await page.locator(".frame").count(), 64);
  assert.ok((await page.locator(".branches-node").count()) < 20);
  assert.ok(await isInView(page.locator(".frame.is-running")));
  // Four events for each move of the first half, three of the first call's own, and the way down.
  await page.waitForURL(new RegExp(`at=${4n * (2n ** 63n - 1n) + 3n + 2n * 63n + 1n}$`));
  await page.reload();
  await hasCaption(page, "Disk 1 goes from B to C.");
  await page.getByRole("slider").press("ArrowLeft");
  await hasCaption(page, "n == 1? Yes");
  await page.keyboard.press("End");
  await hasCaption(page, "Disks 1-64 are on C.");
});

test("Back returns to the solver and the moment before", async (t) => {
  const page = await openTab(await newProfile(t), "#/watch?solver=factorial&n=4&at=3");
  await hasCaption(page, "Call factorial(3).");
  await page.getByLabel("Program").selectOption("fibonacci");
  await panel(page, "Code").getByText("def fib(n)").waitFor();
  await page.goBack();
  await hasCaption(page, "Call factorial(3).");
  await page.goto(page.url().replace(/\?.*/, "?solver=<none>&n=-7&at=x"));
  await page.getByText("1 move, 1 call").waitFor();
});

test("data is drawn, and every kind of picture suits a laptop and a phone", async (t) => {
  const pictures = { classic: ".pegs", queens: ".datum-grid", tree: ".datum .branches", subsets: ".datum-cells" };
  for (const [viewport, colorScheme] of [[LAPTOP, "light"], [PHONE, "dark"]]) {
    const page = await openTab(await newProfile(t, { viewport, colorScheme }), "#/watch");
    for (const [solver, picture] of Object.entries(pictures)) {
      await page.goto(page.url().replace(/#.*/, `#/watch?solver=${solver}&at=14`));
      await page.locator(picture).first().waitFor();
      assert.ok(await isInView(button(page, "Next")), solver);
      await assertAccessible(page);
    }
    await page.locator(".player-more summary").click();
    await assertAccessible(page);
  }
});
