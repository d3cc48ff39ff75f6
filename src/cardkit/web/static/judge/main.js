// The judge's page. The address holds the position and the actions, and the server keeps nothing.

import { shareLink } from "../replay/notices.js";
import { latestOnly } from "../shared/api.js";
import { loadCards } from "../shared/cards.js";
import { byId, el, fill, icon } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { selectTab, showingFaults, toast } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { cardLists } from "./editor.js";
import { Question } from "./question.js";
import { showTable } from "./table.js";

/** @typedef {{fault: {field: string, message: string} | null, table: import("./table.js").Table | null}} Ruling */

const form = byId("position", HTMLFormElement);
const typed = byId("typed", HTMLInputElement);
const controls = [...form.querySelectorAll("input"), ...form.querySelectorAll("select")];
const cards = await loadCards();
const showCards = cardLists(form, cards, change);
const ask = latestOnly();
let question = new Question();
/** @type {Ruling | undefined} The answer to `question`, once it has come. */
let ruling;

/**
 * Change the position. The actions were for the old one, so they go.
 * @param {string} key
 * @param {string[]} values
 */
function change(key, values) {
  if (question.has("do")) offerUndo(msg("The actions are cleared, as the position changed."));
  question.put(key, values);
  question.delete("do");
  byId("ruling").hidden = true;
  showCards(question);
  return judge();
}

/** @param {string} text */
function offerUndo(text) {
  const before = `${question}`;
  toast(text, { action: { label: msg("Undo"), run: () => load(before) } });
}

/** @param {string} line It takes the place of a refused one. */
function play(line) {
  if (!ruling?.table) return undefined;
  question.put("do", [...question.getAll("do").slice(0, ruling.table.stop?.index), line]);
  return judge();
}

/** @param {number} count How many actions stay. A negative count is from the end. */
function keepActions(count) {
  question.put("do", question.getAll("do").slice(0, count));
  return judge();
}

function showAddress() {
  history.replaceState(null, "", `${location.pathname}${location.search}#${question}`);
}

async function judge() {
  ruling = undefined;
  byId("save", HTMLButtonElement).disabled = true;
  showAddress();
  ruling = await showingFaults(byId("faults"), () => ask("/api/rso/judge", question));
  // The server finds no field for a fraction, and gets nothing at all for text in a number's field.
  const mistyped = controls.find(({ validity }) => validity.stepMismatch || validity.badInput);
  if (mistyped) {
    fill(byId("faults"));
    ruling = { fault: { field: mistyped.name, message: msg("use a whole number") }, table: null };
  }
  const { fault, table } = ruling ?? {};
  // An empty form is no mistake.
  const isShown = fault && (question.has(fault.field) || !fault.field.endsWith("lineup"));
  for (const place of form.querySelectorAll("[data-fault]")) {
    const isHere = isShown && place.getAttribute("data-fault") === fault.field;
    const parts = [icon("alert"), el("span", {}, fault?.message)];
    fill(place, isHere && el("p", { class: "notice error" }, parts));
  }
  for (const control of controls) control.ariaInvalid = `${control.name === fault?.field}`;
  for (const place of document.querySelectorAll(".obstacle")) {
    fill(place, !table && (fault && !isShown ? msg("Give both players a leader.") : faultButton()));
  }
  for (const id of ["save", "to-table"]) byId(id, HTMLButtonElement).disabled = !table;
  for (const id of ["take-back", "restart"]) byId(id).ariaDisabled = `${!question.has("do")}`;
  // If a request fails, the last table stays, so that its action can be taken back.
  if (ruling) byId("ruling").hidden = !table;
  byId("no-table").hidden = !byId("ruling").hidden;
  if (table) showTable(table, cards, play);
}

function faultButton() {
  const onclick = () => {
    selectTab(byId("position-tab"));
    document.querySelector("main .notice")?.scrollIntoView({ block: "center" });
  };
  return el("button", { type: "button", class: "quiet danger", onclick }, msg("Show the fault"));
}

/** @param {string} text */
function load(text) {
  question = new Question(text);
  for (const control of controls) {
    control.value = question.get(control.name) ?? control.dataset.default ?? "";
  }
  byId("ruling").hidden = true;
  showCards(question);
  selectTab(byId(question.has("play") ? "table-tab" : "position-tab"));
  return judge();
}

for (const control of controls) {
  control.addEventListener("input", () => change(control.name, [control.value]));
}
form.onsubmit = (event) => event.preventDefault();
document.addEventListener("tabselect", ({ target }) => {
  question.put("play", target === byId("table-tab") ? ["1"] : []);
  showAddress();
});
byId("try", HTMLFormElement).onsubmit = async (event) => {
  event.preventDefault();
  await play(typed.value);
  if (ruling?.table?.stop === null) typed.value = "";
};
const note = msg("The link holds the position and the actions so far.");
const clicks = {
  "take-back": () => keepActions(-1),
  restart: () => keepActions(0),
  "to-table": () => {
    selectTab(byId("table-tab"));
    byId("table-tab").focus();
  },
  clear: () => {
    offerUndo(msg("The position is cleared."));
    return load("");
  },
  share: () => shareLink(msg("Link to this question"), location.href, note),
  save: () => ruling?.table && download(new Blob([ruling.table.record]), "question.toml"),
};
for (const [id, onclick] of Object.entries(clicks)) byId(id).onclick = onclick;
addEventListener("hashchange", () => load(location.hash.slice(1)));
await load(location.hash.slice(1));
