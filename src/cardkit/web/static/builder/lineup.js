// The dialog that chooses the characters.

import { latestOnly } from "../shared/api.js";
import { cardNumbers } from "../shared/cards.js";
import { byId, el, fill } from "../shared/dom.js";
import { limits } from "../shared/limits.js";
import { toast } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { cardOf, cards, editor } from "./editor.js";
import { reviewer } from "./review.js";

const ask = latestOnly();
const field = byId("character-text", HTMLInputElement);
const places = () => reviewer.review?.rules.characters ?? 0;

/**
 * A character's short name, unless several cards share it.
 * @param {string} id
 */
function shortName(id) {
  const { name, gives } = cardOf(id);
  const alike = [...cards.values()].filter((card) => card.gives?.character === gives?.character);
  return gives && alike.length === 1 ? gives.name : name;
}

function showChosen() {
  const { characters } = editor.deck;
  const slots = Array.from({ length: Math.max(places(), characters.length) }, (_, place) => {
    const id = characters[place];
    const role = place === 0 && el("small", {}, msg("Leader"));
    if (!id) return el("div", { class: "slot" }, role);
    const onclick = () => editor.edit({ characters: characters.toSpliced(place, 1) });
    const label = msg("Remove one {name}", { name: shortName(id) });
    const settings = { class: "slot character", title: label, onclick };
    return el("button", settings, role, el("span", {}, shortName(id)));
  });
  fill(byId("slots"), slots);
  fill(byId("leader-text"), characters.length > 0 && cardOf(characters[0]).text);
  for (const button of byId("characters").querySelectorAll("button")) {
    const level = characters.filter((id) => id === button.value).length;
    button.setAttribute("aria-current", `${level > 0}`);
    button.dataset.level = level ? `Lv${level}` : "";
  }
}

/** @param {string} id */
function add(id) {
  const { characters } = editor.deck;
  if (characters.length < places()) editor.edit({ characters: [...characters, id] });
  else toast(msg("The lineup is full. Empty a place first."));
}

async function search() {
  const request = { text: field.value, kinds: ["character"], ...limits() };
  /** @type {string[]} */
  const ids = await ask("/api/rso/search", request);
  const buttons = ids.map(cardOf).map((card) => {
    const settings = { class: "choice character", value: card.id, title: card.text };
    const name = el("b", {}, card.name);
    return el("button", { ...settings, onclick: () => add(card.id) }, name, cardNumbers(card));
  });
  fill(byId("characters"), buttons);
  showChosen();
}

export function startLineup() {
  field.oninput = search;
  editor.addEventListener("change", showChosen);
  reviewer.addEventListener("change", showChosen);
}

export async function chooseLineup() {
  field.value = "";
  await search();
  byId("lineup-dialog", HTMLDialogElement).showModal();
}
