// What an agent would do in the player's place.

import { el, fill } from "../../shared/dom.js";
import { openDialog, showingFaults } from "../../shared/widgets.js";
import { msg, percent } from "../../shared/words.js";

const MOST_HINTS = 5;

/**
 * @param {import("../connection.js").Connection} connection
 * @param {(action: import("../connection.js").Action) => unknown} take
 */
export async function openHints(connection, take) {
  const list = el(
    "div",
    { class: "stack tight hints" },
    el("progress", { "aria-label": msg("Hint") }),
  );
  const faults = el("div");
  const note = msg(
    "An estimate of your chance to win after each, from what you can see. Press one to play it.",
  );
  const dialog = openDialog(msg("Hint"), list, faults, el("small", {}, note));
  const hints = (await showingFaults(faults, () => connection.hints())) ?? [];
  const buttons = hints.slice(0, MOST_HINTS).map((hint) => {
    const onclick = () => {
      dialog.close();
      return take(hint);
    };
    return el(
      "button",
      { onclick },
      el("span", {}, hint.label),
      el("b", {}, percent(hint.chance ?? 0)),
    );
  });
  fill(list, buttons);
}
