// Starts the player in a page that `hanoi trace --format html` wrote. The address holds the moment.

import { embedded } from "../base/dom.js";
import { createPlayer } from "./player.js";
import { savedSource, unpool } from "./saved.js";

function addressedMoment() {
  return new URLSearchParams(location.hash.slice(1)).get("at") ?? "0";
}

/** @param {string} address */
function noteInAddress(address) {
  if (address !== addressedMoment()) history.replaceState(null, "", `#at=${address}`);
}

const savedRun = unpool(JSON.parse(embedded("run")));
const player = createPlayer(savedSource(savedRun), {
  at: addressedMoment(),
  onRest: noteInAddress,
  heading: "h1",
  takesAllKeys: true,
});
document.querySelector("main")?.replaceChildren(player.element);
addEventListener("hashchange", () => player.go({ address: addressedMoment() }));
