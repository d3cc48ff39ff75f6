// The format's banned and limited cards, and looking one up to add it.

import { latestOnly } from "../shared/api.js";
import { cardButton, loadCards } from "../shared/cards.js";
import { byId, el, fill, iconButton } from "../shared/dom.js";
import { msg } from "../shared/words.js";

const BANNED = "banned";
const USUAL_LIMITS = [1, 2, 3];
const MOST_MATCHES = 6;

const cards = await loadCards();
const list = byId("limits");
const lookUp = byId("look-up", HTMLInputElement);
const matches = byId("matches");
const search = latestOnly();

const nameOf = (/** @type {string} */ id) => cards.get(id)?.name ?? id;
const selects = () => [...list.querySelectorAll("select")];
const announce = () => list.dispatchEvent(new Event("change", { bubbles: true }));

export function limits() {
  const pairs = selects().map((select) => [select.dataset.card ?? "", select.value]);
  const limited = pairs.filter(([, limit]) => limit !== BANNED);
  return {
    banned: pairs.filter(([, limit]) => limit === BANNED).map(([id]) => id),
    limited: Object.fromEntries(limited.map(([id, limit]) => [id, Number(limit)])),
  };
}

/** @type {(banned: string[], limited: Record<string, number>) => void} */
export const showLimits = (banned, limited) => {
  const limitedRows = Object.entries(limited).map(([id, limit]) => row(id, limit));
  fill(list, [...banned.map((id) => row(id)), ...limitedRows]);
};

/**
 * @param {string} id
 * @param {number} [limit] Without one, the card is banned.
 */
function row(id, limit) {
  const name = nameOf(id);
  const options = [...new Set([...USUAL_LIMITS, limit ?? 1])].map((count) =>
    el("option", { value: count, selected: count === limit }, msg("At most {count}", { count })),
  );
  const select = el(
    "select",
    { "data-card": id, "aria-label": msg("Limit for {name}", { name }) },
    el("option", { value: BANNED }, msg("Banned")),
    options,
  );
  const remove = iconButton("close", msg("Remove {name}", { name }), () => {
    item.remove();
    lookUp.focus();
    announce();
  });
  const label = el("span", { class: "grow" }, cardButton(id, cards));
  const item = el("li", { class: "row" }, label, select, remove);
  return item;
}

/** @param {string} id */
function add(id) {
  const find = () => selects().find((select) => select.dataset.card === id);
  if (!find()) list.append(row(id));
  lookUp.value = "";
  fill(matches);
  find()?.focus();
  announce();
}

lookUp.addEventListener("input", async () => {
  const text = lookUp.value.trim();
  /** @type {string[]} */
  const ids = await search("/api/rso/search", { text });
  const buttons = ids
    .slice(0, MOST_MATCHES)
    .map((id) =>
      el(
        "button",
        { type: "button", class: "choice", onclick: () => add(id) },
        el("b", {}, nameOf(id)),
        el("small", {}, `${id} · ${cards.get(id)?.kind_name}`),
      ),
    );
  const none = el("small", { role: "status" }, msg("No card has that name."));
  fill(matches, lookUp.value.trim() !== "" && (ids.length ? buttons : none));
});
lookUp.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  matches.querySelector("button")?.click();
});
// Typing a name changes nothing in the format.
lookUp.addEventListener("change", (event) => event.stopPropagation());
