// What limits every deck in this browser: the rules and the collection.

import { api } from "../shared/api.js";
import { listForm } from "../shared/deck-picker.js";
import { byId, el, fill } from "../shared/dom.js";
import { toast } from "../shared/widgets.js";
import { msg, plural, term } from "../shared/words.js";
import { editor } from "./editor.js";

/**
 * @typedef {object} Settings
 * @property {string} rules `standard`, `casual` or `own`.
 * @property {{name: string, rules: object}} [ownRules] The ruleset that came from a file.
 * @property {Record<string, number>} collection
 * @property {boolean} usesCollection
 */

const KEY = "cardkit.rso.limits";
const VERSION = 1;

/** @returns {Settings} */
export function settings() {
  const initial = { rules: "standard", collection: {}, usesCollection: false };
  try {
    const { version, ...stored } = JSON.parse(localStorage[KEY]);
    return version === VERSION ? { ...initial, ...stored } : initial;
  } catch {
    return initial;
  }
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  localStorage[KEY] = JSON.stringify({ version: VERSION, ...settings(), ...changes });
  editor.dispatchEvent(new Event("change"));
}

/** The keys `rules` and `collection` of a request. */
export function limits() {
  const { rules, ownRules, collection, usesCollection } = settings();
  return {
    rules: rules === "own" ? ownRules?.rules : rules,
    collection: usesCollection ? collection : null,
  };
}

function show() {
  const { rules, ownRules, collection, usesCollection } = settings();
  const choices = [
    { name: term("ruleset", "Standard"), key: "standard" },
    { name: term("ruleset", "Casual"), key: "casual" },
    ...(ownRules ? [{ name: ownRules.name, key: "own" }] : []),
  ];
  const chips = choices.map(({ name, key }) => {
    const onchange = () => changeSettings({ rules: key });
    const radio = el("input", { type: "radio", name: "rules", checked: key === rules, onchange });
    return el("label", { class: "chip" }, radio, name);
  });
  if (!byId("rules").contains(document.activeElement)) fill(byId("rules"), chips);
  const owned = Object.values(collection).reduce((sum, copies) => sum + copies, 0);
  const only = plural("Only the {count} card I own", "Only the {count} cards I own", owned);
  byId("use-collection", HTMLInputElement).checked = usesCollection;
  fill(byId("collection-label"), only);
  const name = choices.find(({ key }) => key === rules)?.name;
  fill(byId("limits-summary"), `${name} · ${usesCollection ? only : msg("All cards")}`);
}

export function startLimits() {
  const file = byId("rules-file", HTMLInputElement);
  const use = byId("use-collection", HTMLInputElement);
  byId("open-limits").onclick = () => byId("limits", HTMLDialogElement).showModal();
  byId("choose-rules").onclick = () => file.click();
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    file.value = "";
    const ownRules = await api("/api/rso/ruleset", chosen);
    changeSettings({ rules: "own", ownRules });
  };
  use.onchange = () => changeSettings({ usesCollection: use.checked });
  const replace = async (/** @type {string | Blob} */ source) => {
    changeSettings({ collection: await api("/api/rso/collection", source), usesCollection: true });
    toast(msg("The list is now your collection."));
  };
  fill(byId("collection-form"), listForm(replace, msg("Replace the collection with a list")));
  editor.addEventListener("change", show);
}
