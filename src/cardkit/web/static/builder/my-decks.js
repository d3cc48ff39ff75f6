// Opening decks: saved ones, imported ones, and the one in the address.

import { ApiError, api } from "../shared/api.js";
import { deckButton, listForm, readDeck } from "../shared/deck-picker.js";
import { deckIn, deckParameters } from "../shared/decks.js";
import { el, fill, icon, iconButton } from "../shared/dom.js";
import { deleteDeck, saveDeck, savedDecks } from "../shared/saved-decks.js";
import { openDialog, problemList, toast } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { BLANK, cards, editor } from "./editor.js";

/** @typedef {import("../shared/saved-decks.js").SavedDeck} SavedDeck */

/**
 * A deck from outside, by ids. Nothing of it is kept unless the server can read all of it.
 * @param {string | Blob} source
 * @returns {Promise<import("../shared/decks.js").Deck>}
 */
async function checked(source) {
  return (await api("/api/rso/review", { deck: await readDeck(source) })).deck;
}

/** @param {unknown} error */
export function explainUnreadable(error) {
  if (!(error instanceof ApiError)) throw error;
  const whole = el("p", { class: "notice error" }, error.message);
  openDialog(
    msg("This deck cannot be read"),
    error.problems.length ? problemList(error.problems) : whole,
  );
}

/** Open the deck in the address, or else the one that was last changed. */
export async function openAddress() {
  const saved = savedDecks();
  const linked = deckIn(location.hash);
  const code = location.hash.match(/^#(RSO\d.*)/)?.[1];
  const same = saved.filter(
    ({ deck }) => linked && deckParameters(deck) === deckParameters(linked),
  );
  if (!same.length && (linked || code)) {
    const deck = await checked(code ?? location.href).catch(explainUnreadable);
    if (deck) return editor.open(deck);
  }
  const chosen = same.find(({ id }) => id === history.state) ?? same[0] ?? saved[0];
  editor.open(chosen?.deck ?? BLANK, chosen?.id);
}

/**
 * Open a list or a file as a new deck.
 * @param {string | Blob} source
 */
export async function importDeck(source) {
  editor.open(await checked(source));
  editor.save();
  toast(msg("Imported as a new deck."));
}

export function openImport() {
  const form = listForm(async (source) => {
    await importDeck(source);
    dialog.close();
  });
  const hint = msg(
    "Lists, mails, spreadsheets and .dec files all work. You can also drop a file on the page.",
  );
  const dialog = openDialog(msg("Import a list"), form, el("small", {}, hint));
  form.querySelector("textarea")?.focus();
}

/** @param {SavedDeck} saved */
function savedRow({ id, deck }) {
  const name = deck.name || msg("Untitled deck");
  const row = el("div", { class: "saved-deck" });
  const open = deckButton(deck, cards, () => editor.open(deck, id));
  open.toggleAttribute("data-close");
  open.setAttribute("aria-current", `${id === editor.savedId}`);
  const duplicate = iconButton("copy", msg("Duplicate {name}", { name }), () => {
    editor.open({ ...deck, name: msg("Copy of {name}", { name }).slice(0, 200) });
    editor.save();
  });
  duplicate.toggleAttribute("data-close");
  const restore = () => row.replaceWith(savedRow({ id: saveDeck(deck, id), deck, changed: 0 }));
  const remove = iconButton("trash", msg("Delete {name}", { name }), () => {
    deleteDeck(id);
    if (id === editor.savedId) editor.open(BLANK);
    const undo = el("button", { onclick: restore }, msg("Undo"));
    fill(row, el("span", { class: "grow muted" }, msg("Deleted {name}.", { name })), undo);
    undo.focus();
  });
  fill(row, open, duplicate, remove);
  return row;
}

export function openMyDecks() {
  const rows = savedDecks().map(savedRow);
  const settings = { class: "grow", "data-close": true };
  const start = () => editor.open(BLANK);
  openDialog(
    msg("My decks"),
    el(
      "div",
      { class: "row" },
      el("button", { ...settings, onclick: start }, icon("plus"), msg("New deck")),
      el("button", { ...settings, onclick: openImport }, icon("upload"), msg("Import a list")),
    ),
    el("div", { class: "stack tight" }, rows),
    el(
      "small",
      {},
      msg("Each change is saved in this browser alone. A link or a file takes a deck elsewhere."),
    ),
  );
}
