// The prompt: what is asked and why, and the answers that are not cards on the board.

import { el, icon, iconButton } from "../../shared/dom.js";
import { msg } from "../../shared/words.js";
import { outcome } from "./forecasts.js";
import { printOf, spotOf } from "./spots.js";
import { tile } from "./tiles.js";

/**
 * @typedef {import("../connection.js").Action} Action
 * @typedef {import("./tiles.js").Table} Table
 * @typedef {import("./draft.js").Draft} Draft
 */

// The prompt of these kinds is about a battle, and not about its card's text.
const OF_BATTLE = ["intercept", "dodge"];

/**
 * The card to press for an action. An order of effects has buttons, as its cards may be gone.
 * @type {(action: {fields: any}, view: Table["view"]) => import("./spots.js").Spot | undefined}
 */
export function placeOf({ fields }, view) {
  return fields.verb === "resolve" ? undefined : spotOf(fields, view);
}

/**
 * @param {Action} action
 * @param {(action: Action) => unknown} take
 * @param {string} [classes]
 */
export function actionButton(action, take, classes) {
  // The second click of a double click would answer the next prompt.
  const onclick = (/** @type {Event} */ event) => Object(event).detail < 2 && take(action);
  const { text, label } = action;
  return el("button", { class: classes, "data-action": text, "data-key": text, onclick }, label);
}

/**
 * @param {Table} table
 * @param {Draft} draft
 * @param {object} handlers
 * @param {(action: Action) => unknown} handlers.take
 * @param {() => unknown} handlers.back
 * @param {(() => unknown) | false} handlers.hint
 * @param {(() => unknown) | false} handlers.autoPass It offers to pass empty windows.
 */
export function promptParts(table, { step, taken }, { take, back, hint, autoPass }) {
  const { view, prompt, actions, forecasts } = step;
  if (!prompt) return [];
  const { kind, card } = prompt.fields;
  const spots = actions.flatMap((action) => placeOf(action, view) ?? []);
  const offBoard = spots.filter(
    ({ zone, seat }) =>
      !["leader", "play", "scene", "hand"].includes(zone) ||
      (zone === "hand" && seat !== view.seat),
  );
  const buttons = actions
    .filter((action) => !placeOf(action, view))
    .map((action) => actionButton(action, take, actions.length === 1 ? "primary" : undefined));
  // An intercept's forecasts are on the spells, so the prompt has the one for declining.
  const forecast = forecasts.find(({ intercept }) => kind !== "intercept" || !intercept);
  const read = () => table.onSelect({ zone: "text", card });
  const cause = card && !OF_BATTLE.includes(kind) && printOf(table.cards, card).text;
  const backButton = el("button", { id: "back", onclick: back }, icon("left"), msg("Back"));
  return [
    el(
      "div",
      { class: "question" },
      el("h2", { tabindex: -1 }, prompt.label),
      card && iconButton("info", msg("Read the card"), read),
    ),
    cause && el("p", { class: cause.includes("\n") ? "cause lines" : "cause" }, cause),
    taken.length > 0 && el("small", {}, soFar(taken)),
    forecast && ["window", ...OF_BATTLE].includes(kind) && battleLine(table, forecast, kind),
    offBoard.length > 0 &&
      el(
        "div",
        { class: "tiles" },
        offBoard.map((spot) => tile(table, spot)),
      ),
    el(
      "div",
      { class: "answers" },
      taken.length > 0 && backButton,
      hint && actions.length > 1 && taken.length === 0 && hintButton(hint),
      autoPass && kind === "window" && actions.length === 1 && autoPassButton(autoPass),
      el("small", { class: "guide" }, guide(kind, spots.length, actions.length)),
      buttons,
    ),
  ];
}

/** @param {Action[]} taken */
function soFar(taken) {
  return msg("Not played yet: {steps}", { steps: taken.map(({ label }) => label).join(" › ") });
}

/** @type {(table: Table, forecast: import("./draft.js").Forecast, kind: string) => HTMLElement} */
function battleLine(table, forecast, kind) {
  const title = kind === "intercept" ? msg("With no intercept") : msg("As it stands");
  return el("p", { class: "standing" }, title, " ", outcome(table, forecast, kind === "dodge"));
}

/** @param {() => unknown} onclick */
function hintButton(onclick) {
  return el("button", { class: "quiet", id: "hint", onclick }, icon("spark"), msg("Hint"));
}

/** @param {() => unknown} onclick */
function autoPassButton(onclick) {
  return el("button", { class: "quiet", onclick }, msg("Auto-pass…"));
}

/** @type {(kind: string, cards: number, actions: number) => string} */
function guide(kind, cards, actions) {
  if (cards > 0) return msg("Press a lit card.");
  return actions === 1 && kind !== "mulligan" ? msg("You can do nothing else.") : "";
}
