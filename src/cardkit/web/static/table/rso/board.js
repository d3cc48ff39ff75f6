// The RSO board, drawn from a view. It keeps no state and sends nothing.

import { el, icon, styleSheet } from "../../shared/dom.js";
import { openDialog } from "../../shared/widgets.js";
import { msg, term } from "../../shared/words.js";
import { details } from "./details.js";
import { printOf } from "./spots.js";
import { PHASES, PILES } from "./terms.js";
import { spotButton, stat, supportChip, tile } from "./tiles.js";

/** @typedef {import("./tiles.js").Table} Table */

const ROOMY_ROWS = 5;

await styleSheet("/static/table/rso/board.css");

/**
 * Draw both sides. Without `onSelect`, pressing a card or a pile opens it in a dialog.
 * @param {import("./spots.js").View} view
 * @param {Table["cards"]} cards
 * @param {object} [options]
 * @param {number} [options.near] The seat at the bottom.
 * @param {string[]} [options.names] The players, by seat.
 * @param {Table["onSelect"]} [options.onSelect]
 * @param {Table["marks"]} [options.marks]
 */
export function board(view, cards, { near = view.seat ?? 0, names = [], onSelect, marks } = {}) {
  /** @type {Table} */
  const table = { view, cards, marks, onSelect: onSelect ?? ((spot) => open(table, spot)) };
  const far = 1 - near;
  /** @type {(seat: number, place: string, parts: import("../../shared/dom.js").Child[]) => Node} */
  const side = (seat, place, parts) =>
    el("section", { class: `side ${place}`, "aria-label": seatName(seat) }, parts);
  const shows = view.players[far].hand.some(Boolean);
  return el(
    "div",
    { class: rowsOnPhone(view) > ROOMY_ROWS ? "board crowded" : "board" },
    side(far, "far", [
      shows && hand(table, far),
      player(table, far, names[far]),
      field(table, far),
    ]),
    middle(table),
    side(near, "near", [field(table, near), player(table, near, names[near]), hand(table, near)]),
  );
}

/**
 * About how many rows of four cards a view takes. A line of supports is half a row.
 * @param {import("./spots.js").View} view
 */
function rowsOnPhone({ players }) {
  const rows = players.flatMap(({ spells, hand, supports }) => [
    Math.ceil(spells.length / 4),
    Math.ceil(hand.filter(Boolean).length / 4),
    supports.length > 0 ? 0.5 : 0,
    spells.some((spell) => spell.supports.length > 0) ? 0.5 : 0,
  ]);
  return rows.reduce((sum, count) => sum + count);
}

/** @type {(table: Table, spot: import("./spots.js").Spot) => void} */
function open(table, spot) {
  const { title, parts } = details(table, spot);
  openDialog(title, parts);
}

/** @param {number} seat */
function seatName(seat) {
  return term("heading", "Seat {seat}", { seat: "AB"[seat] });
}

/** @type {(table: Table, seat: number, name?: string) => HTMLElement} */
function player(table, seat, name) {
  const { view } = table;
  const side = view.players[seat];
  const piles = /** @type {const} */ (["hand", "deck", "discard"]).map((zone) =>
    spotButton(table, { zone, seat }, "pile", PILES[zone], el("b", {}, side[zone].length)),
  );
  const supports = side.supports.map(({ card, copy }) =>
    supportChip(table, { zone: "play", seat, card, copy }),
  );
  return el(
    "div",
    { class: view.attacker === seat ? "player attacker" : "player" },
    leader(table, seat, name),
    el("div", { class: "piles" }, piles),
    supports.length > 0 && el("div", { class: "leader-supports" }, supports),
  );
}

/** @type {(table: Table, seat: number, name?: string) => HTMLElement} */
function leader(table, seat, name) {
  const { leader: id, hp, sp, ev, bv } = table.view.players[seat];
  const card = id === null ? undefined : printOf(table.cards, id);
  const title = el(
    "span",
    { class: "leader-title" },
    el("span", { class: "seat-letter" }, "AB"[seat]),
    el("b", {}, card?.name ?? msg("Face down")),
    name && el("span", { class: "player-name" }, name),
  );
  if (!card) return el("div", { class: "leader character" }, title);
  const printed = Object.fromEntries(card.numbers.map(({ key, value }) => [key, value]));
  const bar = el("span", { class: hp * 3 > printed.hp ? "bar good" : "bar error" });
  bar.style.setProperty("--share", `${hp / printed.hp}`);
  const spot = /** @type {const} */ ({ zone: "leader", seat, card: card.id });
  const change = table.marks?.(spot).hpChange ?? 0;
  const changeClass = change > 0 ? "hp-change good" : "hp-change error";
  const badge = change !== 0 && el("span", { class: changeClass }, change > 0 && "+", change);
  const numbers = el(
    "span",
    { class: "leader-numbers" },
    el("span", { class: "stat main hp" }, term("stat", "HP"), el("b", {}, hp), badge),
    el("span", { class: "stat main sp" }, term("stat", "SP"), el("b", {}, sp)),
    stat(term("stat", "EV"), ev, printed.ev),
    stat(term("stat", "BV"), bv, printed.bv),
  );
  return spotButton(table, spot, "leader character", title, numbers, bar);
}

/** @type {(table: Table, seat: number) => HTMLElement} */
function field(table, seat) {
  const spells = table.view.players[seat].spells.map(({ card, copy, supports }) =>
    el(
      "div",
      { class: "stacked" },
      tile(table, { zone: "play", seat, card, copy }),
      supports.map(({ card, copy }) => supportChip(table, { zone: "play", seat, card, copy })),
    ),
  );
  const empty = el("p", { class: "no-tiles" }, msg("No spells in play"));
  return row({ class: "tiles field-tiles" }, spells.length ? spells : [empty]);
}

/** @type {(table: Table, seat: number) => HTMLElement | false} */
function hand(table, seat) {
  const tiles = table.view.players[seat].hand.flatMap((card, index) =>
    card === null ? [] : tile(table, { zone: "hand", seat, card, index }),
  );
  const settings = { class: "tiles hand-tiles", role: "group", "aria-label": PILES.hand };
  return tiles.length > 0 && row(settings, tiles);
}

/** @type {(settings: Record<string, string>, tiles: HTMLElement[]) => HTMLElement} */
function row(settings, tiles) {
  const element = el("div", settings, tiles);
  element.style.setProperty("--count", `${tiles.length}`);
  return element;
}

/** @type {(table: Table) => HTMLElement} */
function middle(table) {
  const { turn, phase, attacker, seat, scene } = table.view;
  const phases = Object.entries(PHASES).map(([key, label]) =>
    el("li", { "aria-current": key === phase && "step" }, label),
  );
  let whose = msg("Opening hands");
  if (attacker !== null) {
    whose = msg("Turn {turn}: {seat}", { turn, seat: "AB"[attacker] });
    if (seat !== null) whose = msg("Turn {turn}: theirs", { turn });
    if (seat === attacker) whose = msg("Turn {turn}: yours", { turn });
  }
  return el(
    "div",
    { class: attacker !== null && attacker === seat ? "middle own" : "middle" },
    el("b", { class: "turn" }, whose),
    turn > 0 && el("ol", { class: "phases plain" }, phases),
    scene &&
      el(
        "div",
        { class: "scene" },
        icon("globe"),
        supportChip(table, { zone: "scene", card: scene }),
      ),
  );
}
