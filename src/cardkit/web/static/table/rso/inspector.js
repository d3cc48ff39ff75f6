// The card or pile that a player has pressed: its text, what they can do with it, and why not.

import { el, icon, iconButton } from "../../shared/dom.js";
import { msg } from "../../shared/words.js";
import { details } from "./details.js";
import { battlesOf } from "./forecasts.js";
import { actionButton, placeOf } from "./prompt.js";
import { keyOf } from "./spots.js";

/**
 * @param {import("./tiles.js").Table} table
 * @param {import("./draft.js").Step} step
 * @param {import("./spots.js").Spot} spot
 * @param {(action: import("../connection.js").Action) => unknown} take
 * @param {() => void} close
 */
export function inspectorParts(table, step, spot, take, close) {
  const { title, parts } = details(table, spot);
  /** @param {{fields: any}} action */
  const isHere = (action) => keyOf(placeOf(action, step.view) ?? { zone: "scene" }) === keyOf(spot);
  const buttons = step.actions
    .filter(isHere)
    .map((action) => actionButton(action, take, "primary"));
  // Beside something that can be done, it is no news that the card's other uses must wait.
  const refusals = step.refusals
    .filter(isHere)
    .filter(({ rule }) => buttons.length === 0 || !["timing", "must-choose"].includes(rule));
  const reasons = refusals.map(({ label, reason }) =>
    refusal(msg("{action}: {reason}", { action: label, reason })),
  );
  const { seat, to_act } = step.view;
  const isOwn = spot.card && spot.seat === seat && ["hand", "play"].includes(spot.zone);
  const waits = isOwn && to_act !== null && !step.prompt;
  return [
    iconButton("close", msg("Close"), close),
    el(
      "div",
      { class: "inspected", tabindex: 0, role: "group", "aria-label": title },
      !spot.card && el("h2", {}, title),
      parts,
      battlesOf(table, step.forecasts, spot),
      reasons,
      waits && refusal(msg("It is the opponent's move.")),
    ),
    buttons.length > 0 && el("div", { class: "uses" }, buttons),
  ];
}

/** @param {string} text */
function refusal(text) {
  return el("p", { class: "notice warning" }, icon("alert"), el("span", {}, text));
}
