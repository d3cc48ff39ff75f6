// What comes before a game: joining it, and the links that others need.

import { ApiError } from "../shared/api.js";
import { loadCards } from "../shared/cards.js";
import { el, fill, icon } from "../shared/dom.js";
import { copyField } from "../shared/files.js";
import { msg } from "../shared/words.js";
import { gameLink } from "./connection.js";
import * as seats from "./seats.js";

/** @typedef {import("./connection.js").State} State */

/**
 * Show an invitation, and give the seat's own ticket once it is taken.
 * @param {HTMLElement} root
 * @param {import("./connection.js").Connection} connection
 * @returns {Promise<import("./connection.js").Ticket>}
 */
export async function join(root, connection) {
  const { state } = connection;
  const fields = [
    ...(state.seats[state.seat ?? 0].needs_deck ? [seats.deckField(await loadCards())] : []),
    ...(Object.keys(state.departments).length ? [seats.departmentField(state.departments)] : []),
    seats.nameField(),
  ];
  const faults = el("div", { role: "alert", class: "stack tight" });
  const submit = el("button", { class: "primary" }, msg("Join the game"));
  const form = el(
    "form",
    { class: "panel stack lobby" },
    el("h2", {}, msg("You are invited to play {game}", { game: seats.gameName(state.kind) })),
    seatList(state),
    state.rules &&
      !state.stated &&
      el("p", {}, msg("Legal decks: {rules}", { rules: state.rules })),
    state.stated && el("p", { class: "notice warning" }, statedText()),
    fields.map(({ element }) => element),
    faults,
    el("div", { class: "row" }, submit),
  );
  fill(root, form);
  return new Promise((resolve) => {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      submit.disabled = true;
      try {
        const joining = Object.assign({}, ...fields.map(({ value }) => value()));
        resolve(await (await connection.request("/join", joining)).json());
      } catch (error) {
        submit.disabled = false;
        if (!(error instanceof ApiError)) throw error;
        fill(faults, seats.refusal(error));
      }
    });
  });
}

function statedText() {
  return msg("This game goes on from a position, and whoever set it up may know the hidden cards.");
}

/** @param {State} state */
export function waitingRoom(state) {
  return el(
    "div",
    { class: "panel stack lobby" },
    el("h2", {}, msg("Waiting for players")),
    seatList(state),
    links(state),
  );
}

/** @param {State} state */
function seatList(state) {
  const items = state.seats.map(({ joined }, seat) => {
    const [title, name] = [seats.seatTitle(state.kind, seat), seats.playerName(state, seat)];
    const badge = joined
      ? el("span", { class: "badge good" }, icon("check"), msg("Ready"))
      : el("span", { class: "badge warning" }, msg("Invited"));
    const who = el("span", { class: "grow" }, name !== title && name);
    return el("li", { class: "row" }, el("b", {}, title), who, badge);
  });
  return el("ul", { class: "stack tight plain" }, items);
}

/**
 * The links that this client may hand out.
 * @param {State} state
 */
export function links({ id, kind, seats: all, onlooker_token }) {
  const invitations = all.map(({ player, token }, seat) => {
    const label = msg("{seat}: send this link to a friend", { seat: seats.seatTitle(kind, seat) });
    return player === "friend" && token && linkField(label, gameLink({ id, token }));
  });
  const label = msg("For onlookers, who see no hands");
  const watch = onlooker_token && linkField(label, gameLink({ id, token: onlooker_token }));
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const advice = msg(
    "These links work only on this computer. For other devices, start the server as below, and open it by the computer's address on the network.",
  );
  const command = el("code", {}, "cardkit serve --host 0.0.0.0");
  const note =
    isLocal &&
    el("p", { class: "notice" }, icon("info"), el("span", {}, advice, el("br"), command));
  return el("div", { class: "stack" }, invitations, watch, note);
}

/**
 * @param {string} label
 * @param {string} link
 */
function linkField(label, link) {
  const input = el("input", { readonly: true, value: link });
  const copy = el("button", { onclick: () => copyField(input) }, icon("copy"), msg("Copy"));
  return el("div", { class: "link-field" }, el("label", { class: "field" }, label, input), copy);
}
