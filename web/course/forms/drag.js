// Dragging, the same for a mouse, a finger and a pen.

/** A press that strays less than this is a tap. */
const SLACK_PIXELS = 6;

/**
 * @param {PointerEvent} press
 * @param {object} handlers
 * @param {(event: PointerEvent) => void} handlers.move
 * @param {(event: PointerEvent | null) => void} handlers.drop With null if the browser broke the drag off.
 */
export function drag(press, { move, drop }) {
  if (press.button !== 0 || !press.isPrimary) return;
  const listening = new AbortController();
  let hasMoved = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK_PIXELS;
    if (hasMoved && event.isPrimary) move(event);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    listening.abort();
    if (hasMoved) drop(event.type === "pointerup" ? event : null);
  }

  addEventListener("pointermove", follow, { signal: listening.signal });
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
}
