// What is going on at the table: an attempt under way, revealed cards, and what an event card did.

import { el, icon } from "../../shared/dom.js";
import { openDialog } from "../../shared/widgets.js";
import { msg, plural, term } from "../../shared/words.js";
import { amountRows, cardFace, cardGrid, star, starredName } from "../cards.js";
import { meters } from "../results.js";
import { departmentOf, faceOf } from "./scene.js";
import { seatName } from "./seats.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").GameEvent} GameEvent
 */

const HIGHLIGHTS = ["AttemptSettled", "EventCardFired", "SecondTermBegan"];

/**
 * Whether an event is more than a line of the log.
 * @param {GameEvent} event
 */
export const isHighlight = ({ fields }) => HIGHLIGHTS.includes(fields.type);

/** @type {(scene: Scene, index: number) => number} */
const startOfAttempt = ({ events }, index) =>
  events.slice(0, index).findLastIndex(({ fields }) => fields.type === "Attempted") + 1;

/** @type {(scene: Scene, id: string) => HTMLElement} */
function courseLine(scene, id) {
  const card = faceOf(scene, id);
  const credits =
    plural("{count} credit", "{count} credits", card.credits ?? 0) + star(card, "credits");
  return el(
    "p",
    { class: "rk-course-line" },
    el("b", {}, starredName(card)),
    card.cost && amountRows(card.cost, star(card, "cost")),
    el("small", {}, credits),
  );
}

/**
 * The course being attempted, and each player's part in it.
 * @type {(scene: Scene, course: string) => HTMLElement}
 */
export function attemptUnderWay(scene, course) {
  const { view, events } = scene;
  const since = events.slice(startOfAttempt(scene, events.length)).map(({ fields }) => fields);
  /** @param {number} seat */
  const part = (seat) => {
    if (seat === view.turn) return ["", term("part in an attempt", "attempts")];
    if (view.helpers.includes(seat)) return ["good", term("part in an attempt", "helps")];
    if (view.offers.includes(seat)) return ["warning", term("part in an attempt", "offers help")];
    if (since.some(({ type, helper }) => type === "OfferRefused" && helper === seat)) {
      return ["rk-out", term("part in an attempt", "was turned down")];
    }
    const hasDeclined = since.some(
      (event) => event.type === "DeclinedToHelp" && event.seat === seat,
    );
    return hasDeclined ? ["rk-out", term("part in an attempt", "declines")] : undefined;
  };
  const party = view.players.map((_, offset) => {
    const seat = (view.turn + offset) % view.players.length;
    const [tone, words] = part(seat) ?? [];
    const count = view.players[seat].face_down;
    const label = term("board", "{count} face down", { count });
    const backs = Array.from({ length: count }, () => el("span", { class: "rk-back" }));
    return (
      words &&
      el(
        "li",
        { class: `badge ${tone}` },
        el("span", { class: "rk-seat-number" }, seat),
        `${departmentOf(scene, seat)} ${words}`,
        count > 0 && el("span", { class: "rk-backs", role: "img", "aria-label": label }, backs),
      )
    );
  });
  return el(
    "div",
    { class: "stack tight" },
    courseLine(scene, course),
    el("ul", { class: "plain rk-party" }, party),
  );
}

/** @type {(scene: Scene, index: number) => string} */
function headline(scene, index) {
  const { fields, line } = scene.events[index];
  if (fields.type === "SecondTermBegan") return line;
  const player = departmentOf(scene, fields.seat);
  const card = faceOf(scene, fields.card ?? fields.attempt.course).name;
  if (fields.type === "EventCardFired") return msg("{player} set off {card}", { player, card });
  return fields.attempt.passed
    ? msg("{player} passed {card}", { player, card })
    : msg("{player} failed {card}", { player, card });
}

/** @type {(scene: Scene, index: number) => {seat: number, cards: string[]}[]} */
const revealed = (scene, index) =>
  scene.events
    .slice(startOfAttempt(scene, index), index)
    .flatMap(({ fields }) => (fields.type === "Revealed" ? [fields] : []));

/**
 * The events that a highlight brought about.
 * @type {(scene: Scene, index: number) => GameEvent[]}
 */
function consequences({ events }, index) {
  const { type, card } = events[index].fields;
  const later = events.slice(index + 1);
  /** @param {(fields: any) => boolean} isEnd */
  const until = (isEnd) => {
    const end = later.findIndex(({ fields }) => isEnd(fields));
    return end < 0 ? later : later.slice(0, end);
  };
  if (type === "AttemptSettled") {
    return until((next) => !["ScoreChanged", "Retook", "RetakeSkipped"].includes(next.type));
  }
  if (type !== "EventCardFired") return [];
  return until((next) => next.type === type && next.card === card).filter(
    ({ fields }) =>
      fields.cause === card || (fields.type === "EventCardKept" && fields.card === card),
  );
}

/** @type {(scene: Scene, index: number) => HTMLElement} */
export function consequenceList(scene, index) {
  const items = consequences(scene, index).map(({ line }) => el("li", {}, line));
  return el("ul", { class: "rk-lines" }, items);
}

/**
 * Open a highlight: every revealed card and the result, or an event card and what it did.
 * @type {(scene: Scene, index: number) => HTMLDialogElement}
 */
export function showHighlight(scene, index) {
  const { attempt, card } = scene.events[index].fields;
  const after = consequenceList(scene, index);
  const close = el(
    "button",
    { class: "primary", "data-close": true, autofocus: true },
    msg("Back to the table"),
  );
  if (!attempt) {
    const body = el("div", { class: "rk-fired" }, card && cardFace(faceOf(scene, card)), after);
    return openDialog(headline(scene, index), body, close);
  }
  const hands = revealed(scene, index).map(({ seat, cards }) =>
    el(
      "div",
      { class: "stack tight rk-revealed rk-small" },
      el("h3", {}, seatName(scene, seat)),
      cardGrid(cards.map((id) => cardFace(faceOf(scene, id)))),
    ),
  );
  return openDialog(
    headline(scene, index),
    el(
      "p",
      { class: `rk-verdict ${attempt.passed ? "good" : "error"}` },
      icon(attempt.passed ? "check" : "close"),
      scene.events[index].line,
    ),
    meters(attempt, faceOf(scene, attempt.course), scene.view.options.pass_mark),
    hands,
    after,
    close,
  );
}

/**
 * A highlight in a line, which opens it. With `isFull`, its cards or effects follow.
 * @type {(scene: Scene, index: number, isFull: boolean) => HTMLElement}
 */
export function highlight(scene, index, isFull) {
  const { attempt, card } = scene.events[index].fields;
  const title = headline(scene, index);
  if (!(attempt || card)) return el("p", { class: "rk-headline" }, icon("refresh"), title);
  const [tone, mark] = card
    ? ["rk-event", "spark"]
    : attempt.passed
      ? ["good", "check"]
      : ["error", "close"];
  const settings = {
    class: `quiet rk-headline ${tone}`,
    "data-key": "highlight",
    "aria-haspopup": "dialog",
    onclick: () => showHighlight(scene, index),
  };
  const button = el(
    "button",
    settings,
    icon(mark),
    el("span", { class: "grow" }, title),
    icon("right"),
  );
  if (!isFull) return button;
  const details = card
    ? effectList(faceOf(scene, card))
    : cardGrid(attempt.cards.map((/** @type {string} */ id) => cardFace(faceOf(scene, id))));
  return el("div", { class: "rk-small rk-latest" }, button, details);
}

/** @param {import("../cards.js").Face} card */
export function effectList(card) {
  const items = card.effects.map((effect) =>
    el("li", { class: "rk-effect" }, effect, star(card, "effects")),
  );
  return el("ul", { class: "rk-lines" }, items);
}
