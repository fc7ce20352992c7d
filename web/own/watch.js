// The screen on which the tutor's own solvers are watched. Its address is #/watch?solver=classic&n=3&at=12.

import { el } from "../base/dom.js";
import { createStage } from "./stage.js";
import { createWork } from "./work.js";

/** @typedef {{name: string, about: string, has_pegs: boolean, usual_size: number, largest_size: number}} Solver */

/** @type {import("../app/types.js").ShowScreen} */
export async function showWatch({ engine, router }, route) {
  /** @type {Solver[]} */
  const solvers = await engine.ask("solvers");
  /** @type {HTMLSelectElement} */
  const choice = el(
    "select",
    { class: "field", onchange: () => choose({ solver: choice.value }) },
    drawGroup("The Tower of Hanoi", solvers.filter((solver) => solver.has_pegs)),
    drawGroup("Other recursions", solvers.filter((solver) => !solver.has_pegs)),
  );
  const size = el("input", { class: "field", type: "number", min: 1, required: true, onchange: chooseSize });
  const sizeName = el("span", {});
  const about = el("span", { class: "muted" });
  const work = createWork(engine);
  const stage = createStage(engine, (at) => router.replace(["watch"], { ...shown, at }));
  let shown = { solver: "", n: "" };

  function chooseSize() {
    if (size.reportValidity()) choose({ solver: choice.value, n: String(size.valueAsNumber) });
  }

  /** @param {Record<string, string>} query */
  function choose(query) {
    router.push(["watch"], query);
    open(new URLSearchParams(query));
  }

  /** @param {URLSearchParams} query */
  async function open(query) {
    const solver = solvers.find(({ name }) => name === query.get("solver")) ?? solvers[0];
    const asked = Math.trunc(Number(query.get("n"))) || solver.usual_size;
    const n = Math.max(1, Math.min(solver.largest_size, asked));
    shown = { solver: solver.name, n: String(n) };
    choice.value = solver.name;
    size.max = String(solver.largest_size);
    size.value = shown.n;
    sizeName.textContent = solver.has_pegs ? "Disks" : "N";
    about.textContent = solver.about;
    stage.clear();
    const run = await work.run(() => engine.ask({ watch: { solver: solver.name, size: n } }));
    if (run) stage.show(run, { at: query.get("at") ?? undefined, takesAllKeys: true });
  }

  const bar = el(
    "div",
    { class: "watch-bar" },
    el("h1", { class: "visually-hidden" }, "Watch"),
    el("label", {}, el("span", { class: "visually-hidden" }, "Program"), choice),
    el("label", {}, sizeName, size),
    about,
  );
  open(route.query);
  return {
    title: "Watch",
    element: el("div", { class: "watch" }, bar, work.element, stage.element),
    update({ query }) {
      open(query);
      return true;
    },
    close() {
      stage.clear();
      work.cancel();
    },
  };
}

/**
 * @param {string} label
 * @param {Solver[]} solvers
 */
function drawGroup(label, solvers) {
  return el("optgroup", { label }, ...solvers.map(({ name }) => el("option", {}, name)));
}
