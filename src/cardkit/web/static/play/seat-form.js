// The fields of one seat of a new game.

import { el } from "../shared/dom.js";
import { msg } from "../shared/words.js";
import { agentName, deckField, departmentField, nameField, seatTitle } from "../table/seats.js";

/** @typedef {{agents: Record<string, string[]>, departments: Record<string, string>}} Choices */

/**
 * @param {"rso" | "rakutan"} kind
 * @param {number} seat
 * @param {Choices} choices
 * @param {Map<string, import("../shared/cards.js").Card>} cards
 * @param {import("../shared/decks.js").Deck} [deck]
 */
export function seatForm(kind, seat, choices, cards, deck) {
  const player = el(
    "select",
    {},
    el("option", { value: "me" }, msg("Me")),
    el("option", { value: "friend" }, msg("A friend, with a link")),
    choices.agents[kind].map((agent) => el("option", { value: agent }, agentName(agent))),
  );
  player.value = seat ? "heuristic" : "me";
  const name = nameField();
  const brought = kind === "rso" ? deckField(cards, deck) : departmentField(choices.departments);
  const text = msg("You get a link to send. Your friend chooses the rest.");
  const note = el("p", { class: "muted" }, text);
  const show = () => {
    name.element.hidden = player.value !== "me";
    brought.element.hidden = player.value === "friend";
    note.hidden = player.value !== "friend";
  };
  player.addEventListener("change", show);
  show();
  const element = el(
    "section",
    { class: "panel stack", "data-seat": seat, "aria-label": seatTitle(kind, seat) },
    el("h3", {}, seatTitle(kind, seat)),
    el("label", { class: "field" }, msg("Played by"), player),
    brought.element,
    name.element,
    note,
  );
  const value = () => {
    if (player.value === "friend") return { player: "friend" };
    if (player.value === "me") return { player: "me", ...name.value(), ...brought.value() };
    return { player: "agent", agent: player.value, ...brought.value() };
  };
  return { element, value };
}
