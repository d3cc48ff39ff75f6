// Rakutan's board, as a function of a scene. Without controls it is read-only, as for a replay.

import { el } from "../../shared/dom.js";
import { openDialog } from "../../shared/widgets.js";
import { msg, plural, term } from "../../shared/words.js";
import { cardFace, cardGrid } from "../cards.js";
import { attemptUnderWay, highlight, isHighlight } from "./happenings.js";
import { departmentOf, faceOf, inSetOrder } from "./scene.js";
import { finalScores, seatStrip } from "./seats.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {"course" | "effort" | "hand"} Zone
 * @typedef {Record<string, import("../../shared/dom.js").Setting>} Settings
 * @typedef {object} Controls What a player adds to the board.
 * @property {(zone: Zone, index: number, id: string) => Settings | undefined} card Makes a card a button.
 * @property {HTMLElement} prompt
 */

const RECENT_LINES = 8;

/** @type {(scene: Scene, controls?: Controls) => HTMLElement} */
export function board(scene, controls) {
  const isOver = scene.view.to_act === null;
  const hasOurs = [...scene.faces.values()].some((card) => card.ours.length > 0);
  const note =
    hasOurs && el("small", {}, msg("* Invented by cardkit: the makers have not published it."));
  const middle =
    isOver && scene.scores ? [finalScores(scene)] : [seatStrip(scene), ...zones(scene, controls)];
  return el(
    "div",
    { class: "rk-board" },
    el("div", { class: "rk-zones rk-small" }, middle, note),
    !isOver && dock(scene, controls),
    log(scene),
  );
}

/** @type {(scene: Scene, controls?: Controls) => (HTMLElement | false)[]} */
function zones(scene, controls) {
  const { view } = scene;
  const me = view.seat === null ? undefined : view.players[view.seat];
  /** @type {(zone: Zone, ids: string[]) => HTMLElement[]} */
  const cards = (zone, ids) =>
    ids.map((id, index) => {
      const face = faceOf(scene, id);
      const isPassed = me?.passed.some(({ course }) => course === id);
      const isOwn = me && face.departments.includes(me.department);
      const tag = isPassed
        ? term("Rakutan mark", "Passed")
        : isOwn && term("Rakutan mark", "Yours");
      const settings = controls?.card(zone, index, id) ?? readable(face, `${zone} ${index}`);
      return cardFace(face, settings, tag && el("span", { class: "rk-tag" }, tag));
    });
  const down = view.face_down.map((id) =>
    cardFace(
      faceOf(scene, id),
      { "data-down": true },
      el("span", { class: "rk-tag" }, msg("Face down")),
    ),
  );
  const season = view.term === 1 ? msg("First term") : msg("Second term");
  const inDeck = (/** @type {number} */ count) => msg("{count} in the deck", { count });
  return [
    zone(
      "course",
      msg("Course market"),
      `${season} · ${inDeck(view.course_deck.length)}`,
      cards("course", view.course_market),
    ),
    zone(
      "effort",
      msg("Effort market"),
      inDeck(view.effort_deck_size),
      cards("effort", view.effort_market),
    ),
    me !== undefined &&
      zone(
        "hand",
        term("Rakutan zone", "Your hand"),
        plural("{count} card", "{count} cards", view.hand.length),
        [...cards("hand", inSetOrder(scene, view.hand)), ...down],
      ),
  ];
}

/**
 * A phone cuts a card's text short, so a tap opens the card.
 * @type {(face: import("../cards.js").Face, key: string) => Settings}
 */
function readable(face, key) {
  const onclick = () => openDialog(face.name, el("div", { class: "rk-fired" }, cardFace(face)));
  return face.effects.length ? { onclick, "data-key": key, "aria-haspopup": "dialog" } : {};
}

/** @type {(name: Zone, title: string, facts: string, cards: HTMLElement[]) => HTMLElement} */
function zone(name, title, facts, cards) {
  return el(
    "section",
    { class: "rk-zone", "data-zone": name, "aria-label": title },
    el("div", { class: "row spread" }, el("h2", {}, title), el("small", {}, facts)),
    cards.length ? cardGrid(cards) : el("p", { class: "rk-none muted" }, msg("No cards")),
  );
}

/**
 * What is going on, and the prompt. On a phone it stays at the bottom of the screen.
 * @type {(scene: Scene, controls?: Controls) => HTMLElement}
 */
function dock(scene, controls) {
  const { view, events } = scene;
  const cause = view.prompt?.card;
  const fired = events.findLastIndex(
    ({ fields }) => fields.type === "EventCardFired" && fields.card === cause,
  );
  const latest = fired < 0 ? events.findLastIndex(isHighlight) : fired;
  const going = view.course
    ? attemptUnderWay(scene, view.course)
    : latest >= 0 && highlight(scene, latest, !controls || fired >= 0);
  const waiting = el(
    "p",
    { class: "rk-prompt", tabindex: -1, "data-start": true },
    el(
      "b",
      {},
      msg("Waiting for {player}", { player: departmentOf(scene, view.to_act ?? view.turn) }),
    ),
    el("small", {}, events.at(-1)?.line),
  );
  const settings = { class: "panel rk-dock", "aria-label": msg("What is going on") };
  return el("section", settings, going, controls?.prompt ?? waiting);
}

/** @param {Scene} scene */
function log({ events }) {
  /** @param {typeof events} shown */
  const list = (shown) =>
    el(
      "ol",
      { class: "plain rk-log" },
      shown
        .toReversed()
        .map((event) => el("li", { "data-highlight": isHighlight(event) }, event.line)),
    );
  const title = msg("Log, newest first");
  const onclick = () => openDialog(title, el("div", { tabindex: 0 }, list(events)));
  return el(
    "section",
    { class: "panel rk-log-panel", "aria-label": title },
    el(
      "div",
      { class: "row spread" },
      el("h2", {}, title),
      events.length > RECENT_LINES &&
        el("button", { class: "quiet", "data-key": "log", onclick }, msg("Show the whole log")),
    ),
    events.length
      ? list(events.slice(-RECENT_LINES))
      : el("p", { class: "muted" }, msg("Nothing has happened yet.")),
  );
}
