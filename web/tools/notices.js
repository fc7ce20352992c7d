// The licence notices of the crates and npm packages that the page holds.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license: string, authors?: string[], folder: string}} Package */

const TARGET = "wasm32-unknown-unknown";
const RUST = "The Rust standard library (MIT OR Apache-2.0)\n\nCopyright (c) The Rust Project Contributors";

/**
 * @param {string} web
 * @param {string[]} words
 */
function cargo(web, ...words) {
  return execFileSync("cargo", [...words, "--locked"], { cwd: join(web, "engine"), encoding: "utf8", maxBuffer: 1e8 });
}

/**
 * @param {string} web
 * @returns {Package[]}
 */
function crates(web) {
  const tree = cargo(web, "tree", "--edges", "normal,no-proc-macro", "--prefix", "none", "--target", TARGET);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Package & {source: string | null, manifest_path: string})[]} */
  const all = JSON.parse(cargo(web, "metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  return all
    .filter((crate) => crate.source !== null && linked.has(`${crate.name} v${crate.version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {string} web
 * @param {string[]} inputs
 * @returns {Package[]}
 */
function npmPackages(web, inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [...folders].sort().map((folder) => ({
    ...JSON.parse(readFileSync(join(web, folder, "package.json"), "utf8")),
    folder: join(web, folder),
  }));
}

/**
 * Where a package offers a choice of licences, the page takes MIT.
 * @param {Package} bundled
 */
function licenceText({ folder, license, authors }) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const files = entries.map((entry) => entry.name).filter((name) => /^(licen[cs]e|copying|notice)/i.test(name));
  const mit = license.includes("AND") ? [] : files.filter((name) => /mit/i.test(name));
  const texts = (mit.length > 0 ? mit : files).map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n") || `Published with no licence file. ${(authors ?? []).join(", ")}`.trim();
}

/**
 * @param {string} web The folder that holds package.json.
 * @param {string[]} inputs The files that went into the script.
 */
export function notices(web, inputs) {
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const bundled of [...npmPackages(web, inputs), ...crates(web)]) {
    const text = licenceText(bundled);
    namesByText.set(text, [...(namesByText.get(text) ?? []), `${bundled.name} ${bundled.version} (${bundled.license})`]);
  }
  const sections = [...namesByText].map(([text, names]) => `${names.join("\n")}\n\n${text}`);
  return [RUST, ...sections].join(`\n\n${"-".repeat(30)}\n\n`);
}
