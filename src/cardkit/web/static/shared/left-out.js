// Telling a player which lines of a list gave no cards, so that none is dropped unseen.

import { api } from "./api.js";
import { el } from "./dom.js";
import { openDialog } from "./widgets.js";
import { msg } from "./words.js";

/** @typedef {{number: number | null, text: string, kind: string}} Line */

/**
 * Open a dialog with the spare cards and the prose of a list, if it has any.
 * @param {string | Blob} source
 */
export async function showLeftOut(source) {
  /** @type {{lines: Line[]}[]} */
  const verdicts = await api("/api/rso/validate?explain=true", source);
  const items = verdicts
    .flatMap(({ lines }) => lines)
    .filter(({ kind }) => kind === "spare" || kind === "prose")
    .map(({ number, text }) => el("li", { value: number }, text));
  if (!items.length) return;
  openDialog(
    msg("Lines that were left out"),
    el("p", {}, msg("The list was read. These lines were taken for notes or spare cards.")),
    el("ol", { class: "muted" }, items),
    el(
      "div",
      { class: "dialog-foot" },
      el("button", { class: "primary grow", "data-close": true }, msg("Close")),
    ),
  );
}
