// One entry's verdict, with what each of its lines was taken as.

import { loadCards } from "../shared/cards.js";
import { deckLink } from "../shared/decks.js";
import { el, icon } from "../shared/dom.js";
import { problemList } from "../shared/widgets.js";
import { msg, term } from "../shared/words.js";

/**
 * @typedef {object} Line
 * @property {number | null} number
 * @property {string} text
 * @property {string} kind
 * @property {string} kind_name
 * @property {Record<string, number>} cards
 * @typedef {object} Verdict
 * @property {number} number
 * @property {string} title
 * @property {string} file
 * @property {"legal" | "illegal" | "unreadable"} result
 * @property {string} name
 * @property {string} lineup
 * @property {import("../shared/decks.js").Deck | null} deck
 * @property {import("../shared/api.js").Problem[]} problems
 * @property {Line[]} lines
 * @property {number[]} same_player_as
 */

const cards = await loadCards();
const BADGES = {
  legal: ["good", "check", term("result of a check", "legal")],
  illegal: ["error", "close", term("result of a check", "illegal")],
  unreadable: ["warning", "alert", term("result of a check", "unreadable")],
};

/** @param {Verdict} verdict */
export function verdictView(verdict) {
  const { number, title, result, name, lineup, problems, same_player_as } = verdict;
  const [tone, symbol, word] = BADGES[result];
  const twice = msg("Also entry {numbers}", { numbers: same_player_as.join(", ") });
  const summary = el(
    "summary",
    {},
    el("span", { class: "entry-number number muted" }, number),
    el(
      "span",
      { class: "entry-title grow" },
      el("b", {}, title),
      el("small", {}, [name, lineup].filter(Boolean).join(" · ")),
      problems.length > 0 && el("small", { class: "first-problem" }, problems[0].message),
    ),
    el(
      "span",
      { class: "entry-badges" },
      el("span", { class: `badge ${tone}` }, icon(symbol), el("span", {}, word)),
      same_player_as.length > 0 && el("span", { class: "badge" }, twice),
    ),
    icon("right"),
  );
  const view = el("details", { class: `entry ${result}` }, summary);
  // The lines of a large event would make a slow page if all were drawn at once.
  view.addEventListener("toggle", () => view.append(detailsOf(verdict)), { once: true });
  return view;
}

/** @param {Verdict} verdict */
function detailsOf({ file, deck, problems, lines }) {
  const link = deck && { class: "button", href: deckLink(deck), target: "_blank" };
  const titles = [term("lines", "Line"), term("lines", "Text"), term("lines", "Read as")];
  const head = el(
    "tr",
    {},
    titles.map((title) => el("th", { scope: "col" }, title)),
  );
  return el(
    "div",
    { class: "entry-details stack tight" },
    problemList(problems),
    lines.length > 0 && el("table", {}, el("thead", {}, head), el("tbody", {}, lines.map(lineRow))),
    el(
      "div",
      { class: "row spread" },
      el("small", {}, file),
      link && el("a", link, icon("edit"), msg("Open in the builder")),
    ),
  );
}

/** @param {Line} line */
function lineRow({ number, text, kind, kind_name, cards: copies }) {
  const named = Object.entries(copies).map(([id, count]) =>
    el("div", {}, el("b", {}, count), ` ${cards.get(id)?.name} `, el("small", {}, id)),
  );
  const word = el("span", { class: kind === "error" ? "badge error" : "muted" }, kind_name);
  return el(
    "tr",
    { class: kind === "error" && "error" },
    el("td", { class: "number muted" }, number),
    el("td", {}, text),
    el("td", {}, kind !== "card" && kind !== "character" && word, named),
  );
}
