// Addresses, and what links and files may bring into the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PAGE, launch, openTab, useBrowser } from "./browser.js";
import { EVERY_KIND, chooseFiles, press, visit } from "./student.js";

const newProfile = useBrowser();
const MARKUP = '<img src="missing.png" onerror="document.title=1">';

test("the file is under 2 MB with gzip", () => {
  const size = gzipSync(readFileSync(new URL(PAGE))).length;
  assert.ok(size < 2_000_000, `${size} bytes`);
});

test("the address follows the lesson, and Back, Forward and a reload keep to it", async (t) => {
  const page = await openTab(await newProfile(t));
  const first = page.url();
  assert.match(first, /#\/lesson\/puzzle\/welcome$/);
  await press(page, "Continue");
  const second = page.url();
  await page.goBack();
  await page.getByText(/^1 of /).waitFor();
  assert.equal(page.url(), first);
  await page.goForward();
  await page.getByText(/^2 of /).waitFor();
  await page.reload();
  await page.getByText(/^2 of /).waitFor();
  assert.equal((await openTab(page.context())).url(), second, "with no address, the course goes on");
});

test("a link may use numbers, and a broken one says so", async (t) => {
  const page = await openTab(await newProfile(t), "#/lesson/1/2");
  assert.match(page.url(), /puzzle\/rules$/);
  await visit(page, "#/lesson/puzzle/a-part-that-is-gone");
  assert.match(await page.locator("h1").innerText(), /Lesson 1/);
  for (const [hash, said] of [
    ["#/lesson/%E0%A4%A", /no such lesson/],
    [`#/round?topic=${encodeURIComponent(MARKUP)}`, /no such topic/],
    ["#/lesson/mine?from=file", /needs a teacher's lesson file/],
    ["#/constructor", /nothing at this address/],
  ]) {
    await visit(page, hash);
    assert.match(await page.locator("main").innerText(), said);
  }
});

test("markup in a lesson stays text", async (t) => {
  const text = `${MARKUP} ![picture](missing.png) [link](javascript:void) <script>document.title=1</script>`;
  const options = [{ text: MARKUP, right: true }, { text: "No" }];
  const parts = [{ id: "p", text, kind: "choose", ask: MARKUP, options }];
  const lesson = JSON.stringify({ version: 1, id: "markup", title: MARKUP, parts });
  const page = await openTab(await newProfile(t), "#/teach");
  assert.match(await chooseFiles(page, { name: "a.yaml", buffer: Buffer.from(lesson) }), /no faults/);
  await visit(page, "#/lesson/markup?from=file");
  assert.equal((await page.locator("main").innerText()).split(MARKUP).length - 1, 4);
  assert.equal(await page.locator("main :is(img, script, .prose a)").count(), 0);
});

test("a lesson opens as editors save it, and with the solver that it names", async (t) => {
  const page = await openTab(await newProfile(t), "#/teach");
  const onWindows = `\ufeff${readFileSync(EVERY_KIND, "utf8").replaceAll("\n", "\r\n")}`;
  const lesson = "version: 1\nid: a\ntitle: A\nsolver: code/down.py\nparts:\n  - id: p\n    show: trace\n";
  const withSolver = { name: "a.yml", buffer: Buffer.from(lesson) };
  const solver = { name: "down.py", buffer: Buffer.from("def down(n):\n    if n:\n        down(n - 1)\ndown(N)\n") };
  for (const [files, said] of [
    [[{ name: "A.YAML", buffer: Buffer.from(onWindows) }], /1 lesson checked/],
    [[{ name: "a.yaml", buffer: Buffer.from(onWindows, "utf16le") }], /1 lesson checked/],
    [[{ name: "a.yaml", buffer: Buffer.from("title: café", "latin1") }], /not UTF-8/],
    [[{ name: "a.yaml", buffer: Buffer.alloc(300_000, "#") }], /over 256 KB/],
    [[{ name: "a.yaml", buffer: Buffer.alloc(4 * 1024 * 1024 + 1, "#") }], /over 4 MB/],
    [[withSolver], /down.py was not among the files/],
    [[solver], /no lesson among these files/],
    [[withSolver, solver], /1 lesson checked/],
  ]) {
    await page.evaluate(() => localStorage.clear());
    await visit(page, "#/teach");
    assert.match(await chooseFiles(page, ...files), said);
  }
});

// The browser logs each refusal as an error, so this does not use the profile that forbids errors.
test("the policy refuses requests and other scripts", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const page = await openTab(await browser.newContext({ offline: true }));
  await page.evaluate(() => {
    globalThis.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => globalThis.refused.add(event.effectiveDirective));
    fetch("data:,").catch(() => {});
    new Image().src = "missing.png";
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 1" }));
  });
  await page.waitForFunction(() => globalThis.refused.size === 3);
  const refused = await page.evaluate(() => [...globalThis.refused].sort());
  assert.deepEqual(refused, ["connect-src", "img-src", "script-src-elem"]);
});

test("the notices name what is bundled", async (t) => {
  const page = await openTab(await newProfile(t), "#/about");
  const notices = await page.locator(".notices").textContent();
  for (const name of ["@codemirror/view", "ruff_python_parser", "serde_yaml", "Permission is hereby granted"]) {
    assert.ok(notices.includes(name), name);
  }
});
