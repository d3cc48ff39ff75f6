// Naming games, seats and players, and the fields in which a player says what they bring.

import { deckButton, pickDeck } from "../shared/deck-picker.js";
import { el, fill, iconButton } from "../shared/dom.js";
import { problemList } from "../shared/widgets.js";
import { msg, term } from "../shared/words.js";

/** @typedef {import("./saved-games.js").SavedGame} SavedGame */

const NAME_KEY = "cardkit.player-name";

/** @param {"rso" | "rakutan"} kind */
export function gameName(kind) {
  return kind === "rso" ? msg("Rumbling Spell Orchestra") : msg("Rakutan for Engineers");
}

/**
 * A seat, as the log numbers it.
 * @param {"rso" | "rakutan"} kind
 * @param {number} seat
 */
export function seatTitle(kind, seat) {
  return term("heading", "Seat {seat}", { seat: kind === "rso" ? "AB"[seat] : seat });
}

/** @param {string} agent */
export function agentName(agent) {
  /** @type {Record<string, string>} */
  const names = {
    random: msg("Agent (random)"),
    heuristic: msg("Agent"),
    search: msg("Agent (strong)"),
  };
  return names[agent] ?? agent;
}

/**
 * Who has a seat: their name, or what they are to the viewer.
 * @param {Pick<SavedGame, "kind" | "seat" | "seats">} state
 * @param {number} seat
 */
export function playerName(state, seat) {
  const { name, agent, title } = state.seats[seat];
  if (name) return name;
  if (seat === state.seat) return term("player", "You");
  if (agent && state.kind === "rso") return agentName(agent);
  // Rakutan may have several agents, which only their departments tell apart.
  return (state.kind === "rakutan" && title) || seatTitle(state.kind, seat);
}

export function nameField() {
  const input = el("input", { maxlength: 40, value: localStorage.getItem(NAME_KEY) });
  input.addEventListener("change", () => localStorage.setItem(NAME_KEY, input.value));
  const element = el("label", { class: "field" }, msg("Your name, if you like"), input);
  return { element, value: () => ({ name: input.value.trim() }) };
}

/**
 * @param {Map<string, import("../shared/cards.js").Card>} cards
 * @param {import("../shared/decks.js").Deck} [deck]
 */
export function deckField(cards, deck) {
  const row = el("div", { class: "deck-field" });
  const choose = async () => show((await pickDeck(msg("Choose a deck"))) ?? deck, true);
  /** @type {(chosen: typeof deck, takesFocus?: boolean) => void} */
  const show = (chosen, takesFocus) => {
    deck = chosen;
    const random = el(
      "button",
      { type: "button", class: "choice", onclick: choose },
      el("b", {}, msg("A random deck")),
      el("small", {}, msg("Press to choose a deck instead")),
    );
    const clear = iconButton("close", msg("Use a random deck"), () => show(undefined, true));
    fill(row, deck ? [deckButton(deck, cards, choose), clear] : random);
    if (takesFocus) row.querySelector("button")?.focus();
  };
  show(deck);
  const element = el("fieldset", {}, el("legend", {}, term("view", "Deck")), row);
  return { element, value: () => (deck ? { deck } : { random_deck: true }) };
}

/** @param {Record<string, string>} departments Each name, with its label. */
export function departmentField(departments) {
  const select = el(
    "select",
    {},
    el("option", { value: "" }, msg("Drawn at random")),
    Object.entries(departments).map(([value, label]) => el("option", { value }, label)),
  );
  const element = el("label", { class: "field" }, term("card", "Department"), select);
  return { element, value: () => ({ department: select.value || null }) };
}

/**
 * Why a game could not be started or joined.
 * @param {import("../shared/api.js").ApiError} error
 */
export function refusal({ code, message, problems }) {
  const [heading] = message.split("\n");
  if (problems.length === 0) return [el("p", { class: "notice error" }, el("span", {}, message))];
  return [
    code === "illegal-deck" && el("b", { class: "sentence" }, heading),
    problemList(problems),
  ];
}
