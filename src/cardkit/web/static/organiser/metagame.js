// Charts of what the entries play.

import { cardButton, loadCards } from "../shared/cards.js";
import { lineupText } from "../shared/decks.js";
import { el } from "../shared/dom.js";
import { msg, percent, plural, term } from "../shared/words.js";

/**
 * @typedef {{cards: string[], decks: number, share: number, copies: number}} Share
 * @typedef {{decks: number, leaders: Share[], lineups: Share[], cards: Share[]}} Metagame
 */

const MOST_BARS = 20;
const cards = await loadCards();

/**
 * @param {string} title
 * @param {Share[]} shares
 * @param {(share: Share) => import("../shared/dom.js").Child[]} label
 */
function chart(title, shares, label) {
  const items = shares.map((share) => {
    const bar = el("span", { class: "bar" });
    bar.style.setProperty("--share", `${share.share}`);
    const figures = [el("b", {}, percent(share.share)), el("small", {}, ` (${share.decks})`)];
    return el(
      "li",
      {},
      el("span", {}, label(share)),
      el("span", { class: "number" }, figures),
      bar,
    );
  });
  return el("section", {}, el("h3", {}, title), el("ul", { class: "shares plain" }, items));
}

/** @param {Metagame} metagame */
export function metagameView({ decks, leaders, lineups, cards: played }) {
  const counted = plural(
    "{count} deck counts, legal or not. A deck that a player sent twice counts once.",
    "{count} decks count, legal or not. A deck that a player sent twice counts once.",
    decks,
  );
  const charts = [
    el(
      "div",
      { class: "stack" },
      chart(term("chart", "Leaders"), leaders, (share) => [cardButton(share.cards[0], cards)]),
      chart(term("chart", "Most played lineups"), lineups.slice(0, MOST_BARS), (share) => [
        lineupText({ name: "", characters: share.cards, cards: {} }, cards),
      ]),
    ),
    chart(term("chart", "Most played cards"), played.slice(0, MOST_BARS), (share) => [
      cardButton(share.cards[0], cards),
      el(
        "small",
        {},
        msg("×{copies} on average", { copies: (share.copies / share.decks).toFixed(1) }),
      ),
    ]),
  ];
  return [el("small", {}, counted), decks > 0 && el("div", { class: "columns" }, charts)];
}
