// The organiser's desk: the files of entries, which only this page holds, and checking them.

import { latestOnly, request } from "../shared/api.js";
import { byId, el, fill, icon, iconButton } from "../shared/dom.js";
import { download, onDrop } from "../shared/files.js";
import { showingFaults, toast } from "../shared/widgets.js";
import { msg, plural } from "../shared/words.js";
import { checkedFormat, form } from "./format.js";
import { metagameView } from "./metagame.js";
import { verdictView } from "./verdicts.js";

/** @typedef {{name: string, text: string} | {name: string, base64: string}} EntryFile */

/** @type {EntryFile[]} */
let files = [];
let pastes = 0;
let checks = 0;
const ask = latestOnly();
const results = byId("results");
const faults = byId("entry-faults");

/** Check the entries against the format. Results of an earlier format or files are never left up. */
async function check() {
  const number = ++checks;
  byId("checking").hidden = files.length === 0;
  results.inert = true;
  const rules = (await checkedFormat())?.rules;
  if (number !== checks) return;
  const found = await showingFaults(
    faults,
    async () => rules && files.length > 0 && ask("/api/rso/event", { rules, files }),
  );
  if (number !== checks) return;
  byId("checking").hidden = true;
  results.inert = false;
  results.hidden = !found;
  if (found) showResults(found);
}

/**
 * @param {object} found
 * @param {string} found.summary
 * @param {string[]} found.entered_twice
 * @param {import("./verdicts.js").Verdict[]} found.entries
 * @param {import("./metagame.js").Metagame} found.metagame
 */
function showResults({ summary, entered_twice, entries, metagame }) {
  const notes = entered_twice.map((note) =>
    el("li", { class: "notice warning" }, icon("info"), el("span", {}, note)),
  );
  fill(byId("summary"), summary);
  fill(byId("entered-twice"), notes);
  fill(byId("verdict-list"), entries.map(verdictView));
  fill(byId("metagame"), metagameView(metagame));
}

/** @param {EntryFile[]} chosen */
function setFiles(chosen) {
  files = chosen;
  const rows = files.map((file) => {
    const remove = iconButton("close", msg("Remove {name}", { name: file.name }), () => {
      setFiles(files.filter((other) => other !== file));
      byId(files.length ? "files-count" : "choose-files").focus();
    });
    return el("li", { class: "row" }, el("span", { class: "grow" }, file.name), remove);
  });
  fill(byId("files"), rows);
  fill(byId("files-count"), plural("{count} file", "{count} files", files.length));
  byId("files-panel").hidden = files.length === 0;
  return check();
}

/**
 * A file as the API takes it. A folder cannot be read, and gives undefined.
 * @param {File} file
 * @returns {Promise<EntryFile | undefined>}
 */
function encoded(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: `${reader.result}`.split(",")[1] ?? "" });
    reader.onerror = () => resolve(undefined);
    reader.readAsDataURL(file);
  });
}

/** @param {File[]} chosen */
async function addFiles(chosen) {
  const read = await Promise.all(chosen.map(encoded));
  const names = chosen.flatMap(({ name }, place) => (read[place] ? [] : [name])).join(", ");
  if (names) {
    toast(msg("Cannot open {names}. For a folder, drop the files in it.", { names }), {
      error: true,
    });
  }
  await setFiles([...files, ...read.filter((file) => file !== undefined)]);
}

const chooser = byId("entry-files", HTMLInputElement);
byId("choose-files").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => {
  addFiles([...(chooser.files ?? [])]);
  chooser.value = "";
});
onDrop(byId("main"), addFiles);
byId("clear-files").addEventListener("click", () => {
  setFiles([]);
  byId("choose-files").focus();
});

const paste = byId("paste", HTMLDialogElement);
const pasteForm = byId("paste-form", HTMLFormElement);
byId("open-paste").addEventListener("click", () => paste.showModal());
pasteForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = msg("Pasted text {number}", { number: ++pastes });
  setFiles([...files, { name, text: `${new FormData(pasteForm).get("text")}` }]);
  pasteForm.reset();
  paste.close();
});

const downloadButton = byId("download");
downloadButton.addEventListener("click", async () => {
  if (downloadButton.ariaBusy) return;
  downloadButton.ariaBusy = "true";
  try {
    const rules = (await checkedFormat())?.rules;
    if (!rules) return;
    const response = await request("/api/rso/event/pages", { rules, files });
    download(await response.blob(), "results.zip");
  } finally {
    downloadButton.ariaBusy = null;
  }
});

form.addEventListener("change", check);
addEventListener("beforeunload", (event) => {
  if (files.length) event.preventDefault();
});
