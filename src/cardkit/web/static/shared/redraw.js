// Drawing part of a page afresh without losing the keyboard's place.

import { fill } from "./dom.js";

/**
 * Replace an element's children. The focus returns to the control with the same `data-key`.
 * If that control is gone, it goes to the first one with `data-start`.
 * @type {typeof fill}
 */
export function redraw(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (!focused || (element.contains(focused) && focused === document.activeElement)) return;
  const key = CSS.escape(focused.getAttribute("data-key") ?? "");
  const same = element.querySelector(`[data-key="${key}"]:not(:disabled)`);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  else focusStart(element);
}

/** @param {Element} element */
export function focusStart(element) {
  const start = element.querySelector("[data-start]");
  if (start instanceof HTMLElement) start.focus({ preventScroll: true });
}
