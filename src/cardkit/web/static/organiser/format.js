// The form of an event's format. The form itself holds it, and the tab keeps a copy.

import { api, request } from "../shared/api.js";
import { byId, fill } from "../shared/dom.js";
import { download, onDrop } from "../shared/files.js";
import { showingFaults } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { limits, showLimits } from "./limits.js";
import { lineupRules, showLineupRules } from "./lineup-rules.js";

const FORMAT_KEY = "cardkit.rso.format";
const SIZES = ["characters", "deck_size", "max_copies"];

export const form = byId("format", HTMLFormElement);
const panel = byId("format-panel", HTMLDetailsElement);
const faults = byId("format-faults");

/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

function fields() {
  return {
    name: field("name").value.trim(),
    ...Object.fromEntries(SIZES.map((name) => [name, Number(field(name).value)])),
    unmet_levels: field("unmet_levels").value,
    last_set: Number(field("last_set").value) || null,
    ...limits(),
    lineup: lineupRules(),
  };
}

/** @param {ReturnType<typeof fields> & {version?: number}} format */
function show({ version: _, banned, limited, lineup, ...others }) {
  const sets = /** @type {HTMLSelectElement} */ (form.elements.namedItem("last_set"));
  const number = others.last_set;
  // A file may name a set that is not out yet.
  if (number && !sets.querySelector(`[value="${number}"]`)) {
    sets.add(new Option(msg("Up to set {number}", { number }), `${number}`));
  }
  for (const [name, value] of Object.entries(others)) field(name).value = `${value ?? ""}`;
  showLimits(banned, limited);
  showLineupRules(lineup);
}

/** @param {unknown} rules */
async function fileText(rules) {
  return (await request("/api/rso/ruleset/write", { rules })).text();
}

/**
 * Throw a refusal again, with the form's labels in place of its JSON paths.
 * @param {import("../shared/api.js").ApiError} error
 * @returns {never}
 */
function inFormWords(error) {
  for (const problem of error.problems ?? []) {
    problem.message = problem.message
      .replace(/^\$\.lineup\[(\d+)\][.\w]*/, (_, n) =>
        msg("Lineup rule {number}", { number: +n + 1 }),
      )
      .replace(/^\$\.(\w+)/, (path, name) => field(name)?.labels?.[0].textContent ?? path);
  }
  throw error;
}

const untouched = JSON.stringify(fields());

/** The format as requests take it, and its file's text. A fault is shown, and gives undefined. */
export async function checkedFormat() {
  const format = fields();
  const stored = JSON.stringify(format);
  sessionStorage.setItem(FORMAT_KEY, stored);
  fill(byId("format-name"), format.name);
  const rules = stored === untouched ? "standard" : { ...format, name: format.name || undefined };
  const text = await showingFaults(faults, () => fileText(rules).catch(inFormWords));
  panel.open ||= text === undefined;
  return text === undefined ? undefined : { rules, text };
}

/** @param {File} file */
function open(file) {
  return showingFaults(faults, async () => {
    show((await api("/api/rso/ruleset", file)).rules);
    form.dispatchEvent(new Event("change"));
  });
}

const chooser = byId("format-file", HTMLInputElement);
byId("open-format").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", (event) => {
  event.stopPropagation();
  const [file] = chooser.files ?? [];
  chooser.value = "";
  open(file);
});
onDrop(form, ([file]) => open(file));
byId("save-format").addEventListener("click", async () => {
  const format = await checkedFormat();
  if (format) download(new Blob([format.text]), `${fields().name || "ruleset"}.toml`);
});
form.addEventListener("submit", (event) => event.preventDefault());

const stored = sessionStorage.getItem(FORMAT_KEY);
if (stored) show(JSON.parse(stored));
fill(byId("format-name"), fields().name);
// On a phone, the form would push the entries off the screen.
panel.open = matchMedia("(min-width: 60rem)").matches;
