// Making and finding elements. Text only ever enters the page as text: nothing here parses HTML.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: Event) => unknown)} Setting */

/**
 * Make an element: `el("button", { class: "primary", onclick: save }, msg("Save"))`.
 * A setting or a child that is false, null or undefined is left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Setting>} settings Attributes, and listeners under `on` and the event.
 * @param {(Child | Child[])[]} children
 */
export function el(tag, settings = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (isGiven(value)) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const given = children.flat().filter(isGiven);
  element.replaceChildren(...given.map((child) => (child instanceof Node ? child : `${child}`)));
}

/** @param {unknown} value */
function isGiven(value) {
  return value !== false && value !== null && value !== undefined;
}

/**
 * The element with an id: `byId("name", HTMLInputElement)`.
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new TypeError(`the page lacks #${id}`);
  return /** @type {Type} */ (element);
}

/**
 * An icon of icons.svg.
 * @param {string} name
 */
export function icon(name) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
  use.setAttribute("href", `/static/shared/icons.svg#${name}`);
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.append(use);
  return svg;
}

/**
 * A button that shows only an icon.
 * @param {string} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const settings = { type: "button", class: "quiet icon-only", "aria-label": label, title: label };
  return el("button", { ...settings, onclick }, icon(name));
}

/**
 * Add a style sheet to the page, and wait until it applies.
 * @param {string} href
 */
export function styleSheet(href) {
  if (document.querySelector(`link[href="${href}"]`)) return undefined;
  return new Promise((onload, onerror) => {
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  });
}
