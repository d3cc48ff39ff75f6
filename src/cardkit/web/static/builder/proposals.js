// Completing, repairing and comparing, each shown as the changes that it makes.

import { cardRow } from "../cards/listing.js";
import { api } from "../shared/api.js";
import { pickDeck } from "../shared/deck-picker.js";
import { el } from "../shared/dom.js";
import { limits } from "../shared/limits.js";
import { openDialog, toast } from "../shared/widgets.js";
import { msg, plural, term } from "../shared/words.js";
import { randomSeed } from "./analysis.js";
import { cardOf, editor } from "./editor.js";
import { opener } from "./steppers.js";

/**
 * @typedef {Record<string, number>} Copies
 * @typedef {{count: number, removed: Copies, added: Copies, leader: string | null}} Changes
 * @typedef {{deck: import("../shared/decks.js").Deck, changes: Changes}} Proposal
 */

const request = () => ({ deck: editor.deck, seed: randomSeed(), ...limits() });

/** @type {(title: string, copies: Copies, sign: "+" | "-") => Element | false} */
function side(title, copies, sign) {
  const cards = Object.keys(copies).map(cardOf);
  const tone = sign === "+" ? "good" : "error";
  const rows = cards.map((card) =>
    cardRow(
      card,
      opener(cards, card),
      el("span", { class: `badge ${tone}` }, sign, copies[card.id]),
    ),
  );
  const list = el("div", { class: "card-rows" }, rows);
  return rows.length > 0 && el("div", { class: "stack tight" }, el("h3", {}, title), list);
}

/** @param {Changes} changes */
function changeList({ removed, added, leader }) {
  return [
    leader &&
      el(
        "p",
        { class: "notice" },
        msg("The leader becomes {name}.", { name: cardOf(leader).name }),
      ),
    side(msg("Take out"), removed, "-"),
    side(msg("Put in"), added, "+"),
  ];
}

/** @param {Proposal} proposal */
function apply({ deck, changes }) {
  if (!changes.count) return toast(msg("The deck needs no change."));
  editor.edit({ characters: deck.characters, cards: deck.cards });
  const applied = editor.deck;
  const action = { label: msg("Undo"), run: () => editor.deck === applied && editor.undo() };
  toast(plural("Made {count} change.", "Made {count} changes.", changes.count), { action });
}

export async function complete() {
  const asked = request();
  const proposal = await api("/api/rso/complete", asked);
  // An edit made in the meantime would be lost.
  if (editor.deck === asked.deck) apply(proposal);
}

export async function repair() {
  const asked = request();
  /** @type {Proposal[]} */
  const proposals = await api("/api/rso/repair", asked);
  if (editor.deck !== asked.deck) return;
  if (!proposals[0].changes.count) return apply(proposals[0]);
  const parts = proposals.map((proposal, place) => {
    const label = plural(
      "Make this {count} change",
      "Make these {count} changes",
      proposal.changes.count,
    );
    const settings = { class: "primary grow", "data-close": true, onclick: () => apply(proposal) };
    return el(
      "div",
      { class: "stack" },
      place > 0 && el("h2", {}, msg("Or change one more character")),
      changeList(proposal.changes),
      el("div", { class: "dialog-foot" }, el("button", settings, label)),
    );
  });
  openDialog(term("deck", "Repair"), parts);
}

export async function compare() {
  const other = await pickDeck(msg("Compare with another deck"));
  if (!other) return;
  /** @type {Changes} */
  const changes = await api("/api/rso/diff", { old: editor.deck, new: other });
  const name = other.name || msg("Untitled deck");
  const summary = changes.count
    ? plural(
        "{count} change turns this deck into {name}.",
        "{count} changes turn this deck into {name}.",
        changes.count,
        { name },
      )
    : msg("The two decks are the same.");
  openDialog(term("deck", "Compare"), el("p", {}, summary), changeList(changes));
}
