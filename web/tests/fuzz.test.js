// No address breaks the page. Good links are damaged at random, and each is opened as a reader would open it.
// The links are the same each time, unless HANOI_TEST_SEED chooses others. FUZZ_SECONDS asks for a longer run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../own/examples.js";
import { openTab, useBrowser } from "./browser.js";
import { EVERY_KIND, chooseFiles } from "./student.js";

const FEWEST_LINKS = 120;
const SEED = Number(process.env.HANOI_TEST_SEED ?? 1883);
const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
/** 512 MB for the engine, in pages of 64 KB, and as much for the script. */
const MEMORY_CAP = "--js-flags=--wasm-max-mem-pages=8192 --max-old-space-size=512";

const GOOD_LINKS = [
  "/lesson/three-steps",
  "/lesson/6/2",
  "/present/12/3",
  "/finished/puzzle",
  "/round?topic=roles",
  "/exam?topic=3",
  "/lesson/every-kind/write?from=file",
  "/watch?solver=classic&n=64&at=36893488147419103232",
  "/watch?solver=cyclic&n=5&at=40",
  "/watch?solver=subsets&n=3&at=15.2",
  ...EXAMPLES.map(({ code, tests = "" }) => `/code?${new URLSearchParams({ code, tests, at: "5.1", assignments: "yes" })}`),
  "/code?code=def+f(n)%3A%0A+return+n+and+f(n-1)&call=f(2)&tests=f(3)&reference=def+f(n)%3A%0A+return+0&input=3&at=2",
];
const SCRAPS = [
  ..."/?&=#%+.-0919()[]:,*'\"\\<é塔🗼",
  ...["", "%0A", "%0D", "%00", "%09", "%20", "%1B[2J", "%E0%A4", "%ED%A0%80", "%EF%BB%BF", "%2F", "-1", "1e3", "256"],
  ...["9".repeat(45), "(".repeat(500), "__proto__", "constructor", "&from=file", "&at=", "&n=", "&call=", "&code="],
];

const newProfile = useBrowser([MEMORY_CAP]);

/** Gives a function that draws a whole number below its argument. */
function dice(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** A good link, with a few stretches replaced by scraps or by pieces of another link. */
function damagedLink(roll) {
  const anyOf = (list) => list[roll(list.length)];
  let link = anyOf(GOOD_LINKS);
  for (let edits = 1 + roll(3); edits > 0; edits--) {
    const [start, other] = [roll(link.length + 1), anyOf(GOOD_LINKS)];
    const scrap = roll(4) === 0 ? other.slice(roll(other.length)).slice(0, roll(40)) : anyOf(SCRAPS);
    link = link.slice(0, start) + scrap + link.slice(start + roll(4));
  }
  return link;
}

/** Runs in the page. It counts the requests that wait for the engine, and keeps each failure that comes back. */
function watchEngine() {
  const seen = (globalThis.seen = { waiting: 0, failures: [] });
  globalThis.Worker = class extends Worker {
    constructor(script) {
      super(script);
      // The first message is the engine itself, and has no reply.
      seen.waiting = -1;
      this.addEventListener("message", ({ data }) => {
        seen.waiting--;
        if (!("answer" in data)) seen.failures.push(data.crash ?? data.error);
      });
    }

    postMessage(request) {
      seen.waiting++;
      super.postMessage(request);
    }
  };
}

/** Runs in the page. */
function goTo(link) {
  history.replaceState(null, "", `#${link}`);
  dispatchEvent(new Event("hashchange"));
}

test("a damaged link opens a screen, and the engine answers", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(watchEngine);
  const page = await openTab(profile, "#/teach");
  await chooseFiles(page, EVERY_KIND);
  const [roll, end] = [dice(SEED), Date.now() + SECONDS * 1000];
  let links = 0;
  for (; links < FEWEST_LINKS || Date.now() < end; links++) {
    const link = damagedLink(roll);
    await page.evaluate(goTo, link);
    await page.waitForFunction(() => globalThis.seen.waiting <= 0).catch(() => assert.fail(`no answer to #${link}`));
    const found = await page.evaluate(() => [document.querySelector("h1").textContent, ...globalThis.seen.failures]);
    assert.deepEqual(found.slice(1), [], `#${link}`);
    assert.notEqual(found[0], "The tutor has stopped", `#${link}`);
  }
  t.diagnostic(`${links} links, from seed ${SEED}`);
});
