// The log, and the lines of it that a player should not miss.

import { el } from "../../shared/dom.js";
import { keyOf } from "./spots.js";

/**
 * @typedef {import("../connection.js").GameEvent} GameEvent
 * @typedef {import("./spots.js").Spot} Spot
 */

const MOVES = [
  "Attacked",
  "EventUsed",
  "HandReturned",
  "Intercepted",
  "SpecialUsed",
  "SpellActivated",
  "SpellPlaced",
  "SupportPlayed",
];
const RESULTS = ["Damaged", "GameLost", "Healed", "LeaderChanged"];
const MOST_NEWS = 3;
const ROUTINE = ["DeckShuffled", "HandDealt", "LeaderShown", "SpChanged", "SpPaid", "TurnStarted"];

/**
 * A line for each event. One that names a card opens it.
 * @param {GameEvent[]} events
 * @param {number | null} seat The reader's.
 * @param {(spot: Spot) => void} onSelect
 */
export function logLines(events, seat, onSelect) {
  return events.map(({ line, fields }) => {
    const card = fields.card ?? fields.cause;
    const onclick = () => onSelect({ zone: "text", card });
    const classes = [
      fields.type === "TurnStarted" && "turn-line",
      MOVES.includes(fields.type) && "move-line",
      fields.seat === (seat ?? 0) ? "near-line" : "far-line",
    ];
    const text = card ? el("button", { class: "name-button", onclick }, line) : line;
    return el("li", { class: classes.filter(Boolean).join(" ") }, text);
  });
}

/**
 * The events that are news to a seat: all but the routine and their own moves.
 * @param {GameEvent[]} events
 * @param {number | null} seat
 */
export function news(events, seat) {
  return events.filter(({ fields: { type, ...fields } }) => {
    const isUnseenDraw = fields.origin === "deck" && fields.to === "hand" && !fields.card;
    if (ROUTINE.includes(type) || isUnseenDraw || fields.origin === "played") return false;
    return fields.seat !== seat || !MOVES.includes(type);
  });
}

/**
 * Of more news than a phone has room for, the moves and what they did to HP.
 * @param {GameEvent[]} events
 */
export function headlines(events) {
  if (events.length <= MOST_NEWS) return events;
  const kept = events.filter(({ fields: { type } }, index) => {
    if (type === "Struck") return events[index + 1]?.fields.type !== "Damaged";
    return MOVES.includes(type) || RESULTS.includes(type);
  });
  return kept.length > 0 ? kept : events;
}

/**
 * What some events did to a seat's HP by damage and healing.
 * @param {GameEvent[]} events
 * @param {number} [seat]
 */
export function hpChange(events, seat) {
  /** @type {Record<string, number>} */
  const signs = { Damaged: -1, Healed: 1 };
  return events
    .filter(({ fields }) => fields.seat === seat && fields.type in signs)
    .reduce((sum, { fields }) => sum + signs[fields.type] * fields.amount, 0);
}

/**
 * The keys of the spots that some events have changed.
 * @param {GameEvent[]} events
 */
export function touched(events) {
  /** @type {Spot[]} */
  const spots = events.map(({ fields: { type, seat, card, copy, to } }) => {
    if (type === "ScenePlaced") return { zone: "scene", card };
    if (type === "CardMoved") return to === "hand" ? { zone: to, seat, card } : { zone: "text" };
    return { zone: "play", seat, card, copy };
  });
  return new Set(spots.map(keyOf));
}
