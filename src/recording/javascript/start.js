// Loads the tracer and acorn, and starts record.js. Usage: node start.js REQUEST.json (docs/log.md).
//
// Compiling them takes longer than most programs do, so V8's compiled code is kept for the next time.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const request = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));

/** One script that gives a function for each file. */
function allFiles() {
  let code = "";
  for (const name of fs.readdirSync(__dirname).sort()) {
    if (name.endsWith(".js") && name !== "start.js") {
      const source = fs.readFileSync(`${__dirname}/${name}`, "utf8");
      code += `"./${name}": (function (exports, require, module, __dirname) {${source}\n}),`;
    }
  }
  return `({${code}})`;
}

const keptCode = request.cache && `${request.cache}-${process.version}`;
const cachedData = keptCode && fs.existsSync(keptCode) ? fs.readFileSync(keptCode) : undefined;
const script = new vm.Script(allFiles(), { filename: "tracer", cachedData });
const files = script.runInThisContext();
const modules = new Map();

/** @param {string} name */
function load(name) {
  if (!(name in files)) return require(name);
  if (!modules.has(name)) {
    const module = { exports: {} };
    modules.set(name, module);
    files[name](module.exports, load, module, __dirname);
  }
  return modules.get(name).exports;
}

/** Another tutor may be reading it, so the file appears all at once. */
function keepCode() {
  try {
    fs.mkdirSync(path.dirname(keptCode), { recursive: true });
    fs.writeFileSync(`${keptCode}.${process.pid}`, script.createCachedData());
    fs.renameSync(`${keptCode}.${process.pid}`, keptCode);
  } catch {
    // With no cache, it is only slower.
  }
}

// V8 compiles a function when it is first called, so there is most to keep at the end.
if (keptCode && (!cachedData || script.cachedDataRejected)) process.on("exit", keepCode);
// Only a file that Node itself has loaded can use `import`.
load("./record.js").record(request, (/** @type {string} */ url) => import(url));
