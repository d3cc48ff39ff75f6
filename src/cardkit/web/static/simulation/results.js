// Showing what simulating and tuning found.

import { cardButton } from "../shared/cards.js";
import { deckLink } from "../shared/decks.js";
import { el, icon } from "../shared/dom.js";
import { lang, msg, percent, plural, term } from "../shared/words.js";
import { intervalChart, intervalText } from "./intervals.js";
import { cards, titleOf } from "./setup.js";

/**
 * @typedef {import("../shared/decks.js").Deck} Deck
 * @typedef {import("./intervals.js").Rate} Rate
 * @typedef {object} Matchup
 * @property {Rate} win_rate
 * @property {number} wins
 * @property {number} losses
 * @property {number} unfinished
 * @property {number} mean_turns
 * @typedef {object} Simulation
 * @property {Rate} win_rate
 * @property {Matchup[]} matchups
 * @property {{card: string, played: number, won_when_drawn: Rate}[]} cards
 * @property {string[]} failures
 * @property {boolean} interrupted
 * @typedef {object} Tuning
 * @property {Deck} deck
 * @property {{removed: Record<string, number>, added: Record<string, number>}} changes
 * @property {Rate} before
 * @property {Rate} after
 * @property {number} gain
 * @property {number} margin
 * @property {boolean} interrupted
 */

const EVEN = 0.5;
const points = new Intl.NumberFormat(lang, {
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
  signDisplay: "exceptZero",
}).format;

/** @type {(tone: string, text: string) => HTMLElement} */
const notice = (tone, text) => el("p", { class: `notice ${tone}` }, icon("info"), text);

/** @type {(figure: string, ...lines: string[]) => HTMLElement} */
const headline = (figure, title, line) =>
  el(
    "div",
    { class: "headline" },
    el("strong", {}, figure),
    el("div", {}, el("h2", {}, title), el("p", { class: "muted" }, line)),
  );

/** @type {(title: string, help: string, chart: HTMLElement) => HTMLElement} */
const section = (title, help, chart) =>
  el("section", { class: "stack tight" }, el("h3", {}, title), el("small", {}, help), chart);

/** @param {Matchup} matchup */
function record({ wins, losses, unfinished, mean_turns }) {
  const parts = [
    msg("{wins} won, {losses} lost", { wins, losses }),
    unfinished && msg("{count} unfinished", { count: unfinished }),
    wins + losses && msg("{turns} turns on average", { turns: mean_turns.toFixed(1) }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(result: Simulation, deck: Deck, opponents: Deck[]) => import("../shared/dom.js").Child[]} */
export const simulationView = (result, deck, opponents) => {
  const rate = result.win_rate;
  const matchups = result.matchups.map((matchup, place) => ({
    label: titleOf(opponents[place]),
    note: record(matchup),
    rate: matchup.win_rate,
  }));
  const byCard = result.cards.map(({ card, played, won_when_drawn }) => ({
    label: cardButton(card, cards),
    note: msg("×{copies} · played {played} times a game", {
      copies: deck.cards[card],
      played: played.toFixed(2),
    }),
    rate: won_when_drawn,
  }));
  byCard.sort((a, b) => b.rate.value - a.rate.value);
  return [
    result.interrupted && notice("warning", msg("Stopped early. These are the games so far.")),
    ...result.failures.map((failure) => notice("error", failure)),
    headline(
      rate.games ? percent(rate.value) : "–",
      msg("Win rate of {deck}", { deck: titleOf(deck) }),
      plural(
        "{count} finished game. The 95% interval is {interval}.",
        "{count} finished games. The 95% interval is {interval}.",
        rate.games,
        { interval: intervalText(rate) },
      ),
    ),
    section(
      msg("Against each opponent"),
      msg("The dot is the win rate, and the bar is its 95% interval. More games narrow it."),
      intervalChart(matchups, EVEN),
    ),
    section(
      msg("Win rate when each card is drawn"),
      msg(
        "The line is the whole deck's win rate. A bar that crosses it shows no clear difference.",
      ),
      intervalChart(byCard, rate.value, { zoom: true }),
    ),
  ];
};

/** @type {(title: string, tone: string, sign: string, copies: Record<string, number>) => HTMLElement} */
const changeList = (title, tone, sign, copies) => {
  const items = Object.entries(copies).map(([id, count]) =>
    el("li", {}, el("span", { class: `badge ${tone}` }, sign + count), cardButton(id, cards)),
  );
  return el("div", {}, el("h3", {}, title), el("ul", { class: "swaps plain" }, items));
};

/** @type {(result: Tuning, deck: Deck) => import("../shared/dom.js").Child[]} */
export const tuningView = (result, deck) => {
  const { changes, before, after, interrupted } = result;
  const isChanged = Object.keys(changes.added).length > 0;
  const rates = [
    { label: titleOf(deck), rate: before },
    { label: isChanged ? msg("With the swaps") : msg("The best deck tried"), rate: after },
  ];
  const measured = [
    // A gain within the margin is noise, and gets no headline.
    isChanged &&
      headline(
        points(100 * result.gain),
        msg("Points of win rate gained"),
        msg("Give or take {margin}, measured in {games} fresh games for each deck.", {
          margin: (100 * result.margin).toFixed(1),
          games: after.games,
        }),
      ),
    intervalChart(rates, before.value),
  ];
  const apply = { class: "button primary", href: deckLink({ ...result.deck, name: deck.name }) };
  const proposal = [
    el(
      "div",
      { class: "columns" },
      changeList(term("repair", "Take out"), "error", "−", changes.removed),
      changeList(term("repair", "Put in"), "good", "+", changes.added),
    ),
    el("div", { class: "row" }, el("a", apply, icon("check"), msg("Apply in the builder"))),
  ];
  const stopped = isChanged
    ? msg("Stopped early. This is the best proposal so far, and its gain is not certain.")
    : msg("Stopped before any swap was found.");
  const none = msg(
    "No swap did clearly better, so keep your deck. More games can find smaller gains.",
  );
  return [
    interrupted ? notice("warning", stopped) : !isChanged && notice("", none),
    ...(after.games ? measured : []),
    ...(isChanged ? proposal : []),
  ];
};
