// The dialog of the rules and the collection.

import { api } from "../shared/api.js";
import { listForm } from "../shared/deck-picker.js";
import { byId, el, fill } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { showLeftOut } from "../shared/left-out.js";
import { ruleChoices, settings, storeSettings } from "../shared/limits.js";
import { toast } from "../shared/widgets.js";
import { msg, plural } from "../shared/words.js";
import { cardOf, editor } from "./editor.js";

/** @param {Partial<import("../shared/limits.js").Settings>} changes */
export function changeSettings(changes) {
  storeSettings(changes);
  editor.dispatchEvent(new Event("change"));
}

function show() {
  const { rules, collection, usesCollection } = settings();
  const choices = ruleChoices();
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
  byId("download-collection").hidden = !owned;
  const name = choices.find(({ key }) => key === rules)?.name;
  fill(byId("limits-summary"), `${name} · ${usesCollection ? only : msg("All cards")}`);
}

function downloadCollection() {
  const lines = Object.entries(settings().collection)
    .sort()
    .map(([id, copies]) => `${copies}x ${id} ${cardOf(id).name}\n`);
  download(new Blob(lines), "collection.txt");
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
  byId("download-collection").onclick = downloadCollection;
  use.onchange = () => changeSettings({ usesCollection: use.checked });
  const replace = async (/** @type {string | Blob} */ source) => {
    changeSettings({ collection: await api("/api/rso/collection", source), usesCollection: true });
    toast(msg("The list is now your collection."));
    await showLeftOut(source);
  };
  fill(byId("collection-form"), listForm(replace, msg("Replace the collection with a list")));
  editor.addEventListener("change", show);
}
