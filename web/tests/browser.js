// A real Chromium with no network, and the built page at its file: address.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/hanoi.html", import.meta.url).href;
export const EXECUTABLE = process.env.HANOI ?? fileURLToPath(new URL("../../target/debug/hanoi", import.meta.url));
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 720 };
export const PATIENCE_MS = 60_000;

export function launch(flags = []) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}

/**
 * Gives a function that opens a new profile for a test.
 * The test fails if the page throws, logs an error or asks for anything but itself.
 */
export function useBrowser(flags = []) {
  let browser;
  before(async () => (browser = await launch(flags)));
  after(() => browser.close());

  return async function newProfile(test, options = {}) {
    const profile = await browser.newContext({ offline: true, viewport: LAPTOP, reducedMotion: "reduce", ...options });
    const troubles = [];
    profile.setDefaultTimeout(PATIENCE_MS);
    profile.on("weberror", (failure) => troubles.push(String(failure.error())));
    profile.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    profile.on("request", (request) => /^(file|blob|data):/.test(request.url()) || troubles.push(request.url()));
    test.after(async () => {
      await profile.close();
      assert.deepEqual(troubles, []);
    });
    return profile;
  };
}

/** Opens a tab, and waits for its first screen. */
export async function openTab(profile, hash = "") {
  const page = await profile.newPage();
  await page.goto(PAGE + hash);
  await page.locator("main:not(.starting) h1").waitFor();
  return page;
}

/** Gives a function that runs the terminal's tutor, with progress of its own. HANOI names the executable. */
export function hanoi(test) {
  const home = mkdtempSync(join(tmpdir(), "hanoi-"));
  test.after(() => rmSync(home, { recursive: true }));
  const options = { encoding: "utf8", env: { ...process.env, HANOI_HOME: home }, timeout: PATIENCE_MS };
  return (...words) => execFileSync(EXECUTABLE, words, options);
}
