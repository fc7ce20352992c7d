// A source of moments that were worked out beforehand, by `hanoi trace --format html`.

/** @import { Jump, Moment, Outline, Source, Way } from "./types.js" */
/** @typedef {{outline: Outline, moments: Moment[], jumps: Record<Jump, number>[]}} SavedRun */

/**
 * Undoes `src/render/html/pool.rs`. An entry refers only to those before it, and the last is the whole.
 * @param {any[]} pool
 * @returns {SavedRun}
 */
export function unpool(pool) {
  /** @type {any[]} */
  const values = [];
  for (const entry of pool) {
    if (!Array.isArray(entry)) {
      values.push(entry);
    } else if (entry[0] < 0) {
      /** @type {string[]} */
      const keys = values[-entry[0]];
      values.push(Object.fromEntries(keys.map((key, index) => [key, values[entry[index + 1]]])));
    } else {
      values.push(entry.map((place) => values[place]));
    }
  }
  return values.at(-1);
}

/**
 * @param {SavedRun} run
 * @returns {Source}
 */
export function savedSource({ outline, moments, jumps }) {
  const last = moments.length - 1;
  let position = 0;

  /**
   * A page may hold only a part of its run, so this settles for the first moment that has got so far.
   * @param {(moment: Moment) => boolean} hasArrived
   */
  function first(hasArrived) {
    const found = moments.findIndex(hasArrived);
    return found < 0 ? last : found;
  }

  /** @param {bigint} number */
  function atLandmark(number) {
    return first((moment) => BigInt(moment.landmark) >= number);
  }

  /** @param {string} address */
  function atAddress(address) {
    const exact = moments.findIndex((moment) => moment.address === address);
    const event = /^\d+/.exec(address)?.[0] ?? "0";
    return exact >= 0 ? exact : first((moment) => BigInt(moment.address.split(".")[0]) >= BigInt(event));
  }

  /** @param {Way} way */
  function destination(way) {
    if (typeof way === "object") {
      if ("position" in way) return way.position;
      return "address" in way ? atAddress(way.address) : atLandmark(BigInt(way.landmark));
    }
    switch (way) {
      case "next":
        return position + 1;
      case "back":
        return position - 1;
      case "start":
        return 0;
      case "end":
        return last;
      case "next_move":
        return atLandmark(BigInt(moments[position].landmark) + 1n);
      case "previous_move":
        return atLandmark(BigInt(moments[Math.max(0, position - 1)].landmark));
      default:
        return jumps[position][way];
    }
  }

  /** @param {Way} way */
  async function go(way) {
    position = Math.max(0, Math.min(last, destination(way)));
    return { ...moments[position], is_last: position === last };
  }

  return { outline, go };
}
