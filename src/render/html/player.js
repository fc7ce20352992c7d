"use strict";
const moments = document.querySelectorAll("template");
const [shown, slider, play, back, next] = ["moment", "slider", "play", "back", "next"].map((id) =>
  document.getElementById(id),
);
const last = moments.length - 1;
let timer = null;

function show(index) {
  slider.value = Math.max(0, Math.min(last, index));
  shown.replaceChildren(moments[slider.valueAsNumber].content.cloneNode(true));
}

function pause() {
  clearInterval(timer);
  timer = null;
  play.textContent = "Play";
}

function go(index) {
  pause();
  show(index);
}

play.onclick = () => {
  if (timer !== null) return pause();
  if (slider.valueAsNumber === last) show(0);
  play.textContent = "Pause";
  timer = setInterval(() => {
    show(slider.valueAsNumber + 1);
    if (slider.valueAsNumber === last) pause();
  }, 700);
};
back.onclick = () => go(slider.valueAsNumber - 1);
next.onclick = () => go(slider.valueAsNumber + 1);
slider.oninput = () => go(slider.valueAsNumber);

const keys = {
  ArrowRight: next.onclick,
  PageDown: next.onclick,
  ArrowLeft: back.onclick,
  PageUp: back.onclick,
  Home: () => go(0),
  End: () => go(last),
  " ": play.onclick,
};
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
  // Otherwise a focused slider or button would act on the key a second time.
  event.preventDefault();
  keys[event.key]();
};
