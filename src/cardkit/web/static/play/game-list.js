// The list of the games that this browser has opened.

import { el, fill, iconButton } from "../shared/dom.js";
import { toast } from "../shared/widgets.js";
import { lang, msg } from "../shared/words.js";
import { gameLink } from "../table/connection.js";
import { forgetGame, savedGames, saveGame } from "../table/saved-games.js";
import { gameName, playerName } from "../table/seats.js";

const dates = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {HTMLElement} root */
export function showSavedGames(root) {
  const items = savedGames().map((game) => {
    const restore = () => {
      saveGame(game);
      showSavedGames(root);
    };
    const forget = () => {
      forgetGame(game);
      showSavedGames(root);
      toast(msg("The game is off this list."), { action: { label: msg("Undo"), run: restore } });
    };
    const players = game.seats.map((_, seat) => playerName(game, seat)).join(" · ");
    const link = el(
      "a",
      { href: gameLink(game) },
      el("b", {}, gameName(game.kind)),
      el("span", {}, players),
      el("small", { class: "muted" }, `${statusText(game)} · ${dates.format(game.changed)}`),
    );
    const remove = iconButton("trash", msg("Take it off this list"), forget);
    return el("li", { class: "panel saved-game" }, link, remove);
  });
  const none = el(
    "p",
    { class: "muted" },
    msg("The games that you open in this browser appear here."),
  );
  fill(root, items.length ? el("ul", { class: "stack tight plain" }, items) : none);
}

/** @param {import("../table/saved-games.js").SavedGame} game */
function statusText({ status, seat }) {
  if (status === "over") return msg("Finished");
  if (status === "waiting") return msg("Waiting for players");
  return seat === null ? msg("Watching") : msg("In progress");
}
