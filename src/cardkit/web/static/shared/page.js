// What every page does: the language switch, closing dialogs, tabs, and showing errors.

import { ApiError } from "./api.js";
import { byId } from "./dom.js";
import { selectTab, toast } from "./widgets.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} code */
function switchLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `lang=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(null, "", url);
  location.reload();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const language = target.closest("[data-language]")?.getAttribute("data-language");
  const tab = target.closest("[role=tab]");
  if (language) switchLanguage(language);
  else if (tab) selectTab(tab);
  else if (target.closest("[data-close]")) target.closest("dialog")?.close();
});

// The link that skips to the content would replace what a page keeps in its address.
document.querySelector(".skip")?.addEventListener("click", (event) => {
  event.preventDefault();
  byId("main").tabIndex = -1;
  byId("main").focus();
});

// A dialog's children fill it, so a press on the dialog itself is on its backdrop.
document.addEventListener("mousedown", ({ target }) => {
  if (target instanceof HTMLDialogElement) target.close();
});

document.addEventListener("keydown", ({ target, key }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!(step && target instanceof HTMLButtonElement && target.role === "tab")) return;
  const tabs = [...(target.parentElement?.querySelectorAll("button") ?? [])];
  const shown = tabs.filter((tab) => tab.offsetParent);
  const next = shown.at((shown.indexOf(target) + step) % shown.length);
  next?.focus();
  next?.click();
});

/** @type {(event: Event, error: unknown) => void} */
const showError = (event, error) => {
  if (error instanceof ApiError) toast(error.message, { error: true });
  else if (!(error instanceof DOMException && error.name === "AbortError")) return;
  event.preventDefault();
};
addEventListener("unhandledrejection", (event) => showError(event, event.reason));
addEventListener("error", (event) => showError(event, event.error));
