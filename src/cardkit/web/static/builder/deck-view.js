// The deck itself: its size, its report and its cards.

import { cardRow } from "../cards/listing.js";
import { deckSize } from "../shared/decks.js";
import { byId, el, fill, icon, iconButton } from "../shared/dom.js";
import { problemList } from "../shared/widgets.js";
import { msg, plural } from "../shared/words.js";
import { cardOf, editor } from "./editor.js";
import { reviewer } from "./review.js";
import { deckStepper, opener } from "./steppers.js";

const KINDS = ["spell", "support", "event", "character"];
const PROBLEMS_SHOWN = 3;

/** @type {import("../shared/decks.js").Deck | undefined} */
let drawn;

function showLineup() {
  const { characters } = editor.deck;
  const cards = [...new Set(characters)].map(cardOf);
  const rows = cards.map((card, place) => {
    const own = characters.filter((id) => id === card.id);
    const lead = () =>
      editor.edit({ characters: [...own, ...characters.filter((id) => id !== card.id)] });
    const crown = iconButton("crown", msg("Let {name} lead", { name: card.name }), lead);
    crown.setAttribute("aria-pressed", `${place === 0}`);
    return cardRow(
      card,
      opener(cards, card),
      el("span", { class: "badge" }, `Lv${own.length}`),
      crown,
    );
  });
  fill(byId("lineup"), rows);
}

function showCards() {
  const cards = Object.keys(editor.deck.cards).sort().map(cardOf);
  const groups = KINDS.map((kind) => cards.filter((card) => card.kind === kind));
  const sections = groups.map((group) => {
    if (!group.length) return undefined;
    const copies = group.reduce((sum, { id }) => sum + editor.copies(id), 0);
    const rows = group.map((card) => cardRow(card, opener(groups.flat(), card), deckStepper(card)));
    const title = el("h2", { class: "capital" }, group[0].kind_name);
    return el(
      "div",
      { class: group[0].kind },
      el("div", { class: "list-head" }, title, el("span", { class: "badge" }, copies)),
      el("div", { class: "card-rows" }, rows),
    );
  });
  fill(byId("deck-cards"), sections);
}

/** Draw the lists again, and leave the keyboard's focus on the button at the same place. */
function showDeck() {
  const buttons = () => [...byId("deck").querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  const isEmpty = !editor.deck.characters.length && !deckSize(editor.deck);
  byId("welcome").hidden = !isEmpty;
  byId("deck").hidden = isEmpty;
  byId("unsaved").hidden = Boolean(editor.savedId);
  // Leaving the name's field is a change, and a new list would swallow the click that left it.
  if (drawn?.cards === editor.deck.cards && drawn.characters === editor.deck.characters) return;
  drawn = editor.deck;
  showLineup();
  showCards();
  showSize();
  markProblems();
  buttons()[focused]?.focus({ preventScroll: true });
}

function showSize() {
  const [size, target] = [deckSize(editor.deck), reviewer.review?.rules.deck_size];
  fill(byId("deck-size"), size);
  fill(byId("deck-target"), target && ` / ${target}`);
  fill(byId("tab-size"), target && `${size}/${target}`);
  byId("deck-progress").style.setProperty("--share", `${size / (target ?? Infinity)}`);
}

function markProblems() {
  const problems = reviewer.review?.report.problems ?? [];
  for (const row of byId("deck").querySelectorAll("[data-card]")) {
    const problem = problems.find(({ cards }) =>
      cards.includes(`${row.getAttribute("data-card")}`),
    );
    row.setAttribute("data-problem", problem?.severity ?? "");
  }
}

function showReport() {
  const { review, error } = reviewer;
  if (error || !review) {
    fill(byId("verdict"));
    fill(byId("problems"), el("p", { class: "notice error lines" }, error?.message));
    return;
  }
  const { legal, problems } = review.report;
  // The count above the list already says that a deck is still short.
  const isShort = deckSize(editor.deck) < review.rules.deck_size;
  const shown = problems.filter(({ code }) => !(isShort && code === "deck-size"));
  const errors = shown.filter(({ severity }) => severity === "error").length;
  const tone = legal ? "good" : errors ? "error" : "";
  const faults = errors ? plural("{count} error", "{count} errors", errors) : msg("Unfinished");
  const words = legal ? [icon("check"), msg("Legal")] : faults;
  fill(byId("verdict"), el("span", { class: `badge ${tone}` }, words));
  byId("deck-progress").className = `bar ${tone}`;
  byId("tab-size").className = `badge ${byId("deck").hidden ? "" : tone}`;
  const rest = shown.slice(PROBLEMS_SHOWN);
  const open = Boolean(byId("problems").querySelector("details")?.open);
  const more = el(
    "summary",
    {},
    plural("{count} more problem", "{count} more problems", rest.length),
  );
  fill(
    byId("problems"),
    shown.length > 0 && problemList(shown.slice(0, PROBLEMS_SHOWN)),
    rest.length > 0 && el("details", { open }, more, problemList(rest)),
  );
  showSize();
  markProblems();
}

export function startDeckView() {
  editor.addEventListener("change", showDeck);
  editor.addEventListener("open", () => byId("deck-view").scrollTo(0, 0));
  reviewer.addEventListener("change", showReport);
  byId("save").onclick = () => editor.save();
}
