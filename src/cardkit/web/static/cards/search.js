// The search form of card_search.html, and its results.

import { latestOnly } from "../shared/api.js";
import { byId, fill } from "../shared/dom.js";
import { plural } from "../shared/words.js";
import { cardRow, cardTile, openCard } from "./listing.js";

/**
 * @typedef {import("../shared/cards.js").Card} Card
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {object} Page What a page adds to the search.
 * @property {(form: FormData) => object} [filters] More keys for the request.
 * @property {(card: Card) => Child} [control] What stands beside a result.
 * @property {(card: Card) => Child[]} actions What stands under a card in its own view.
 * @property {(card: Card) => unknown} [choose] What Enter does with the first result.
 */

const PAGE_SIZE = 30;
const form = byId("search", HTMLFormElement);
const field = byId("search-text", HTMLInputElement);
const results = byId("results");

/** @param {FormData} data */
function requestOf(data) {
  const values = (/** @type {string} */ name) => data.getAll(name).filter(Boolean).map(String);
  /** @type {Record<string, Record<string, number>>} */
  const numbers = {};
  for (const input of form.querySelectorAll("input")) {
    const [number, end] = input.name.split(".");
    if (end && input.value && input.validity.valid) {
      numbers[number] = { ...numbers[number], [end]: input.valueAsNumber };
    }
  }
  const [sort] = values("sort");
  return {
    text: field.value,
    kinds: values("kinds"),
    characters: values("character"),
    sets: values("set").map(Number),
    does: values("does").map((verb) => [verb, ...values("whose"), ...values("of")].join(" ")),
    numbers,
    sort: sort?.replace("-", ""),
    reverse: sort?.startsWith("-"),
  };
}

/** @param {FormData} data */
function showFilters(data) {
  for (const select of form.querySelectorAll("[name=whose], [name=of]")) {
    select.toggleAttribute("disabled", !data.get("does"));
  }
  const set = [...data].filter(([name, value]) => value && !/^(text|kinds|sort)$/.test(name));
  fill(byId("filter-count"), set.length > 0 && set.length);
  byId("open-filters").setAttribute("aria-current", `${set.length > 0}`);
}

/**
 * Let `/` go to the field, and the arrows move from there through any list of cards.
 * @param {KeyboardEvent} event
 */
function moveFocus(event) {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || event.isComposing || target.closest("dialog")) return;
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  const card = target.closest("[data-card]");
  /** @type {Element | null | undefined} */
  let next;
  if (key === "/" && !target.matches("input, select")) next = field;
  else if (step === 1 && target === field) next = results.querySelector(".card-open");
  else if (step && card) {
    const all = [...(card.closest("section, main")?.querySelectorAll("[data-card]") ?? [])];
    const isTop = step < 0 && card === results.firstElementChild;
    next = isTop ? field : all[all.indexOf(card) + step]?.querySelector(".card-open");
  }
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  if (next === field) field.select();
}

/**
 * Make the form work. Gives a function that searches again, if the request has changed.
 * @param {Map<string, Card>} cards
 * @param {Page} page
 */
export function startSearch(cards, page) {
  const ask = latestOnly();
  /** @type {Card[]} */
  let found = [];
  let asked = "";
  let searching = Promise.resolve();
  let asTiles = matchMedia("(min-width: 48rem)").matches;

  // A few cards are drawn at a time, as the end of the list comes near.
  const end = byId("results-end");
  const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && drawMore());
  function drawMore() {
    const draw = asTiles ? cardTile : cardRow;
    for (const card of found.slice(results.childElementCount).slice(0, PAGE_SIZE)) {
      results.append(draw(card, () => openCard(found, card, page.actions), page.control?.(card)));
    }
    observer.disconnect();
    if (results.childElementCount < found.length) observer.observe(end);
  }

  function drawAgain() {
    results.className = asTiles ? "card-grid" : "card-rows with-text";
    byId("toggle-faces").setAttribute("aria-pressed", `${asTiles}`);
    fill(results);
    drawMore();
  }

  /** @param {string[]} ids */
  function show(ids) {
    found = ids.flatMap((id) => cards.get(id) ?? []);
    fill(byId("result-count"), plural("{count} card found", "{count} cards found", found.length));
    fill(byId("show-results"), plural("Show {count} card", "Show {count} cards", found.length));
    byId("no-results").hidden = found.length > 0;
    drawAgain();
    (results.closest("section") ?? window).scrollTo(0, 0);
  }

  function search() {
    const data = new FormData(form);
    const request = { ...requestOf(data), ...page.filters?.(data) };
    showFilters(data);
    if (JSON.stringify(request) === asked) return;
    asked = JSON.stringify(request);
    searching = ask("/api/rso/search", request).then(show);
  }

  // The order's menu belongs to the form and stands outside it, so the document listens.
  document.addEventListener("input", ({ target }) => {
    if (target && "form" in target && target.form === form) search();
  });
  form.addEventListener("reset", () => setTimeout(search));
  form.addEventListener("submit", (event) => event.preventDefault());
  field.addEventListener("keydown", async (event) => {
    // Safari reports the Enter that ends a Japanese conversion only by this key code.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    if (matchMedia("(pointer: coarse)").matches) return field.blur();
    await searching;
    if (field.value.trim() && found.length) page.choose?.(found[0]);
    field.select();
  });
  document.addEventListener("keydown", moveFocus);
  byId("open-filters").onclick = () => byId("filters", HTMLDialogElement).showModal();
  byId("toggle-faces").onclick = () => {
    asTiles = !asTiles;
    drawAgain();
  };
  return search;
}
