// The design system's parts that need a script: toasts, dialogs, tabs and lists of problems.

import { ApiError } from "./api.js";
import { byId, el, fill, icon, iconButton } from "./dom.js";
import { msg } from "./words.js";

const TOAST_MILLISECONDS = 6000;

/**
 * Show a short message in place of the last one.
 * @param {string} text
 * @param {{error?: boolean, action?: {label: string, run: () => unknown}}} [options]
 */
export function toast(text, { error = false, action } = {}) {
  const onclick = () => {
    note.remove();
    action?.run();
  };
  const note = el(
    "div",
    { class: error ? "toast error" : "toast" },
    el("span", { class: "lines" }, text),
    action && el("button", { class: "quiet", onclick }, action.label),
  );
  const toasts = byId("toasts");
  // Showing it again puts it above a dialog that has opened since.
  toasts.togglePopover(false);
  toasts.showPopover();
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MILLISECONDS);
}

/**
 * Open a dialog, which is removed when it closes.
 * @param {string} title
 * @param {(import("./dom.js").Child | import("./dom.js").Child[])[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", msg("Close"), () => dialog.close());
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el("div", { class: "dialog-head" }, el("h2", {}, title), close),
    el("div", { class: "dialog-body stack" }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Select a `role="tab"`, and show the panel that its `aria-controls` names.
 * The tab then gets a bubbling `tabselect` event. page.js calls this for clicks and arrow keys.
 * @param {Element} tab
 */
export function selectTab(tab) {
  for (const other of tab.parentElement?.querySelectorAll("[role=tab]") ?? []) {
    other.setAttribute("aria-selected", `${other === tab}`);
    other.setAttribute("tabindex", other === tab ? "0" : "-1");
    byId(other.getAttribute("aria-controls") ?? "").hidden = other !== tab;
  }
  tab.dispatchEvent(new Event("tabselect", { bubbles: true }));
}

/** @param {import("./api.js").Problem[]} problems */
export function problemList(problems) {
  const items = problems.map(({ severity, line, message }) =>
    el(
      "li",
      { class: `notice ${severity}` },
      icon(severity === "error" ? "alert" : "info"),
      el("span", {}, line ? msg("line {line}: {message}", { line, message }) : message),
    ),
  );
  return el("ul", { class: "stack tight plain" }, items);
}

/** @param {ApiError} error */
export function faultsOf({ problems, message }) {
  const whole = el("span", { class: "lines" }, message);
  if (problems.length) return problemList(problems);
  return el("p", { class: "notice error" }, icon("alert"), whole);
}

/**
 * Do something. If the server refuses it, show why in `place`, and give undefined.
 * @template Result
 * @param {Element} place
 * @param {() => Promise<Result>} action
 */
export async function showingFaults(place, action) {
  try {
    fill(place);
    return await action();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    fill(place, faultsOf(error));
  }
}
