// What surrounds either table: who is to act, undo, the game's menu, and its notices.

import { pack, replayLink } from "../replay/link.js";
import { el, fill, icon } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { openDialog } from "../shared/widgets.js";
import { lang, msg } from "../shared/words.js";
import { autoPass, passesEmptyWindows, setPassesEmptyWindows } from "./auto-pass.js";
import { gameLink } from "./connection.js";
import { links } from "./lobby.js";
import { playerName, seatTitle } from "./seats.js";

/**
 * @typedef {import("./connection.js").Connection} Connection
 * @typedef {import("./connection.js").State} State
 */

const names = new Intl.ListFormat(lang);

/**
 * Draw the controls, and keep them up to date.
 * @param {HTMLElement} bar
 * @param {HTMLElement} notices
 * @param {Connection} connection
 */
export function showControls(bar, notices, connection) {
  const updateAutoPass = autoPass(connection);
  const status = el("b", { class: "grow table-status", role: "status" });
  const undo = el("button", { class: "quiet", id: "undo" }, icon("undo"), msg("Take back"));
  const menu = el("button", { class: "quiet", id: "game-menu" }, icon("list"), msg("This game"));
  undo.addEventListener("click", ({ detail }) => detail < 2 && connection.undo());
  menu.addEventListener("click", () => openMenu(connection, updateAutoPass));
  fill(bar, status, undo, menu);
  const title = document.title;
  const show = () => {
    const { state, isOnline } = connection;
    fill(status, statusText(state));
    document.title = state.prompt ? `${msg("Your move")} | ${title}` : title;
    undo.hidden = !state.can_concede;
    undo.disabled = !state.can_undo;
    const offline = msg("The connection is lost. Trying again; no move is lost.");
    const parts = [
      !isOnline && notice("error", offline),
      undoNotice(connection),
      otherSeatNotice(state),
      outcomeNotice(connection),
    ];
    fill(notices, parts);
  };
  connection.addEventListener("state", show);
  connection.addEventListener("online", show);
  show();
}

/** @param {State} state */
function statusText(state) {
  if (state.to_act === null) return msg("The game is over");
  if (state.to_act === state.seat) return msg("Your move");
  return msg("Waiting for {player}", { player: playerName(state, state.to_act) });
}

/**
 * @param {string} tone
 * @param {string | Node} text
 * @param {import("../shared/dom.js").Child[]} buttons
 */
function notice(tone, text, ...buttons) {
  const row = buttons.length > 0 && el("div", { class: "row" }, buttons);
  return el("div", { class: `notice ${tone}` }, el("div", { class: "grow" }, text), row);
}

/** @param {Connection} connection */
function undoNotice(connection) {
  const { state } = connection;
  if (!state.undo) return undefined;
  /** @type {(label: string, agree: boolean) => HTMLElement} */
  const answer = (label, agree) =>
    el("button", { class: agree && "primary", onclick: () => connection.answerUndo(agree) }, label);
  if (state.seat !== null && state.undo.waiting_for.includes(state.seat)) {
    const player = playerName(state, state.undo.seat);
    const text = msg("{player} asks to take back a move.", { player });
    return notice("warning", text, answer(msg("Allow it"), true), answer(msg("Refuse it"), false));
  }
  const players = names.format(state.undo.waiting_for.map((seat) => playerName(state, seat)));
  const text = msg("Waiting for {players} to let a move be taken back.", { players });
  return notice("", text, state.undo.seat === state.seat && answer(msg("Never mind"), false));
}

/**
 * Whoever has several seats goes from one to the next.
 * @param {State} state
 */
function otherSeatNotice({ id, kind, seat, seats, to_act }) {
  if (to_act === null || to_act === seat) return undefined;
  const { player, token } = seats[to_act];
  if (!(player === "me" && token)) return undefined;
  const onclick = () => location.replace(gameLink({ id, token }));
  const label = msg("Switch to {seat}", { seat: seatTitle(kind, to_act) });
  const button = el("button", { class: "primary", onclick }, label);
  return notice("", msg("Another seat of yours is to act."), button);
}

/** @param {Connection} connection */
function outcomeNotice(connection) {
  const { state } = connection;
  if (!state.outcome) return undefined;
  const { winners, label } = state.outcome;
  const players = names.format(winners.map((seat) => playerName(state, seat)));
  const hasWon = state.seat !== null && winners.includes(state.seat);
  let text = msg("Won by {players}", { players });
  if (hasWon && winners.length === 1) text = msg("You win");
  // RSO's reason is one word, and the last line of its log is a sentence.
  const cause = state.kind === "rso" ? state.events.at(-1)?.line : label;
  const save = async () =>
    download(new Blob([await connection.record()]), `${state.kind}-${state.id}.toml`);
  const watch = async () =>
    location.assign(replayLink(await pack(new Blob([await connection.record()])), state.seat));
  return notice(
    hasWon ? "good outcome" : "outcome",
    el("div", { class: "stack tight" }, el("h2", {}, text), el("p", { class: "sentence" }, cause)),
    el("button", { id: "watch-replay", onclick: watch }, icon("play"), msg("Watch the replay")),
    el("button", { onclick: save }, icon("download"), msg("Save the record")),
    el("a", { class: "button primary", href: "/play" }, msg("Start a game")),
  );
}

/**
 * @param {Connection} connection
 * @param {() => void} updateAutoPass
 */
function openMenu(connection, updateAutoPass) {
  const { state } = connection;
  const box = el("input", { type: "checkbox", checked: passesEmptyWindows(state) });
  box.addEventListener("change", () => {
    setPassesEmptyWindows(state, box.checked);
    updateAutoPass();
  });
  const pause = msg("It waits as long as you usually do, so that its speed gives nothing away.");
  const setting = el(
    "div",
    {},
    el("label", { class: "check" }, box, msg("Pass for me when I can do nothing else in a window")),
    !state.against_agents && el("small", { class: "muted" }, pause),
  );
  const concede = () => {
    dialog.close();
    askToConcede(connection);
  };
  const own = msg(
    "This page's own address opens your seat. Share it only with your other devices.",
  );
  const dialog = openDialog(
    msg("This game"),
    state.kind === "rso" && state.can_concede && setting,
    links(state),
    state.seat !== null && el("small", { class: "muted" }, own),
    state.can_concede &&
      el("div", { class: "row" }, el("button", { onclick: concede }, msg("Concede the game"))),
  );
}

/** @param {Connection} connection */
function askToConcede(connection) {
  const onclick = () => {
    dialog.close();
    return connection.concede();
  };
  const dialog = openDialog(
    msg("Concede the game"),
    el("p", {}, msg("You lose, and it cannot be taken back.")),
    el(
      "div",
      { class: "row" },
      el("button", { class: "primary", id: "concede", onclick }, msg("Concede the game")),
      el("button", { "data-close": true }, msg("Play on")),
    ),
  );
}
