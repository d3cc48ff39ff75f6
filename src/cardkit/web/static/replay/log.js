// A replay's log. A click on a line goes to its move.

import { el, fill } from "../shared/dom.js";
import { msg } from "../shared/words.js";

/**
 * Fill the list, and give the function that marks a move in it.
 * @param {HTMLElement} list
 * @param {import("./steps.js").Replay} replay
 * @param {(move: number) => void} go
 */
export function showLog(list, { steps }, go) {
  const entries = steps.flatMap(({ events }, move) => {
    if (move > 0 && events.length === 0) return [];
    const lines = events.map(({ line }) => el("span", {}, line));
    if (move === 0) lines.unshift(el("span", { class: "muted" }, msg("The start of the record")));
    const settings = { class: "quiet", tabindex: -1, "data-move": move, onclick: () => go(move) };
    const button = el("button", settings, el("small", {}, move), el("span", {}, lines));
    return [{ move, button }];
  });
  fill(
    list,
    entries.map(({ button }) => el("li", {}, button)),
  );
  let marked = entries[0].button;
  return (/** @type {number} */ move) => {
    const hadFocus = list.contains(document.activeElement);
    marked.removeAttribute("aria-current");
    marked.tabIndex = -1;
    marked = entries.findLast((entry) => entry.move <= move)?.button ?? marked;
    marked.setAttribute("aria-current", "true");
    marked.tabIndex = 0;
    if (hadFocus) marked.focus({ preventScroll: true });
    // `scrollIntoView` would also scroll the page away from the board.
    const top = marked.offsetTop - list.scrollTop;
    if (top < 0 || top + marked.offsetHeight > list.clientHeight) {
      list.scrollTop = marked.offsetTop - list.clientHeight / 3;
    }
  };
}
