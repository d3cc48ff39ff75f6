// Starting a game from a move of a replay.

import { api } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { openDialog, showingFaults } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { gameLink } from "../table/connection.js";
import { agentName, seatTitle } from "../table/seats.js";

/** @type {(replay: import("./steps.js").Replay, seat: number) => string} */
export function seatName({ kind, titles }, seat) {
  const title = seatTitle(kind, seat);
  return kind === "rso"
    ? title
    : msg("{seat} ({department})", { seat: title, department: titles[seat] });
}

/**
 * @param {import("./steps.js").Replay} replay
 * @param {number} moves
 * @param {number} own The seat that is offered to the viewer.
 */
export function offerToPlayOn(replay, moves, own) {
  const players = {
    me: msg("Me"),
    agent: agentName("heuristic"),
    friend: msg("A friend, with a link"),
  };
  const selects = replay.titles.map((_, seat) => {
    const options = Object.entries(players).map(([value, label]) =>
      el("option", { value, selected: value === (seat === own ? "me" : "agent") }, label),
    );
    return el("select", {}, options);
  });
  const faults = el("div", { role: "alert" });
  const start = el("button", { class: "primary", id: "start-game" }, msg("Start the game"));
  start.onclick = async () => {
    const seats = selects.map(({ value }) => ({ player: value }));
    const game = { kind: replay.kind, record: replay.record, moves, seats };
    start.disabled = true;
    const ticket = await showingFaults(faults, () => api("/api/games", game));
    start.disabled = false;
    if (ticket) location.assign(gameLink(ticket));
  };
  openDialog(
    msg("Play on from here"),
    selects.map((select, seat) => el("label", { class: "field" }, seatName(replay, seat), select)),
    el(
      "small",
      {},
      msg("This starts a new game, with the decks in the same order as in the record."),
    ),
    faults,
    el("div", { class: "row" }, start),
  );
}
