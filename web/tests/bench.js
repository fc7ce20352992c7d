// Times the built page from the start of its navigation to the first frame that shows a lesson.
// Each run has a new profile, so nothing is cached.

import { PAGE, launch } from "./browser.js";

const RUNS = 15;
const TARGET_MS = 1000;

function watchForLesson() {
  globalThis.shown = new Promise((resolve) => {
    new MutationObserver(() => {
      // The second callback runs once the first one's frame has been drawn.
      if (document.querySelector(".part .prose")) {
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
      }
    }).observe(document, { childList: true, subtree: true });
  });
}

const browser = await launch();
const times = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage({ offline: true });
  await page.addInitScript(watchForLesson);
  await page.goto(PAGE);
  times.push(Math.round(await page.evaluate(() => globalThis.shown)));
  await page.close();
}
await browser.close();

times.sort((a, b) => a - b);
const median = times[Math.floor(RUNS / 2)];
console.log(`the first lesson: ${median} ms, the median of ${RUNS} runs from ${times[0]} to ${times.at(-1)} ms`);
console.log(`against one second: ${(median / TARGET_MS).toFixed(2)}, ${median <= TARGET_MS ? "met" : "MISSED"}`);
