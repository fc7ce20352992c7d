// The screen for the reader's own code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EXAMPLES } from "../own/examples.js";
import { assertAccessible } from "./axe.js";
import { PHONE, openTab, useBrowser } from "./browser.js";
import { assertFitsWidth, hasCaption, panel } from "./player.js";
import { button } from "./student.js";

const newProfile = useBrowser();
const TOTAL = "def total(xs):\n    if not xs:\n        return 0\n    return xs[0] + total(xs[1:])\n";

function editor(page) {
  return page.getByRole("textbox", { name: "Your code" });
}

function link(fields) {
  return `#/code?${new URLSearchParams(fields)}`;
}

async function write(page, code, tests = "") {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
  await page.getByLabel("Tests", { exact: true }).fill(tests);
}

async function run(page, code, tests) {
  await write(page, code, tests);
  await button(page, "Run").click();
}

function says(page, text) {
  return panel(page, "Result").getByText(text).first().waitFor();
}

test("a wrong function gets its diagnosis, its line and a run of the failing test", async (t) => {
  const page = await openTab(await newProfile(t), "#/code");
  await assertAccessible(page);
  await run(page, TOTAL.replace("return xs", "xs"), "total([]) == 0\ntotal([4]) == 4");
  await says(page, "result-not-returned");
  assert.match(await page.locator(".marked-line").textContent(), /xs\[0\] \+ total/);
  await page.getByRole("heading", { name: "total([4])" }).waitFor();
  await assertAccessible(page);
  await button(page, "Step through total([])").click();
  await page.getByRole("heading", { name: "total([])" }).waitFor();
  await page.keyboard.press("End");
  await hasCaption(page, "0 is the result.");
  await run(page, TOTAL, "total([4]) == 4");
  await says(page, "It passes the test");
});

test("every example runs, and only the one with a mistake is wrong", async (t) => {
  const page = await openTab(await newProfile(t, { viewport: PHONE, colorScheme: "dark" }), "#/code");
  for (const { name } of EXAMPLES) {
    await page.getByLabel("Start from an example").selectOption({ label: name });
    await button(page, "Run").click();
    await hasCaption(page, "Nothing has run yet.");
    assert.equal(await page.locator(".notice.bad").count(), name === "Find the mistake" ? 1 : 0, name);
    assert.equal(await page.locator(".player-pegs").isVisible(), name === "The Tower of Hanoi", name);
    await assertFitsWidth(page);
  }
  await page.getByRole("slider").fill("9");
  await page.locator(".datum-chain [aria-current]").waitFor();
  await assertAccessible(page);
});

test("a Hanoi program gets pegs and its verdict", async (t) => {
  const { code } = EXAMPLES.find(({ name }) => name === "The Tower of Hanoi");
  const page = await openTab(await newProfile(t), link({ code }));
  await panel(page, "Result").locator(".notice.good", { hasText: "7 moves" }).waitFor();
  await run(page, code.replace("spare, target, source", "source, target, spare"));
  await says(page, "Move 3 is illegal");
  assert.match(await page.locator(".marked-line").textContent(), /n - 1, source, target, spare/);
  await button(page, "Step through it").click();
  await page.keyboard.press("End");
  await page.locator(".pegs-refused").waitFor();
  await assertAccessible(page);
});

test("errors point at their line", async (t) => {
  const page = await openTab(await newProfile(t), "#/code");
  await run(page, "x = '🗼'\ny = 1 +* 2\n");
  await says(page, "Line 2:");
  assert.equal(await page.locator(".marked-span").textContent(), "* 2");
  await assertAccessible(page);
  await run(page, "def f(n):\n    return 1 // n\n\nf(0)\n");
  await says(page, "ZeroDivisionError");
  assert.match(await page.locator(".marked-line").textContent(), /1 \/\/ n/);
  await run(page, "def f(n):\n    return f(n + 1)\n\nf(0)\n");
  await says(page, "The recursion never stops.");
});

// The engine has addresses of 32 bits here, and the browser's own small stack.
test("large numbers and deep data give what CPython gives", async (t) => {
  const code = `def f():
    return range(2**40)[2**33], range(2**40)[-1], [1, 2][:2**32], "abc"[2**32:], 1 << 33

def deep():
    x = y = ()
    for i in range(900):
        x, y = (x,), (y,)
    return x == y, {x: 1}[y], len(str(x))
`;
  const tests = 'f() == (8589934592, 1099511627775, [1, 2], "", 8589934592)\ndeep() == (True, 1, 2702)';
  const page = await openTab(await newProfile(t), link({ code, tests }));
  await page.locator(".own-tests").waitFor();
  assert.deepEqual(await page.locator(".own-tests .visually-hidden").allTextContents(), ["Right: ", "Right: "]);
});

test("the page answers while a program runs on and on, and can stop it", async (t) => {
  const profile = await newProfile(t);
  const page = await openTab(profile, "#/code");
  // The engine's own limit would end the program soon, and sooner on a faster machine. So its replies are held back.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (text) {
      if (text.includes("while True") && text.includes("run_own")) this.onmessage = null;
      post.call(this, text);
    };
  });
  await run(page, "n = 0\nwhile True:\n    n += 1\n");
  await button(page, "Stop").waitFor();
  await assertAccessible(page);
  await button(page, "Stop").click();
  await page.getByText("Stopped.").waitFor();
  await run(page, TOTAL, "total([4]) == 4");
  await says(page, "It passes the test");
});

test("code survives a reload, and the address holds the code and the moment", async (t) => {
  const page = await openTab(await newProfile(t), "#/code");
  await run(page, `${TOTAL}total([5, 6])\n`);
  await hasCaption(page, "Nothing has run yet.");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await page.waitForURL(/at=3$/);
  const elsewhere = await openTab(await newProfile(t), new URL(page.url()).hash);
  await hasCaption(elsewhere, "Call total([6]).");

  await write(page, "def mine(): pass", "mine() == 1");
  await page.reload();
  await editor(page).getByText("mine").waitFor();
  assert.equal(await page.getByLabel("Tests", { exact: true }).inputValue(), "mine() == 1");
  await page.goBack();
  await hasCaption(page, "Call total([6]).");
  await page.getByLabel("Start from an example").selectOption({ label: "Your earlier code" });
  await editor(page).getByText("mine").waitFor();
});

test("code that is typed in one tab is not lost to another", async (t) => {
  const profile = await newProfile(t);
  const [first, second] = [await openTab(profile, "#/code"), await openTab(profile, "#/code")];
  await write(first, "one = 1");
  await second.waitForFunction(() => localStorage.getItem("hanoi:own-code")?.match(/one.*1&typed/));
  await write(second, "two = 2");
  await second.reload();
  await editor(second).getByText("two").waitFor();
  await second.getByLabel("Start from an example").selectOption({ label: "Your earlier code" });
  await editor(second).getByText("one").waitFor();
});

test("what a link brings in stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const code = `def f(x):\n    print(x)\n    return [x]\n`;
  const fields = { code, tests: `f("${markup}") == "</script>"`, input: markup, at: "3" };
  const page = await openTab(await newProfile(t), link(fields));
  await hasCaption(page, "returns");
  await panel(page, "Output").getByText(markup).waitFor();
  await says(page, "</script>");
  assert.equal(await page.locator("main img").count(), 0);
});
