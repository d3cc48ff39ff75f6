// The set in use: its cards, its files, and putting one's own in its place.

import { ApiError, api, request } from "../shared/api.js";
import { el, icon } from "../shared/dom.js";
import { download } from "../shared/files.js";
import { openDialog, problemList, toast } from "../shared/widgets.js";
import { msg, plural } from "../shared/words.js";
import { cardFace, cardGrid, star } from "./cards.js";
import { rules } from "./stored.js";

/** @typedef {import("./tab.js").Context} Context */

/** @type {[import("./cards.js").Face["type"], string][]} */
const GROUPS = [
  ["course", msg("Course cards")],
  ["effort", msg("Effort cards")],
  ["event", msg("Event cards")],
];

/** @type {import("./tab.js").Tab} */
export async function setTab(context) {
  const groups = GROUPS.flatMap(([type, title]) => {
    const cards = context.ofType(type).map((card) => {
      const copies = plural("{count} card", "{count} cards", card.copies) + star(card, "copies");
      return cardFace(card, {}, el("small", { class: "rk-copies" }, copies));
    });
    return cards.length ? [el("h2", {}, title), cardGrid(cards)] : [];
  });
  return [el("div", { class: "columns" }, inUse(context), ownBox(context)), ...groups];
}

/** @type {(format: string, label: string, iconName?: string) => HTMLElement} */
function exportButton(format, label, iconName = "download") {
  const onclick = async () => {
    const response = await request("/api/rakutan/export", { ...rules.read(), format });
    download(await response.blob(), `rakutan.${format}`);
  };
  return el("button", { onclick, "data-key": format }, icon(iconName), label);
}

/** @param {Context} context */
function inUse(context) {
  const { cards } = rules.read();
  const { legal, problems } = context.set.report;
  const useShipped = async () => {
    await context.changeRules({ cards: null });
    const action = { label: msg("Undo"), run: () => context.changeRules({ cards }) };
    toast(msg("The shipped set is in use."), { action });
  };
  const about =
    cards === null
      ? msg(
          "The makers published no costs, credits or points, so this set is our reconstruction. A star marks each value that is ours.",
        )
      : msg("This browser keeps it, and the server does not.");
  const summary = legal ? msg("How it differs from the box") : msg("Why it cannot be played");
  return el(
    "section",
    { class: "panel stack tight" },
    el(
      "h2",
      { tabindex: -1, "data-start": true },
      cards === null ? msg("In use: the shipped set") : msg("In use: your own set"),
    ),
    el("p", {}, about),
    problems.length > 0 &&
      el("details", { open: !legal }, el("summary", {}, summary), problemList(problems)),
    el(
      "div",
      { class: "row" },
      exportButton("html", msg("Cards to print"), "print"),
      cards !== null && el("button", { onclick: useShipped }, msg("Use the shipped set")),
    ),
  );
}

/** @param {Context} context */
function ownBox(context) {
  const onchange = () => {
    const [file] = input.files ?? [];
    input.value = "";
    return file && useFile(context, file);
  };
  const input = el("input", { type: "file", accept: ".xlsx,.csv,.toml", hidden: true, onchange });
  const choose = { class: "primary", "data-key": "file", onclick: () => input.click() };
  return el(
    "section",
    { class: "panel stack tight" },
    el("h2", {}, msg("Type in your own box")),
    el("p", {}, msg("Download the sheet, and type each printed value over the starred one.")),
    el(
      "div",
      { class: "row" },
      exportButton("xlsx", "Excel"),
      exportButton("csv", "CSV"),
      exportButton("toml", "TOML"),
    ),
    el("p", {}, msg("Then choose the file, or drop it on this page.")),
    el("div", { class: "row" }, el("button", choose, icon("upload"), msg("Choose a file")), input),
  );
}

/**
 * Put a file's set in use, or show why it cannot be read.
 * @param {Context} context
 * @param {File} file
 */
export async function useFile({ changeRules }, file) {
  const before = rules.read().cards;
  try {
    await changeRules(await api("/api/rakutan/read", file));
  } catch (error) {
    if (!(error instanceof ApiError && error.problems.length)) throw error;
    openDialog(msg("{file} cannot be read", { file: file.name }), problemList(error.problems));
    return;
  }
  const action = { label: msg("Undo"), run: () => changeRules({ cards: before }) };
  toast(msg("The set of {file} is in use.", { file: file.name }), { action });
}
