// What a battle would do, as the server has worked it out.

import { el } from "../../shared/dom.js";
import { msg } from "../../shared/words.js";
import { printOf } from "./spots.js";
import { shortName } from "./tiles.js";

/**
 * @typedef {import("./draft.js").Forecast} Forecast
 * @typedef {import("./draft.js").Striker} Striker
 * @typedef {import("./tiles.js").Table} Table
 */

/** @param {import("./draft.js").Strike} strike */
function result({ hit, damage, dodge }) {
  if (!hit) return msg("miss");
  if (dodge === null) return msg("{damage} damage", { damage });
  return msg("{damage} damage, or a dodge for {price} SP", { damage, price: dodge });
}

/** @type {(table: Table, forecast: Forecast) => {own: Striker | null, other: Striker | null}} */
function sides({ view }, { attack, intercept }) {
  if (view.seat === view.attacker) return { own: attack, other: intercept };
  return { own: intercept, other: attack };
}

/**
 * A battle's two strikes on one line.
 * @param {Table} table
 * @param {Forecast} forecast
 * @param {boolean} [isDodging] Only the strike at the viewer is then still open.
 */
export function outcome(table, forecast, isDodging) {
  const { own, other } = sides(table, forecast);
  /** @type {(striker: Striker, tone: string, text: string) => HTMLElement} */
  const badge = ({ strike }, tone, text) =>
    el("span", { class: `strike ${strike.damage > 0 ? tone : "harmless"}` }, text);
  return el(
    "span",
    { class: "strikes" },
    own &&
      !isDodging &&
      badge(own, "good", msg("To them: {result}", { result: result(own.strike) })),
    other && badge(other, "error", msg("To you: {result}", { result: result(other.strike) })),
  );
}

/**
 * The battles of the viewer's spell at a spot. Each opens to its arithmetic.
 * @param {Table} table
 * @param {Forecast[]} forecasts
 * @param {import("./spots.js").Spot} spot
 */
export function battlesOf(table, forecasts, { zone, seat, card, copy }) {
  const rows = forecasts
    .filter((forecast) => {
      const { own } = sides(table, forecast);
      return (
        zone === "play" && seat === table.view.seat && own?.card === card && own?.number === copy
      );
    })
    .map((forecast) => battle(table, forecast));
  const note = el("small", {}, msg("Events, specials and triggers can still change this."));
  return rows.length > 0 && el("div", { class: "forecasts" }, rows, note);
}

/** @type {(table: Table, forecast: Forecast) => HTMLElement} */
function battle(table, forecast) {
  const { other } = sides(table, forecast);
  /** @param {Striker} striker */
  const name = ({ card, number }) =>
    shortName(printOf(table.cards, card)) + (number > 1 ? ` #${number}` : "");
  const title = other ? msg("Against {card}", { card: name(other) }) : msg("With no intercept");
  const sums = [forecast.attack, forecast.intercept].map(
    (striker) =>
      striker && el("p", {}, el("b", {}, name(striker)), " ", striker.strike.steps.join(" ")),
  );
  return el("details", {}, el("summary", {}, title, " ", outcome(table, forecast)), sums);
}
