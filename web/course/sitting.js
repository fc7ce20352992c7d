// A lesson, a round of practice or an exam: one part at a time, under a heading that shows the place.

import { ICONS } from "../app/icons.js";
import { address } from "../app/router.js";
import { el, icon } from "../base/dom.js";
import { drawRoundEnd } from "./ending.js";
import { createPart } from "./part.js";
import { KEYS, ask, lessonsOf, sync } from "./tutor.js";

/** @import { Route, ShowScreen } from "../app/types.js" */
/** @import { Action, Place, Turn } from "./types.js" */

/** @param {Route} route */
function planOf({ path: [kind, lesson = "", part], query }) {
  if (kind === "lesson" || kind === "present") return { [kind]: { lesson, part } };
  return { [kind === "exam" ? "exam" : "practice"]: { topic: query.get("topic") } };
}

/**
 * @param {Place} place
 * @param {((part: string) => string) | null} addressOf
 */
function drawMarks({ parts, at }, addressOf) {
  const marks = parts.map(({ id, is_exercise, is_done }, index) => {
    const label = `Part ${index + 1}${is_exercise ? ", an exercise" : ""}${is_done ? ", done" : ""}`;
    const state = is_done ? "is-done" : index < at && !(is_exercise && addressOf) && "is-passed";
    const mark = { class: state, "aria-current": index === at && "step" };
    return addressOf ? el("a", { ...mark, href: addressOf(id), "aria-label": label, title: label }) : el("span", mark);
  });
  if (addressOf) return el("nav", { class: "marks", "aria-label": "The parts of this lesson" }, marks);
  return el("div", { class: "marks", "aria-hidden": "true" }, marks);
}

/** @type {ShowScreen} */
export async function showSitting(app, route, left) {
  const [kind] = route.path;
  const { files, query } = lessonsOf(app, route);
  const element = el("div", { class: "sitting" });
  const open = new AbortController();
  /** @type {ReturnType<typeof createPart> | undefined} */
  let part;
  /** @type {Place} */
  let place;
  /** Actions take their turns, so that quick moves are all made. */
  let lastAction = Promise.resolve();
  let waiting = 0;

  /** @param {string} partId */
  function pathTo(partId) {
    return [kind, place.lesson ?? "", partId];
  }

  /** @param {number} index Of a part, or one past the last. */
  function goToPart(index) {
    if (index < place.parts.length) app.router.go(pathTo(place.parts[index].id), query);
    else if (kind === "present") app.router.go(["teach"]);
    else app.router.go(["finished", place.lesson ?? ""], query);
  }

  function drawHead() {
    const count = el("span", { class: "muted" }, `${place.at + 1} of ${place.parts.length}`);
    const back = el("button", { class: "button quiet icon", "aria-label": "The part before" }, icon(ICONS.back));
    back.addEventListener("click", () => (place.lesson ? goToPart(place.at - 1) : act("back")));
    back.disabled = place.at === 0;
    const tools = [
      kind !== "round" && back,
      kind === "exam" ? el("button", { class: "button", onclick: () => act("hand_in") }, "Hand in") : count,
      kind === "present" && el("a", { class: "button quiet", href: address(["teach"]) }, "Leave"),
    ];
    const heading = el("h1", { tabindex: -1, dir: "auto" }, el("small", {}, `${place.label} `), place.title);
    const marks = drawMarks(place, place.lesson ? (id) => address(pathTo(id), query) : null);
    // The marks come first, so that Tab leads from the heading to the part and not through them.
    return el("div", { class: "sitting-head" }, marks, heading, el("div", { class: "row" }, tools));
  }

  /** @param {Turn & {place: Place}} turn */
  function drawPart(turn) {
    place = turn.place;
    const { id, is_done } = place.parts[place.at];
    part?.close();
    part = createPart(app, turn, {
      act,
      draftKey: kind === "lesson" ? `${KEYS.draft}${files ? "file" : "course"}/${place.lesson}/${id}` : null,
      hasHelp: kind !== "exam",
      wasDone: is_done,
    });
    element.replaceChildren(drawHead(), ...part.elements);
  }

  /**
   * @param {Action} action
   * @param {Turn} turn
   */
  function hear(action, turn) {
    if (turn.waits_for === "over" && place.lesson) {
      goToPart(place.parts.length);
    } else if (turn.waits_for === "over") {
      close();
      element.replaceChildren(drawRoundEnd(app, route, turn.blocks));
      startAtTop();
    } else if (turn.place) {
      drawPart({ ...turn, place: turn.place });
      if (place.lesson) app.router.push(pathTo(place.parts[place.at].id), query);
      startAtTop();
    } else {
      part?.hear(action, turn);
      if (turn.waits_for === "go_on") element.querySelector(".marks [aria-current]")?.classList.add("is-done");
    }
  }

  function startAtTop() {
    scrollTo(0, 0);
    element.querySelector("h1")?.focus({ preventScroll: true });
  }

  /**
   * @param {Action} action
   * @param {string} [unchecked] The code in the editor.
   */
  function act(action, unchecked) {
    const meant = part?.state();
    element.setAttribute("aria-busy", String(++waiting > 0));
    lastAction = lastAction.then(async () => {
      // A second click must not answer, or pass, what the first one brought up.
      if (!open.signal.aborted && part?.state() === meant) {
        const { turn } = await ask(app, { act: { action, unchecked } });
        await sync(app);
        if (!open.signal.aborted) hear(action, turn);
      }
      element.setAttribute("aria-busy", String(--waiting > 0));
    });
  }

  /** @param {KeyboardEvent} event */
  function takeClicker(event) {
    if (event.key !== "PageUp" || event.defaultPrevented || place.at === 0) return;
    event.preventDefault();
    goToPart(place.at - 1);
  }

  function close() {
    open.abort();
    part?.close();
    part = undefined;
  }

  await sync(app);
  // The engine holds one sitting, which must be that of the latest address.
  left.throwIfAborted();
  const { turn } = await ask(app, { begin: { plan: planOf(route), files } });
  await sync(app);
  drawPart(turn);
  if (kind === "present") document.addEventListener("keydown", takeClicker, { signal: open.signal });
  // An exam's answers are kept only until it is marked.
  if (kind === "exam") addEventListener("beforeunload", (event) => event.preventDefault(), { signal: open.signal });
  const { lesson, parts, at, label, title } = turn.place;
  const exactAddress = lesson ? { path: pathTo(parts[at].id), query } : undefined;
  return { element, title: lesson ? `${label}: ${title}` : label, exactAddress, close };
}
