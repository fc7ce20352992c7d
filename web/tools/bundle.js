// Joins the engine, the scripts, the styles and the licence notices into dist/hanoi.html.
// Usage: node bundle.js ENGINE.wasm

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.js";

const WEB = fileURLToPath(new URL("..", import.meta.url));
// The first with DecompressionStream, container queries and 'wasm-unsafe-eval'.
const BROWSERS = ["chrome111", "firefox113", "safari16.4"];

/** @param {string} entry */
async function bundled(entry) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: BROWSERS,
    legalComments: "none",
  });
  return { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) };
}

/**
 * Only the page's own script may run, and nothing may be fetched.
 * The editor writes style elements of its own, which can fetch nothing either.
 * @param {string} script
 */
function policy(script) {
  return [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {Buffer | string} data */
function packed(data) {
  return gzipSync(data, { level: 9 }).toString("base64");
}

const [script, worker, style] = await Promise.all(["app/main.js", "app/worker.js", "app/main.css"].map(bundled));
/** @type {Record<string, string>} */
const parts = {
  policy: policy(script.text),
  icon: encodeURIComponent(readFileSync(join(WEB, "app/icon.svg"), "utf8")),
  style: style.text,
  worker: worker.text,
  engine: packed(readFileSync(process.argv[2])),
  notices: packed(notices(WEB, script.inputs)),
  script: script.text,
};
const page = readFileSync(join(WEB, "app/page.html"), "utf8").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]);
mkdirSync(join(WEB, "dist"), { recursive: true });
writeFileSync(join(WEB, "dist/hanoi.html"), page);
console.log(`web/dist/hanoi.html: ${Buffer.byteLength(page)} bytes, ${gzipSync(page).length} with gzip`);
