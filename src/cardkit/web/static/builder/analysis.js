// The deck in numbers: its curve, its odds and sample hands.

import { cardRow } from "../cards/listing.js";
import { latestOnly } from "../shared/api.js";
import { deckSize } from "../shared/decks.js";
import { byId, el, fill } from "../shared/dom.js";
import { msg, percent, plural } from "../shared/words.js";
import { cardOf, editor, withCopies } from "./editor.js";
import { reviewer } from "./review.js";
import { opener, refreshSteppers, stepper } from "./steppers.js";

const askHand = latestOnly();
const askOdds = latestOnly();
const form = byId("odds", HTMLFormElement);
const want = byId("want", HTMLSelectElement);
const draw = byId("draw", HTMLButtonElement);

/** @type {Record<string, number>} The copies to draw, by id. */
let wanted = {};

/** @param {number} share */
function bar(share) {
  const element = el("span", { class: "bar" });
  element.style.setProperty("--share", `${share}`);
  return element;
}

/** @param {[string | number, number][]} bars */
function barChart(bars, layout = "bars") {
  const top = Math.max(1, ...bars.map(([, copies]) => copies));
  const items = bars.map(([label, copies]) =>
    el("li", {}, el("span", {}, label), bar(copies / top), el("b", {}, copies)),
  );
  return el("ul", { class: `plain ${layout}` }, items);
}

/** @param {import("./review.js").Review} review */
function showCharts({ costs, charts, opening, rules }) {
  const size = deckSize(editor.deck);
  const partial = plural(
    "The odds count only the {count} card so far.",
    "The odds count only the {count} cards so far.",
    size,
  );
  fill(byId("so-far"), size < rules.deck_size && partial);
  fill(byId("curve"), barChart(costs, "curve"));
  const figures = charts
    .filter(({ bars }) => bars.length)
    .map(({ title, bars }) => el("div", {}, el("h3", {}, title), barChart(bars)));
  fill(byId("charts"), figures);
  const lines = opening.flatMap(({ event, assumes, chance }, place) => [
    assumes !== opening[place - 1]?.assumes && el("small", { class: "capital" }, assumes),
    el(
      "p",
      { class: "chance" },
      el("span", { class: "capital" }, event),
      el("b", {}, percent(chance)),
      bar(chance),
    ),
  ]);
  fill(byId("opening"), lines);
}

/** @type {(seed: number, turn: number) => Promise<void>} */
async function showHand(seed, turn) {
  draw.onclick = () => showHand(seed, turn + 1);
  /** @type {string[]} */
  const ids = await askHand("/api/rso/hand", { deck: editor.deck, seed, turn, first: false });
  const hand = ids.map(cardOf);
  fill(
    byId("hand"),
    hand.map((card) => cardRow(card, opener(hand, card))),
  );
  draw.disabled = hand.length >= deckSize(editor.deck);
}

function showWanted() {
  wanted = Object.fromEntries(Object.entries(wanted).filter(([id]) => editor.copies(id)));
  const others = Object.keys(editor.deck.cards).filter((id) => !wanted[id]);
  const options = others.sort().map((id) => el("option", { value: id }, cardOf(id).name));
  fill(want, el("option", { value: "" }, msg("Choose a card to draw")), options);
  const rows = Object.keys(wanted).map((id) => {
    const control = stepper(cardOf(id), {
      get: () => wanted[id] ?? 0,
      set: (copies) => setWanted(id, copies),
      most: () => editor.copies(id),
    });
    return el("div", { class: "wanted" }, el("span", { class: "grow" }, cardOf(id).name), control);
  });
  fill(byId("wanted"), rows);
  byId("odds-settings").hidden = !rows.length;
}

/** @type {(id: string, copies: number) => void} */
function setWanted(id, copies) {
  const isListed = wanted[id] && copies;
  wanted = withCopies(wanted, id, copies);
  if (isListed) refreshSteppers();
  else showWanted();
  showChance();
}

async function showChance() {
  const data = new FormData(form);
  const each = Object.entries(wanted).map(([id, copies]) => ({ cards: [id], at_least: copies }));
  const isAny = data.get("join") === "any";
  byId("wanted").classList.toggle("any", isAny);
  byId("chance").hidden = !each.length;
  if (!each.length) return;
  /** @type {import("./review.js").Chance} */
  const { chance, assumes } = await askOdds("/api/rso/odds", {
    deck: editor.deck,
    wanted: isAny ? [{ cards: Object.keys(wanted) }] : each,
    turn: Number(data.get("turn")),
    first: data.has("first"),
    mulligan: data.has("mulligan"),
  });
  const line = [
    el("small", { class: "capital" }, assumes),
    el("b", {}, percent(chance)),
    bar(chance),
  ];
  fill(byId("chance"), el("p", { class: "chance" }, line));
}

export function startAnalysis() {
  reviewer.addEventListener("change", () => {
    const review = deckSize(editor.deck) && !reviewer.error ? reviewer.review : undefined;
    byId("analysis").hidden = !review;
    byId("no-analysis").hidden = Boolean(review);
    fill(byId("hand"));
    draw.disabled = true;
    if (!review) return;
    showCharts(review);
    showWanted();
    showChance();
  });
  byId("deal").onclick = () => showHand(randomSeed(), 0);
  form.onchange = () => (want.value ? setWanted(want.value, 1) : showChance());
}

export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
