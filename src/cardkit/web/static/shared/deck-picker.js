// Asking for an RSO deck: one that is saved, or a list, a code, a link or a file.

import { api } from "./api.js";
import { loadCards } from "./cards.js";
import { deckIn, deckSize, lineupText } from "./decks.js";
import { el, icon } from "./dom.js";
import { onDrop } from "./files.js";
import { showLeftOut } from "./left-out.js";
import { savedDecks } from "./saved-decks.js";
import { openDialog, showingFaults } from "./widgets.js";
import { msg, plural } from "./words.js";

/** @typedef {import("./decks.js").Deck} Deck */

/**
 * The deck in a file, a list, a code or a link to the builder.
 * @param {string | Blob} source
 * @returns {Promise<Deck>}
 */
export async function readDeck(source) {
  const link = typeof source === "string" && source.trim().match(/^https?:\S*?(#\S+)$/);
  const linked = link && deckIn(link[1]);
  if (linked) return linked;
  const deck = await api("/api/rso/read", source);
  await showLeftOut(source);
  return deck;
}

/**
 * A form that takes pasted text or a file, and shows why it cannot be read.
 * @param {(source: string | Blob) => Promise<unknown>} take It may throw an `ApiError`.
 */
export function listForm(take, label = msg("Paste a list, a deck code or a link")) {
  const faults = el("div", { role: "alert" });
  const read = el("button", { class: "primary" }, msg("Read the list"));
  const submit = async (/** @type {string | Blob | undefined} */ source) => {
    if (read.ariaBusy) return;
    read.ariaBusy = "true";
    await showingFaults(faults, async () => source && take(source));
    read.ariaBusy = null;
    file.value = "";
  };
  const text = el("textarea", { rows: 5, required: true, spellcheck: "false" });
  const file = el("input", { type: "file", hidden: true });
  file.addEventListener("change", () => submit(file.files?.[0]));
  const choose = { type: "button", onclick: () => file.click() };
  const form = el(
    "form",
    { class: "stack" },
    el("label", { class: "field" }, label, text),
    faults,
    el(
      "div",
      { class: "row" },
      read,
      el("button", choose, icon("upload"), msg("Choose a file")),
      file,
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(text.value);
  });
  onDrop(form, ([dropped]) => submit(dropped));
  return form;
}

/**
 * A button that names a deck.
 * @param {Deck} deck
 * @param {Map<string, import("./cards.js").Card>} cards
 * @param {() => unknown} onclick
 */
export function deckButton(deck, cards, onclick) {
  const size = plural("{count} card", "{count} cards", deckSize(deck));
  return el(
    "button",
    { type: "button", class: "choice", onclick },
    el("b", {}, deck.name || msg("Untitled deck")),
    el("small", {}, [lineupText(deck, cards), size].filter(Boolean).join(" · ")),
  );
}

/**
 * Ask for a deck in a dialog. Closing it gives undefined.
 * @param {string} title
 * @returns {Promise<Deck | undefined>}
 */
export async function pickDeck(title) {
  const cards = await loadCards();
  return new Promise((resolve) => {
    const pick = (/** @type {Deck} */ deck) => {
      resolve(deck);
      dialog.close();
    };
    const saved = savedDecks().map(({ deck }) => deckButton(deck, cards, () => pick(deck)));
    const dialog = openDialog(
      title,
      saved.length > 0 && el("div", { class: "stack tight" }, saved),
      listForm(async (source) => pick(await readDeck(source))),
    );
    dialog.addEventListener("close", () => resolve(undefined));
  });
}
