// Choosing departments, and the sheet by which to sort the real cards.

import { api } from "../shared/api.js";
import { el, icon } from "../shared/dom.js";
import { msg, plural, term } from "../shared/words.js";
import { star, starredName } from "./cards.js";
import { newSeed, rules } from "./stored.js";
import { ask, departmentChips, missingNotice, playing } from "./tab.js";

/**
 * @typedef {import("./tab.js").Context} Context
 * @typedef {{course: string, copies: number, role: string}} Row
 * @typedef {{title: string, size: number, rows: Row[]}} Pile
 */

/** @type {import("./tab.js").Tab} */
export async function setupTab(context) {
  const { set, state } = context;
  const players = playing(context).map((card) => card.id);
  const choosing = el(
    "div",
    { class: "panel rk-choosing no-print" },
    departmentChips(context),
    randomButtons(context),
  );
  const top = [choosing, missingNotice(context, state.departments)];
  if (!set.players.includes(players.length)) {
    const range = { least: set.players[0], most: Math.max(...set.players) };
    const hint = msg("Choose {least} to {most} departments to see where each card goes.", range);
    return [...top, el("div", { class: "empty" }, icon("cards"), el("p", {}, hint))];
  }
  const specialists = state.specialists.filter((id) => isOwnSpecialist(context, id));
  const { answer, refusal } = await ask("setup", { players, specialists, seed: state.seed });
  if (refusal) return [...top, refusal];
  /** @type {string[]} */
  const steps = answer.steps;
  const piles = [answer.first_term, answer.second_term, answer.unused];
  return [
    ...top,
    el(
      "div",
      { class: "columns" },
      piles.map((pile) => pile.size > 0 && pilePanel(context, pile, pile === answer.second_term)),
    ),
    el(
      "section",
      { class: "panel stack tight" },
      el("h2", {}, msg("Then deal")),
      el(
        "ol",
        { class: "rk-steps" },
        steps.map((step) => el("li", {}, step)),
      ),
    ),
  ];
}

/** @type {(context: Context, id: string) => boolean} */
function isOwnSpecialist({ find, state }, id) {
  const card = find(id);
  return card?.kind === "specialist" && state.departments.includes(card.departments[0]);
}

/** @param {Context} context */
function randomButtons({ set, update }) {
  /** @param {number} players */
  const deal = async (players) => {
    const seed = newSeed();
    const { departments } = await api("/api/rakutan/setup", { ...rules.read(), players, seed });
    update({ departments, seed, specialists: [] });
  };
  const buttons = set.players.map((count) =>
    el(
      "button",
      { "data-key": `random ${count}`, onclick: () => deal(count) },
      plural("{count} player", "{count} players", count),
    ),
  );
  const legend = el("legend", {}, msg("Or deal them at random"));
  return el("fieldset", {}, legend, el("div", { class: "row" }, buttons));
}

/** @type {(context: Context, pile: Pile, canSwap: boolean) => HTMLElement} */
function pilePanel(context, pile, canSwap) {
  const rows = pile.rows.map(({ course, copies, role }) => {
    const card = context.find(course);
    if (!card) return null;
    const onclick = () =>
      context.update(({ specialists }) => {
        const others = specialists.filter(
          (id) => context.find(id)?.departments[0] !== card.departments[0],
        );
        return { specialists: [...others, course] };
      });
    const swap = { class: "quiet no-print", "data-key": `swap ${card.departments[0]}`, onclick };
    return el(
      "li",
      { class: `rk-${card.kind}`, "data-card": course },
      el("span", { class: "badge" }, `×${copies}`),
      el(
        "span",
        { class: "grow" },
        el("b", {}, starredName(card)),
        el("small", {}, role, star(card, "departments")),
      ),
      canSwap &&
        isOwnSpecialist(context, course) &&
        el("button", swap, term("Rakutan button", "To first term")),
    );
  });
  const size = el("span", { class: "muted" }, plural("{count} card", "{count} cards", pile.size));
  return el(
    "section",
    { class: "panel stack tight", "aria-label": pile.title },
    el("div", { class: "row spread" }, el("h2", {}, pile.title), size),
    el("ul", { class: "plain rk-pile" }, rows),
  );
}
