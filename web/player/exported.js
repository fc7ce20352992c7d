// Starts the player in a page that `hanoi trace --format html` wrote. The address holds the moment.

import { createPlayer } from "./player.js";
import { savedSource, unpool } from "./saved.js";

/** Browsers refuse a page that rewrites its address too often. In milliseconds. */
const ADDRESS_DELAY = 300;
let addressTimer = 0;

function addressedMoment() {
  return new URLSearchParams(location.hash.slice(1)).get("at") ?? "0";
}

/** @param {string} address */
function noteInAddress(address) {
  clearTimeout(addressTimer);
  if (address === addressedMoment()) return;
  addressTimer = window.setTimeout(() => history.replaceState(null, "", `#at=${address}`), ADDRESS_DELAY);
}

const savedRun = unpool(JSON.parse(document.getElementById("run")?.textContent ?? "[]"));
const player = createPlayer(savedSource(savedRun), {
  at: addressedMoment(),
  onRest: noteInAddress,
  heading: "h1",
  takesAllKeys: true,
});
document.querySelector("main")?.replaceChildren(player.element);
addEventListener("hashchange", () => player.go({ address: addressedMoment() }));
