// The judge's table: the board with both hands, and the choices of whoever is to act.

import { refusalNotice } from "../replay/notices.js";
import { byId, el, fill } from "../shared/dom.js";
import { redraw } from "../shared/redraw.js";
import { openDialog } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { board } from "../table/rso/board.js";
import { details } from "../table/rso/details.js";
import { actionButton, placeOf } from "../table/rso/prompt.js";
import { keyOf } from "../table/rso/spots.js";
import { seatTitle } from "../table/seats.js";

/**
 * @typedef {import("../table/connection.js").Action} Action
 * @typedef {import("../table/rso/spots.js").Spot} Spot
 * @typedef {object} Table The API's `JudgeTable`.
 * @property {import("../table/rso/spots.js").View} view
 * @property {string | null} prompt
 * @property {Action[]} actions
 * @property {(Action & {rule: string, reason: string})[]} refusals
 * @property {import("../table/connection.js").GameEvent[]} events
 * @property {import("../table/connection.js").State["outcome"]} outcome
 * @property {import("../replay/steps.js").Stop | null} stop
 * @property {string} record
 */

/**
 * @param {Table} table
 * @param {Map<string, import("../shared/cards.js").Card>} cards
 * @param {(line: string) => unknown} play
 */
export function showTable(table, cards, play) {
  const { view, actions, refusals, events, outcome, stop } = table;
  const actor = { ...view, seat: view.to_act };

  /** @type {(spot: Spot) => (action: Action) => boolean} */
  const isAt = (spot) => (action) => {
    const own = placeOf(action, actor);
    return own !== undefined && keyOf(own) === keyOf(spot);
  };

  /** @param {Action} action */
  function take({ text }) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    play(text);
  }

  /** @param {Spot} spot */
  function onSelect(spot) {
    const { title, parts } = details({ view, cards, onSelect, marks }, spot);
    const refused = refusals.filter(isAt(spot)).map((each) => refusalNotice(each.label, each));
    const buttons = actions.filter(isAt(spot)).map((each) => actionButton(each, take, "primary"));
    openDialog(title, parts, buttons, refused);
  }

  const marks = (/** @type {Spot} */ spot) => ({ usable: actions.some(isAt(spot)) });
  redraw(byId("board"), board(view, cards, { onSelect, marks }));
  const heading = outcome
    ? msg("Won by {players}", { players: seatTitle("rso", outcome.winners[0]) })
    : msg("{seat}: {text}", {
        seat: seatTitle("rso", view.to_act ?? 0),
        text: table.prompt ?? "",
      });
  fill(byId("prompt"), heading);
  const choices = actions.map((action) => actionButton(action, take));
  choices[0]?.toggleAttribute("data-start");
  redraw(byId("choices"), choices);
  fill(
    byId("refusal"),
    stop && refusalNotice(msg("Refused: {action}", { action: stop.action }), stop),
  );
  const log = byId("log");
  const lines = events.map(({ line }) => el("p", {}, line));
  fill(log, lines.length ? lines : el("p", { class: "muted" }, msg("Nothing has happened yet.")));
  log.scrollTop = log.scrollHeight;
}
