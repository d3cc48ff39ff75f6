// Moving text and files between the page and the device.

import { el } from "./dom.js";
import { toast } from "./widgets.js";
import { msg } from "./words.js";

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copy a field's text.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copyField(field) {
  field.select();
  // `navigator.clipboard` needs HTTPS, which a phone on the local network does not have.
  if (document.execCommand("copy")) toast(msg("Copied."));
}

/**
 * Take files that are dropped on an element. It has the class `dropping` while they are over it.
 * @param {HTMLElement} target
 * @param {(files: File[]) => unknown} take
 */
export function onDrop(target, take) {
  target.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.classList.add("dropping");
  });
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", (event) => {
    target.classList.remove("dropping");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...event.dataTransfer.files]);
  });
}
