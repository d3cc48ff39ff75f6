// Settling an attempt: the course is tapped, and then each card that was put down.

import { el, icon } from "../shared/dom.js";
import { msg } from "../shared/words.js";
import { cardFace, cardGrid, starredName } from "./cards.js";
import { meters, verdict } from "./results.js";
import { ask, courseGrids, missingNotice, updateWithUndo } from "./tab.js";

/**
 * @typedef {import("./tab.js").Context} Context
 * @typedef {import("./cards.js").Face} Face
 */

/** @type {import("./tab.js").Tab} */
export async function attemptTab(context) {
  const { set, state, find, ofType } = context;
  const course = find(state.course);
  if (course?.type !== "course") return courseChoice(context);
  const played = state.played.filter(find);
  const { answer, refusal } = await ask("attempt", { course: course.id, played });
  const next = () =>
    updateWithUndo(context, { course: null, played: [] }, msg("The cards are cleared."));
  const change = { class: "quiet rk-course-name", "data-key": "course", "data-start": true };
  const result = el(
    "div",
    { class: "panel stack tight rk-sticky" },
    el(
      "div",
      { class: "row spread" },
      el(
        "button",
        { ...change, onclick: () => context.update({ course: null }) },
        icon("left"),
        starredName(course),
      ),
      el("button", { "data-key": "next", onclick: next }, msg("Next attempt")),
    ),
    refusal ?? meters(answer, course, set.options.pass_mark),
    answer && played.length > 0
      ? verdict(answer)
      : el(
          "p",
          { class: "rk-verdict muted" },
          msg("Tap every card that was put down, the helpers' too."),
        ),
  );
  const efforts = ofType("effort").map((card) => counter(context, card));
  return [result, missingNotice(context, state.played), cardGrid(efforts)];
}

/** @param {Context} context */
function courseChoice(context) {
  const draw = (/** @type {Face} */ card) => {
    const onclick = () => {
      context.update({ course: card.id });
      scrollTo(0, 0);
    };
    return cardFace(card, { onclick, "data-key": card.id });
  };
  const title = el("h2", { tabindex: -1, "data-start": true }, msg("Which course is attempted?"));
  return [title, ...courseGrids(context, draw)];
}

/**
 * An effort card that counts its taps, with a button that takes one back.
 * @param {Context} context
 * @param {Face} card
 */
function counter({ state, update }, card) {
  const count = state.played.filter((id) => id === card.id).length;
  const add = () => update(({ played }) => ({ played: [...played, card.id] }));
  const remove = () =>
    update(({ played }) => ({
      played: played.filter((_, index) => index !== played.lastIndexOf(card.id)),
    }));
  const less = {
    class: "icon-only rk-less",
    "aria-label": msg("Take back one {card}", { card: card.name }),
    "data-key": `less ${card.id}`,
    onclick: remove,
  };
  return el(
    "div",
    { class: "rk-counter" },
    cardFace(
      card,
      { onclick: add, "data-key": card.id, "data-chosen": count > 0 },
      count > 0 && el("span", { class: "rk-count" }, `×${count}`),
    ),
    count > 0 && el("button", less, icon("minus")),
  );
}
