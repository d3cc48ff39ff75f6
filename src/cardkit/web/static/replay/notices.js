// What a replay and the judge both show: a refused action, and a link to share.

import { el, icon } from "../shared/dom.js";
import { copyField } from "../shared/files.js";
import { openDialog } from "../shared/widgets.js";
import { msg } from "../shared/words.js";

/**
 * @param {string} heading
 * @param {{rule: string, reason: string}} refusal
 * @param {import("../shared/dom.js").Child} [button]
 */
export function refusalNotice(heading, { reason, rule }, button) {
  const why = el("p", { class: "sentence" }, reason, " ", el("code", {}, `[${rule}]`));
  const text = el("div", { class: "grow" }, el("b", {}, heading), why);
  return el("div", { class: "notice error refusal" }, icon("alert"), text, button);
}

/**
 * @param {string} title
 * @param {string} link
 * @param {string} note
 */
export function shareLink(title, link, note) {
  const field = el("input", { readonly: true, value: link, class: "grow", "aria-label": title });
  const onclick = () => copyField(field);
  const copy = el("button", { class: "primary", onclick }, icon("copy"), msg("Copy"));
  openDialog(title, el("div", { class: "row" }, field, copy), el("small", {}, note));
}
