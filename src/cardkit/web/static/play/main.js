// The page that starts a game. A deck in its address, as from the builder, takes the first seat.

import { rules as rakutanRules } from "../rakutan/stored.js";
import { ApiError, api } from "../shared/api.js";
import { loadCards } from "../shared/cards.js";
import { deckIn } from "../shared/decks.js";
import { byId, el, fill } from "../shared/dom.js";
import { msg } from "../shared/words.js";
import { gameLink } from "../table/connection.js";
import { refusal, seatTitle } from "../table/seats.js";
import { showSavedGames } from "./game-list.js";
import { seatForm } from "./seat-form.js";

const form = byId("new-game", HTMLFormElement);
const first = byId("first", HTMLSelectElement);
const rules = byId("rules", HTMLSelectElement);
const rulesFile = byId("rules-file", HTMLInputElement);
const ownSet = byId("own-set", HTMLInputElement);
const start = byId("start", HTMLButtonElement);
/** @type {import("./seat-form.js").Choices} */
const choices = JSON.parse(byId("choices").textContent ?? "");

showSavedGames(byId("games"));
const cards = await loadCards();
const deck = deckIn(location.hash);
const seatForms = {
  rso: [0, 1].map((seat) => seatForm("rso", seat, choices, cards, seat ? undefined : deck)),
  rakutan: rakutanSeats(choices.departments),
};

/** @param {Record<string, string>} departments */
function rakutanSeats(departments) {
  return [0, 1, 2, 3, 4].map((seat) =>
    seatForm("rakutan", seat, { ...choices, departments }, cards),
  );
}

/** The set that the Rakutan page keeps, if it is chosen. */
const chosenSet = () => (ownSet.checked ? rakutanRules.read().cards : null);

async function showChosenSet() {
  /** @type {import("../rakutan/tab.js").CardSet} */
  const set = await api("/api/rakutan/cards", { cards: chosenSet() });
  const departments = set.cards.filter(({ type }) => type === "department");
  seatForms.rakutan = rakutanSeats(
    Object.fromEntries(departments.map(({ id, name }) => [id, name])),
  );
  fill(byId("provenance"), set.note);
  showSeats();
}

function chosen() {
  const data = new FormData(form);
  /** @type {"rso" | "rakutan"} */
  const kind = data.get("kind") === "rakutan" ? "rakutan" : "rso";
  return { data, kind, seats: seatForms[kind].slice(0, Number(data.get("players"))) };
}

function showSeats() {
  const { kind, seats } = chosen();
  for (const part of form.querySelectorAll("[data-kind]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-kind") !== kind);
  }
  byId("seats").replaceChildren(...seats.map(({ element }) => element));
  const titles = seats.map((_, seat) => el("option", { value: seat }, seatTitle(kind, seat)));
  fill(first, el("option", { value: "" }, msg("Drawn at random")), titles);
  fill(byId("faults"));
  showRulesFile();
}

function showRulesFile() {
  rulesFile.required = chosen().kind === "rso" && rules.value === "file";
  byId("rules-field").hidden = !rulesFile.required;
}

async function newGame() {
  const { data, kind, seats } = chosen();
  const game = {
    kind,
    seats: seats.map(({ value }) => value()),
    first: first.value ? Number(first.value) : null,
  };
  if (kind === "rso") {
    const text = rulesFile.required ? await rulesFile.files?.[0].text() : rules.value;
    return { ...game, rules: text, options: data.has("japanese") ? "japanese" : "base" };
  }
  const options = {
    pass_mark: Number(data.get("pass_mark")),
    absent_specialists: data.has("absent_specialists"),
    retake_all: data.has("retake_all"),
    each_name_once: !data.has("count_copies"),
  };
  return { ...game, options, cards: chosenSet() };
}

form.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "radio") showSeats();
});
rules.addEventListener("change", showRulesFile);
ownSet.addEventListener("change", showChosenSet);
byId("own-set-field").hidden = rakutanRules.read().cards === null;
// A browser cannot point at a field in closed details.
form.addEventListener(
  "invalid",
  () => form.querySelector("details")?.setAttribute("open", ""),
  true,
);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  start.disabled = true;
  try {
    location.assign(gameLink(await api("/api/games", await newGame())));
  } catch (error) {
    start.disabled = false;
    if (!(error instanceof ApiError)) throw error;
    fill(byId("faults"), refusal(error));
  }
});
// The Back button can bring the page back as it was left.
addEventListener("pageshow", () => {
  start.disabled = false;
  showSavedGames(byId("games"));
});
showSeats();
start.disabled = false;
