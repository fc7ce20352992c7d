// What the tests of every screen with a player look at.

import assert from "node:assert/strict";

export function hasCaption(page, text) {
  return page.locator(".player-caption", { hasText: text }).waitFor();
}

export function place(page) {
  return page.locator(".player-place").textContent();
}

export function panel(page, name) {
  return page.getByRole("group", { name, exact: true });
}

/** Whether it is in the window, with nothing over it. */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [top + 2, top + height - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });
}

export async function assertFitsWidth(page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `the page is ${overflow} pixels too wide`);
}
