// A table for either game, with only the prompt, a button for each action, and the log.

import { el, fill } from "../shared/dom.js";
import { msg } from "../shared/words.js";

/**
 * Draw a table in `root`, and give the function that shows each state on it.
 * @param {HTMLElement} root
 * @param {import("./connection.js").Connection} connection
 * @returns {(state: import("./connection.js").State) => void}
 */
export function mount(root, connection) {
  const choices = el("div", { class: "stack" });
  const log = el("ol", { class: "panel plain plain-log", tabindex: 0, "aria-label": msg("Log") });
  fill(root, el("div", { class: "stack" }, choices, log));
  return ({ prompt, actions, number, events, first_event }) => {
    const buttons = actions.map(({ text, label }) =>
      el("button", { "data-action": text, onclick: () => connection.move(text, number) }, label),
    );
    fill(choices, prompt && [el("h2", {}, prompt.label), el("div", { class: "row" }, buttons)]);
    if (first_event === 0) fill(log);
    log.append(...events.slice(first_event).map(({ line }) => el("li", {}, line)));
    log.scrollTop = log.scrollHeight;
  };
}
