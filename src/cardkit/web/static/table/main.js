// The page of a seat or an onlooker. It connects, and hands each state to the game's table.

import { ApiError } from "../shared/api.js";
import { byId, el, fill } from "../shared/dom.js";
import { msg } from "../shared/words.js";
import { Connection, gameLink } from "./connection.js";
import { showControls } from "./controls.js";
import { join, waitingRoom } from "./lobby.js";
import { noteGame, savedGames } from "./saved-games.js";

const root = byId("table");

/** Open the game in the address, after joining it if the address is an invitation. */
async function connect() {
  const [id, given] = [location.pathname.split("/")[2], location.hash.slice(1)];
  // An invitation works only once, but a friend may well come back by the same link.
  const known = savedGames().find(
    (game) => game.id === id && (!given || given === game.token || given === game.invitation),
  );
  let invitation = known?.invitation;
  // The server refuses a token that no header could hold in the same words as any wrong one.
  let connection = await Connection.open({ id, token: known?.token ?? (encodeURI(given) || "-") });
  if (connection.state.invited) {
    invitation = given;
    const ticket = await join(root, connection);
    noteGame(ticket, connection.state, invitation);
    connection = await Connection.open(ticket);
  }
  history.replaceState(null, "", gameLink(connection.ticket));
  const note = () => noteGame(connection.ticket, connection.state, invitation);
  connection.addEventListener("state", note);
  note();
  return connection;
}

/** @param {Connection} connection */
async function showGame(connection) {
  while (connection.state.status === "waiting") {
    fill(root, waitingRoom(connection.state));
    await connection.nextState();
  }
  const { mount } = await import(`./${connection.state.kind}.js`);
  fill(root);
  const show = await mount(root, connection);
  show({ ...connection.state, first_event: 0 });
  connection.addEventListener("state", () => show(connection.state));
  showControls(byId("controls"), byId("notices"), connection);
}

addEventListener("hashchange", () => location.reload());
try {
  const connection = await connect();
  await Promise.all([connection.follow(), showGame(connection)]);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  fill(byId("controls"));
  fill(byId("notices"));
  const parts = [
    el("h2", {}, msg("This game cannot be shown")),
    el("p", { class: "sentence" }, error.message),
    el("a", { class: "button primary", href: "/play" }, msg("Your games")),
  ];
  fill(root, el("div", { class: "empty" }, parts));
}
