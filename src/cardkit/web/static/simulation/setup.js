// What is tested: the deck, which the address holds, its opponents, and the settings.

import { api } from "../shared/api.js";
import { loadCards } from "../shared/cards.js";
import { pickDeck, readDeck } from "../shared/deck-picker.js";
import { deckIn, deckLink, deckSize, lineupText } from "../shared/decks.js";
import { byId, el, fill, iconButton } from "../shared/dom.js";
import { onDrop } from "../shared/files.js";
import { limits, ruleChoices, settings, storeSettings } from "../shared/limits.js";
import { showingFaults } from "../shared/widgets.js";
import { msg, plural } from "../shared/words.js";

/** @typedef {import("../shared/decks.js").Deck} Deck */

// The tab keeps the opponents, so that they outlast a visit to the builder.
const OPPONENTS_KEY = "cardkit.rso.opponents";
const SEEDS = 1_000_000;

export const cards = await loadCards();
const rules = byId("rules", HTMLSelectElement);
const faults = byId("opponent-faults");
/** @type {Deck[]} */
let opponents = JSON.parse(sessionStorage.getItem(OPPONENTS_KEY) ?? "[]");

let chosen = deckIn(location.hash);

export const chosenDeck = () => chosen;

/** @param {Deck} deck */
export const titleOf = (deck) => deck.name || lineupText(deck, cards) || msg("Untitled deck");

/** What simulating and tuning both send. Errors call a deck by its name, so each gets one. */
export function setup() {
  const deck = chosenDeck();
  const named = (/** @type {Deck} */ one) => ({ ...one, name: titleOf(one) });
  const form = new FormData(byId("settings", HTMLFormElement));
  return {
    deck: deck && named(deck),
    opponents: opponents.map(named),
    rules: limits().rules,
    agent: form.get("agent"),
    seed: Number(form.get("seed")),
    japanese_rules: form.has("japanese_rules"),
  };
}

/** @param {Deck} deck */
function deckLabel(deck) {
  const size = plural("{count} card", "{count} cards", deckSize(deck));
  const facts = [deck.name && lineupText(deck, cards), size].filter(Boolean).join(" · ");
  const link = el("a", { href: deckLink(deck), title: msg("Open in the builder") }, titleOf(deck));
  return el("div", { class: "deck-label grow" }, link, el("small", {}, facts));
}

function showRules() {
  const options = ruleChoices().map(({ name, key }) => new Option(name, key));
  fill(rules, options);
  rules.value = settings().rules;
}

function showDeck() {
  const deck = chosenDeck();
  const none = el("p", { class: "muted" }, msg("Choose a saved deck, or paste a list."));
  fill(byId("deck"), deck ? deckLabel(deck) : none);
}

/** @param {Deck[]} decks */
function setOpponents(decks) {
  opponents = decks;
  sessionStorage.setItem(OPPONENTS_KEY, JSON.stringify(decks));
  const rows = decks.map((deck) => {
    const remove = iconButton("close", msg("Remove {name}", { name: titleOf(deck) }), () => {
      setOpponents(opponents.filter((other) => other !== deck));
      byId("add-opponent").focus();
    });
    return el("li", { class: "row" }, deckLabel(deck), remove);
  });
  fill(byId("opponents"), rows);
}

/** @param {Deck | undefined} deck */
function addOpponent(deck) {
  if (deck) setOpponents([...opponents, deck]);
}

/** @param {string} lineup */
async function buildOpponent(lineup) {
  const deck = lineup ? await readDeck(lineup) : {};
  const seed = Math.floor(Math.random() * SEEDS);
  addOpponent((await api("/api/rso/complete", { deck, rules: limits().rules, seed })).deck);
}

byId("choose-deck").addEventListener("click", async () => {
  const deck = await pickDeck(msg("Your deck"));
  if (deck) location.replace(deckLink(deck, location.pathname + location.search));
});
addEventListener("hashchange", ({ oldURL }) => {
  const deck = deckIn(location.hash);
  // The link that skips to the content must not take the deck out of the address.
  if (deck) chosen = deck;
  else history.replaceState(null, "", oldURL);
  showDeck();
});

byId("add-opponent").addEventListener("click", async () => {
  addOpponent(await pickDeck(msg("Add an opponent")));
});
onDrop(byId("opponents-panel"), async (files) => {
  fill(faults);
  for (const file of files) {
    const fault = el("div", { class: "stack tight" });
    await showingFaults(fault, async () => addOpponent(await readDeck(file)));
    if (fault.firstChild) faults.append(el("b", {}, file.name), fault);
  }
});
const buildForm = byId("build-opponent", HTMLFormElement);
buildForm.addEventListener("submit", (event) => {
  event.preventDefault();
  showingFaults(faults, async () => {
    await buildOpponent(`${new FormData(buildForm).get("lineup")}`.trim());
    buildForm.reset();
  });
});

const rulesFile = byId("rules-file", HTMLInputElement);
byId("open-rules").addEventListener("click", () => rulesFile.click());
rulesFile.addEventListener("change", async () => {
  const [file] = rulesFile.files ?? [];
  rulesFile.value = "";
  storeSettings({ rules: "own", ownRules: await api("/api/rso/ruleset", file) });
  showRules();
});
rules.addEventListener("change", () => storeSettings({ rules: rules.value }));
byId("settings").addEventListener("submit", (event) => event.preventDefault());

showRules();
showDeck();
setOpponents(opponents);
