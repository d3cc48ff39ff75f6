// Messages, as in Python: the id is the English sentence, and must be a literal in the call.
// The page holds the catalogue's translations of the messages that scripts use.

/** @typedef {Record<string, string | number>} Values */

/** The page's language. */
export const lang = document.documentElement.lang;

/** @type {Record<string, string[]>} */
const translations = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

/** @type {(template: string, values: Values) => string} */
const fill = (template, values) => template.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @type {(id: string, values?: Values) => string} */
export const msg = (id, values = {}) => fill(translations[id]?.[0] ?? id, values);

/** @type {(context: string, id: string, values?: Values) => string} */
export const term = (context, id, values = {}) =>
  fill(translations[`${context}\x04${id}`]?.[0] ?? id, values);

/** @type {(id: string, pluralId: string, count: number, values?: Values) => string} */
export const plural = (id, pluralId, count, values = {}) => {
  const forms = translations[id] ?? [id, pluralId];
  return fill(forms[count === 1 ? 0 : forms.length - 1], { count, ...values });
};

const percentages = new Intl.NumberFormat(lang, { style: "percent", minimumFractionDigits: 1 });

/**
 * A chance from 0 to 1, as `62.5%`. Only a certainty is shown as 0% or 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const isUncertain = chance > 0 && chance < 1;
  return percentages.format(isUncertain ? Math.min(Math.max(chance, 0.001), 0.999) : chance);
}
