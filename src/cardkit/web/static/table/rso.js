// The table of RSO.

import { loadCards } from "../shared/cards.js";
import { el, fill } from "../shared/dom.js";
import { mount as mountPlain } from "./plain.js";
import { board } from "./rso/board.js";

/**
 * @param {HTMLElement} root
 * @param {import("./connection.js").Connection} connection
 * @returns {Promise<(state: import("./connection.js").State) => void>}
 */
export async function mount(root, connection) {
  const cards = await loadCards();
  const [top, bottom] = [el("div"), el("div")];
  fill(root, el("div", { class: "stack" }, top, bottom));
  const showChoices = mountPlain(bottom, connection);
  return (state) => {
    fill(top, board(state.view, cards));
    showChoices(state);
  };
}
