// The players: each at a glance, their courses, and the final scores.

import { el, icon } from "../../shared/dom.js";
import { openDialog } from "../../shared/widgets.js";
import { msg, plural, term } from "../../shared/words.js";
import { cardFace, cardGrid, starredName } from "../cards.js";
import { scoreTable } from "../results.js";
import { departmentOf, faceOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @type {(scene: Scene, seat: number) => string} */
export const seatName = (scene, seat) =>
  msg("Seat {seat} ({department})", { seat, department: departmentOf(scene, seat) });

/** @type {(scene: Scene, seat: number) => import("../results.js").Score} */
function scoreOf(scene, seat) {
  const { fields } = scene.scores?.[seat] ?? {};
  const name = [departmentOf(scene, seat), scene.names?.[seat]].filter(Boolean).join("\n");
  return { ...fields, name, won: scene.view.to_act === null && fields.rank === 1 };
}

/** @param {Scene} scene */
export function seatStrip(scene) {
  const settings = { class: "rk-seats", role: "group", "aria-label": msg("The players") };
  return el(
    "div",
    settings,
    scene.view.players.map((_, seat) => seatButton(scene, seat)),
  );
}

/** @type {(scene: Scene, seat: number) => HTMLElement} */
function seatButton(scene, seat) {
  const { view } = scene;
  const player = view.players[seat];
  const settings = {
    class: "rk-seat",
    "data-key": `seat ${seat}`,
    "data-own": seat === view.seat,
    "aria-current": seat === view.to_act && "true",
    "aria-haspopup": "dialog",
    onclick: () => showSeat(scene, seat),
  };
  const hand = el(
    "small",
    { class: "rk-hand-size" },
    icon("cards"),
    el("span", { class: "visually-hidden" }, msg("Cards in hand")),
    player.hand_size,
  );
  const passed = player.passed.map(({ course }) => faceOf(scene, course));
  return el(
    "button",
    settings,
    el("b", {}, departmentOf(scene, seat)),
    el("small", {}, el("span", { class: "rk-seat-number" }, seat), " ", scene.names?.[seat]),
    el(
      "span",
      { class: "rk-figures" },
      scene.scores &&
        el("b", {}, term("Rakutan score", "{score} pt", { score: scoreOf(scene, seat).total })),
      hand,
    ),
    el(
      "span",
      { class: "rk-passed" },
      passed.map((card) => el("span", { class: `rk-${card.kind}` }, el("span", {}, card.name))),
    ),
    view.conceded.includes(seat) &&
      el("small", { class: "rk-mark error" }, term("board", "conceded")),
    player.held.map((id) => el("small", { class: "rk-mark warning" }, faceOf(scene, id).name)),
  );
}

/**
 * A seat's passed and failed courses, and those that carry its chip.
 * @type {(scene: Scene, seat: number) => HTMLElement}
 */
function transcript(scene, seat) {
  const { players } = scene.view;
  /** @type {(id: string, notes?: string[]) => HTMLElement} */
  const pill = (id, notes = []) => {
    const card = faceOf(scene, id);
    return el(
      "span",
      { class: `rk-pill rk-${card.kind}` },
      el("b", {}, starredName(card)),
      el("small", {}, [card.title, ...notes].join(" · ")),
    );
  };
  const passed = players[seat].passed.map(({ course, retaken }) =>
    pill(course, [
      plural("{count} credit", "{count} credits", faceOf(scene, course).credits ?? 0),
      ...(retaken ? [term("Rakutan mark", "By Retake")] : []),
    ]),
  );
  const helped = players
    .flatMap((other) => other.passed)
    .filter(({ chips }) => chips.includes(seat));
  /** @type {[string, HTMLElement[]][]} */
  const groups = [
    [term("Rakutan mark", "Passed"), passed],
    [term("Rakutan mark", "Chip"), helped.map(({ course }) => pill(course))],
    [term("Rakutan mark", "Failed"), players[seat].failed.map((id) => pill(id))],
  ];
  const rows = groups
    .filter(([, pills]) => pills.length > 0)
    .flatMap(([title, pills]) => [el("dt", {}, title), el("dd", {}, pills)]);
  return rows.length
    ? el("dl", { class: "rk-transcript" }, rows)
    : el("p", { class: "muted" }, msg("No course yet."));
}

/** @type {(scene: Scene, seat: number) => void} */
function showSeat(scene, seat) {
  const { department, held } = scene.view.players[seat];
  const own = [...scene.faces.values()].filter((card) => card.departments.includes(department));
  openDialog(
    seatName(scene, seat),
    scene.scores && scoreTable([scoreOf(scene, seat)]),
    transcript(scene, seat),
    cardGrid(held.map((id) => cardFace(faceOf(scene, id)))),
    el("h3", {}, msg("This department's own courses count for its specialist bonus")),
    cardGrid(own.map((card) => cardFace(card))),
  );
}

/**
 * The itemised scores, with the courses behind each.
 * @param {Scene} scene
 */
export function finalScores(scene) {
  const seats = scene.view.players.map((_, seat) => seat);
  const scores = seats.map((seat) => scoreOf(scene, seat));
  const transcripts = seats
    .toSorted((a, b) => scores[a].rank - scores[b].rank)
    .flatMap((seat) => [el("h3", {}, seatName(scene, seat)), transcript(scene, seat)]);
  return el(
    "section",
    { class: "panel stack tight" },
    el("h2", {}, msg("The scores")),
    scoreTable(scores),
    transcripts,
  );
}
