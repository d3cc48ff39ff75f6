// The page that tests a deck: starting the work, showing its progress, and stopping it.

import { ApiError } from "../shared/api.js";
import { byId, el, fill, icon } from "../shared/dom.js";
import { limits } from "../shared/limits.js";
import { faultsOf } from "../shared/widgets.js";
import { lang, msg } from "../shared/words.js";
import { startWork } from "../shared/work.js";
import { simulationView, tuningView } from "./results.js";
import { cards, chosenDeck, setup } from "./setup.js";

const grouped = new Intl.NumberFormat(lang).format;
const keepList = byId("keep-list");
const kept = () => [...keepList.querySelectorAll("input")].filter((box) => box.checked);

/**
 * Do some work with a progress bar in `output`. Gives undefined if it is given up.
 * @param {string} path
 * @param {unknown} body
 * @param {HTMLElement} output
 */
async function withProgress(path, body, output) {
  const bar = el("progress", { "aria-label": msg("Games played") });
  const words = el("span", { class: "grow" }, msg("Waiting for the server to start…"));
  const work = startWork(path, body, ({ done, total }) => {
    Object.assign(bar, { max: total, value: done });
    fill(words, msg("{done} of {total} games", { done: grouped(done), total: grouped(total) }));
  });
  const stop = el("button", { onclick: work.stop }, icon("stop"), msg("Stop"));
  fill(
    output,
    el("div", { class: "running stack tight" }, el("div", { class: "row" }, words, stop), bar),
  );
  stop.focus();
  return work.result.catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
}

/**
 * @param {"simulate" | "tune"} job
 * @param {(form: FormData) => object} options
 * @param {typeof simulationView | typeof tuningView} view
 */
function offer(job, options, view) {
  const form = byId(`${job}-form`, HTMLFormElement);
  const output = byId(`${job}-output`);
  const starts = /** @type {NodeListOf<HTMLButtonElement>} */ (
    document.querySelectorAll("[role=tabpanel] > form > .primary")
  );
  const notice = (/** @type {string} */ text) => el("p", { class: "notice" }, icon("info"), text);

  async function outcome() {
    const [deck, common, data] = [chosenDeck(), setup(), new FormData(form)];
    if (!deck) return notice(msg("Choose your deck first."));
    if (!common.opponents.length) return notice(msg("Add an opponent first."));
    const body = { ...common, games: Number(data.get("games")), ...options(data) };
    try {
      const result = await withProgress(`/api/rso/${job}`, body, output);
      return result ? view(result, deck, common.opponents) : notice(msg("Stopped."));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The first line says which deck is illegal, and the problems say why.
      const title = error.problems.length > 0 && el("h2", {}, error.message.split("\n")[0]);
      return [title, faultsOf(error)];
    }
  }

  output.tabIndex = -1;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    for (const button of starts) button.disabled = true;
    const shown = await outcome().finally(() => {
      for (const button of starts) button.disabled = false;
    });
    const hadFocus =
      output.contains(document.activeElement) || form.contains(document.activeElement);
    fill(output, shown);
    if (hadFocus) output.focus({ preventScroll: true });
  });
}

function showCardsToKeep() {
  const boxes = Object.entries(chosenDeck()?.cards ?? {})
    .sort()
    .map(([id, copies]) =>
      el(
        "label",
        { class: "check" },
        el("input", { type: "checkbox", value: id }),
        el("span", { class: "grow" }, cards.get(id)?.name ?? id),
        el("small", {}, `×${copies}`),
      ),
    );
  fill(keepList, boxes.length ? boxes : msg("Choose your deck first."));
  fill(byId("kept-count"), 0);
}

offer("simulate", () => ({}), simulationView);
offer(
  "tune",
  (form) => ({
    max_changes: Number(form.get("max_changes")),
    keep: kept().map((box) => box.value),
    collection: limits().collection,
  }),
  tuningView,
);
byId("uses-collection").hidden = !limits().collection;
byId("open-keep").addEventListener("click", () => byId("keep", HTMLDialogElement).showModal());
keepList.addEventListener("change", () => fill(byId("kept-count"), kept().length));
addEventListener("hashchange", showCardsToKeep);
showCardsToKeep();
