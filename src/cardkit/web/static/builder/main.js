// The deck builder: its toolbar, and the wiring of its parts.

import { startSearch } from "../cards/search.js";
import { deckLink } from "../shared/decks.js";
import { byId, fill } from "../shared/dom.js";
import { onDrop } from "../shared/files.js";
import { limits } from "../shared/limits.js";
import { toast } from "../shared/widgets.js";
import { msg, plural } from "../shared/words.js";
import { startAnalysis } from "./analysis.js";
import { startDeckView } from "./deck-view.js";
import { cards, editor } from "./editor.js";
import { onKey, setAllowedCopies } from "./keys.js";
import { startLimits } from "./limits.js";
import { chooseLineup, startLineup } from "./lineup.js";
import { explainUnreadable, importDeck, openAddress, openImport, openMyDecks } from "./my-decks.js";
import { compare, complete, repair } from "./proposals.js";
import { startShare } from "./share.js";
import { cardActions, deckStepper } from "./steppers.js";

const main = byId("main");
const name = byId("deck-name", HTMLInputElement);
const pageTitle = document.title;

/**
 * Choose which of the three parts a narrow screen shows.
 * @param {string} view
 */
function showView(view) {
  main.dataset.shown = view;
  for (const button of main.querySelectorAll("[data-view]")) {
    button.setAttribute("aria-current", `${button.getAttribute("data-view") === view}`);
  }
}

function showToolbar() {
  name.value = editor.deck.name;
  document.title = [editor.deck.name, pageTitle].filter(Boolean).join(" | ");
  byId("undo", HTMLButtonElement).disabled = !editor.past.length;
  byId("redo", HTMLButtonElement).disabled = !editor.future.length;
  byId("open-share", HTMLButtonElement).disabled = editor.isBlank;
  fill(byId("saved"), editor.savedId && !editor.isBlank && msg("Saved in this browser"));
}

/**
 * Let the buttons that a selector finds do something. Each is busy until that ends.
 * @param {string} selector
 * @param {(button: Element) => unknown} action
 */
function onClick(selector, action) {
  for (const button of main.querySelectorAll(selector)) {
    button.addEventListener("click", async () => {
      if (button.ariaBusy) return;
      button.ariaBusy = "true";
      try {
        await action(button);
      } finally {
        button.ariaBusy = null;
      }
    });
  }
}

const search = startSearch(cards, {
  filters: (form) => ({
    ...limits(),
    kinds: form.has("kinds") ? form.getAll("kinds") : ["spell", "support", "event"],
    lineup: form.has("unplayable") ? [] : editor.deck.characters.filter((id) => cards.has(id)),
  }),
  control: deckStepper,
  actions: cardActions,
  choose: ({ id, name }) => {
    const copies = setAllowedCopies(id, editor.copies(id) + 1);
    toast(plural("{name}: {count} copy", "{name}: {count} copies", copies, { name }));
  },
});

editor.addEventListener("change", search);
editor.addEventListener("change", showToolbar);
editor.addEventListener("open", () => showView("deck"));
name.onchange = () => editor.edit({ name: name.value.trim() });
onClick("#undo", () => editor.undo());
onClick("#redo", () => editor.redo());
onClick("#open-keys", () => byId("keys", HTMLDialogElement).showModal());
onClick("#open-decks", openMyDecks);
onClick("[data-import]", openImport);
onClick("[data-lineup]", chooseLineup);
onClick("#lineup-done", () => showView("cards"));
onClick("[data-complete]", complete);
onClick("#repair", repair);
onClick("#compare", compare);
onClick("#play", () => location.assign(deckLink(editor.deck, "/play")));
onClick("#test", () => location.assign(deckLink(editor.deck, "/test")));
onClick("[data-view]", (button) => showView(`${button.getAttribute("data-view")}`));
onDrop(main, async (files) => {
  for (const file of files) await importDeck(file).catch(explainUnreadable);
});
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  const isInField = target instanceof Element && target.closest("input, textarea, dialog");
  if (text && !isInField) importDeck(text).catch(explainUnreadable);
});
document.addEventListener("keydown", onKey);
addEventListener("hashchange", () => openAddress());
startDeckView();
startLineup();
startAnalysis();
startLimits();
startShare();
await openAddress();
