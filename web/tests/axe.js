// axe-core, and the width of the window, on what a page shows now.

import assert from "node:assert/strict";
import axe from "axe-core";

export async function faultsOf(page) {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html}`));
  const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return isTooWide ? [...faults, "wider than the window"] : faults;
}

export async function assertAccessible(page) {
  assert.deepEqual(await faultsOf(page), []);
}
