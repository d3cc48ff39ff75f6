// Adding up the scores: a player is chosen, and then each of their courses is tapped.

import { el, icon } from "../shared/dom.js";
import { openDialog } from "../shared/widgets.js";
import { msg, term } from "../shared/words.js";
import { cardFace } from "./cards.js";
import { scoreTable } from "./results.js";
import {
  ask,
  courseGrids,
  departmentChips,
  missingNotice,
  playing,
  toggled,
  updateWithUndo,
} from "./tab.js";

/**
 * @typedef {import("./tab.js").Context} Context
 * @typedef {import("./cards.js").Face} Face
 * @typedef {import("./stored.js").Mark} Mark
 * @typedef {import("./stored.js").Tapped} Tapped
 * @typedef {import("./stored.js").Transcript} Transcript
 */

/** @type {Transcript} */
const EMPTY = { name: "", passed: [], retaken: [], helped: [] };

/** @type {[Mark, string, string][]} Each mark, with its label and its hint. */
const MARKS = [
  ["passed", term("Rakutan mark", "Passed"), msg("Tap each course that this player passed.")],
  [
    "helped",
    term("Rakutan mark", "Chip"),
    msg("Tap others' courses that carry this player's chip."),
  ],
  [
    "retaken",
    term("Rakutan mark", "By Retake"),
    msg("Tap the failed course that Retake turned over."),
  ],
];

/** @type {(state: Tapped, department: string) => Transcript} */
const transcriptOf = (state, department) => new Map(state.transcripts).get(department) ?? EMPTY;

/** @type {(state: Tapped, department: string, changes: Partial<Transcript>) => Partial<Tapped>} */
function changed(state, department, changes) {
  const transcript = { ...transcriptOf(state, department), ...changes };
  return { transcripts: [...new Map(state.transcripts).set(department, transcript)] };
}

/** @type {import("./tab.js").Tab} */
export async function scoreTab(context) {
  const { state, find } = context;
  const departments = playing(context);
  const choosing = el("div", { class: "panel no-print" }, departmentChips(context));
  if (departments.length < context.set.players[0]) {
    const hint = el(
      "p",
      {},
      msg("Choose the departments that played, and then tap their courses."),
    );
    return [choosing, el("div", { class: "empty" }, icon("chart"), hint)];
  }
  const players = departments.map(({ id }) => {
    const transcript = transcriptOf(state, id);
    const known = MARKS.map(([mark]) => [mark, transcript[mark].filter(find)]);
    return { department: id, name: transcript.name, ...Object.fromEntries(known) };
  });
  const { answer, refusal } = await ask("score", { players });
  const current = departments.find(({ id }) => id === state.player) ?? departments[0];
  const everyCourse = departments.flatMap(({ id }) =>
    MARKS.flatMap(([mark]) => transcriptOf(state, id)[mark]),
  );
  const tapping = el(
    "div",
    { class: "stack" },
    el(
      "div",
      { class: "panel stack tight rk-sticky" },
      playerButtons(context, current, answer?.scores),
      markChips(context),
      el(
        "div",
        { class: "row" },
        el("small", { class: "grow" }, MARKS.find(([mark]) => mark === state.mark)?.[2]),
        el("a", { href: "#scores", class: "rk-jump" }, msg("See the scores")),
      ),
      refusal,
    ),
    missingNotice(context, everyCourse),
    courseGrids(context, (course) => courseCard(context, current.id, course)),
  );
  return [choosing, el("div", { class: "rk-scoring" }, tapping, ranking(context, answer?.scores))];
}

/** @type {(context: Context, scores?: import("./results.js").Score[]) => HTMLElement} */
function ranking(context, scores) {
  const clear = () => {
    /** @type {Tapped["transcripts"]} */
    const transcripts = context.state.transcripts.map(([id, { name }]) => [id, { ...EMPTY, name }]);
    updateWithUndo(context, { transcripts, mark: "passed" }, msg("The scores are cleared."));
  };
  const buttons = el(
    "div",
    { class: "row no-print" },
    el(
      "button",
      { "data-key": "names", onclick: () => askNames(context) },
      icon("edit"),
      msg("Name the players"),
    ),
    el("button", { "data-key": "clear", onclick: clear }, icon("trash"), msg("Clear the scores")),
  );
  const title = el("h2", {}, msg("The scores"));
  return el(
    "section",
    { id: "scores", class: "panel stack tight rk-ranking" },
    title,
    scores && scoreTable(scores),
    buttons,
  );
}

/** @param {Context} context */
function askNames(context) {
  const fields = playing(context).map(({ id, name }) => {
    const value = transcriptOf(context.state, id).name;
    /** @type {() => void} */
    const oninput = () => context.update((now) => changed(now, id, { name: input.value }));
    const input = el("input", { value, maxlength: 40, autocomplete: "off", oninput });
    return el("label", { class: "field" }, name, input);
  });
  const done = el("button", { class: "primary" }, msg("Close"));
  openDialog(
    msg("Name the players"),
    el("form", { method: "dialog", class: "stack" }, fields, done),
  );
}

/** @type {(context: Context, current: Face, scores?: import("./results.js").Score[]) => HTMLElement} */
function playerButtons(context, current, scores) {
  const buttons = playing(context).map(({ id, name }, index) =>
    el(
      "button",
      {
        "aria-pressed": `${id === current.id}`,
        "data-key": `player ${id}`,
        onclick: () => context.update({ player: id, mark: "passed" }),
      },
      el("span", {}, transcriptOf(context.state, id).name.trim() || name),
      el("b", {}, scores?.[index].total ?? "–"),
    ),
  );
  const settings = {
    class: "rk-players",
    role: "group",
    "aria-label": term("rakutan column", "Player"),
  };
  return el("div", settings, buttons);
}

/** @param {Context} context */
function markChips({ state, update }) {
  const chips = MARKS.map(([mark, label]) => {
    const settings = {
      type: "radio",
      name: "mark",
      checked: mark === state.mark,
      "data-key": `mark ${mark}`,
    };
    return el(
      "label",
      { class: "chip grow" },
      el("input", { ...settings, onchange: () => update({ mark }) }),
      label,
    );
  });
  return el(
    "div",
    { class: "row rk-marks", role: "radiogroup", "aria-label": msg("What a tap marks") },
    chips,
  );
}

/** @type {(context: Context, department: string, course: Face) => HTMLElement} */
function courseCard({ set, state, update }, department, course) {
  const mostChips = set.options.each_name_once ? 1 : course.copies;
  const onclick = () =>
    update((now) =>
      changed(now, department, tap(transcriptOf(now, department), now.mark, course.id, mostChips)),
    );
  const transcript = transcriptOf(state, department);
  const stamps = MARKS.flatMap(([mark, label]) =>
    transcript[mark]
      .filter((id) => id === course.id)
      .map(() => el("span", { class: `rk-stamp ${mark}` }, label)),
  );
  const settings = {
    onclick,
    "aria-pressed": `${transcript[state.mark].includes(course.id)}`,
    "data-key": course.id,
    "data-chosen": stamps.length > 0,
  };
  return cardFace(course, settings, el("span", { class: "rk-stamps" }, stamps));
}

/**
 * What a tap changes. Taps add chips up to `mostChips`, and the next one takes them all off.
 * @type {(transcript: Transcript, mark: Mark, id: string, mostChips: number) => Partial<Transcript>}
 */
function tap(transcript, mark, id, mostChips) {
  const without = (/** @type {Mark} */ from) => transcript[from].filter((other) => other !== id);
  if (mark !== "helped") {
    return {
      passed: without("passed"),
      retaken: without("retaken"),
      [mark]: toggled(transcript[mark], id),
    };
  }
  const chips = transcript.helped.length - without("helped").length;
  return { helped: chips < mostChips ? [...transcript.helped, id] : without("helped") };
}
