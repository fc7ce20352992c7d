"use strict";
const moments = document.querySelectorAll("template");
const shown = /** @type {HTMLElement} */ (document.getElementById("moment"));
const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
const play = /** @type {HTMLButtonElement} */ (document.getElementById("play"));
const back = /** @type {HTMLButtonElement} */ (document.getElementById("back"));
const next = /** @type {HTMLButtonElement} */ (document.getElementById("next"));
const last = moments.length - 1;
/** @type {number | undefined} */
let timer;

/** @param {number} index */
function show(index) {
  slider.value = String(Math.max(0, Math.min(last, index)));
  shown.replaceChildren(moments[slider.valueAsNumber].content.cloneNode(true));
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  play.textContent = "Play";
}

/** @param {number} index */
function go(index) {
  pause();
  show(index);
}

function playOrPause() {
  if (timer !== undefined) return pause();
  if (slider.valueAsNumber === last) show(0);
  play.textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, 700);
}

function stepBack() {
  go(slider.valueAsNumber - 1);
}

function stepOn() {
  go(slider.valueAsNumber + 1);
}

play.onclick = playOrPause;
back.onclick = stepBack;
next.onclick = stepOn;
slider.oninput = () => go(slider.valueAsNumber);

/** @type {Record<string, () => void>} */
const keys = {
  ArrowRight: stepOn,
  PageDown: stepOn,
  ArrowLeft: stepBack,
  PageUp: stepBack,
  Home: () => go(0),
  End: () => go(last),
  " ": playOrPause,
};
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
  // Otherwise a focused slider or button would act on the key a second time.
  event.preventDefault();
  keys[event.key]();
};
