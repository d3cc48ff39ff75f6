// The dialog that gives the deck out: as a link, as a sheet and as a file.

import { ApiError, request } from "../shared/api.js";
import { deckLink } from "../shared/decks.js";
import { byId, fill } from "../shared/dom.js";
import { copyField, download } from "../shared/files.js";
import { limits } from "../shared/limits.js";
import { lang } from "../shared/words.js";
import { editor } from "./editor.js";

const link = byId("share-link", HTMLInputElement);
const format = byId("format", HTMLSelectElement);
const preview = byId("export", HTMLTextAreaElement);
let exporting = new AbortController();

async function showExport() {
  const [copy, save] = ["copy-export", "download"].map((id) => byId(id, HTMLButtonElement));
  const { suffix } = format.selectedOptions[0].dataset;
  exporting.abort();
  exporting = new AbortController();
  copy.disabled = save.disabled = true;
  fill(byId("export-error"));
  try {
    const body = { deck: editor.deck, format: format.value };
    const file = await (await request("/api/rso/write", body, { signal: exporting.signal })).blob();
    preview.value = await file.text();
    preview.hidden = copy.disabled = suffix === "dec";
    save.disabled = false;
    save.onclick = () => download(file, `${editor.deck.name || "deck"}.${suffix}`);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    preview.hidden = true;
    fill(byId("export-error"), error.message);
  }
}

function printSheet() {
  const ask = JSON.stringify({ deck: editor.deck, rules: limits().rules });
  // The sheet may run no script, so this page asks it to print.
  const sheet = open(`/sheet?${new URLSearchParams({ ask, lang })}`);
  sheet?.addEventListener("load", () => sheet.print());
}

export function startShare() {
  byId("open-share").onclick = () => {
    link.value = deckLink(editor.deck);
    byId("share", HTMLDialogElement).showModal();
    showExport();
  };
  format.onchange = showExport;
  byId("copy-link").onclick = () => copyField(link);
  byId("copy-export").onclick = () => copyField(preview);
  byId("print").onclick = printSheet;
}
