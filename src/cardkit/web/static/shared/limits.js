// What limits every deck in this browser: the rules and the collection.

import { term } from "./words.js";

/**
 * @typedef {object} Settings
 * @property {string} rules `standard`, `casual` or `own`.
 * @property {{name: string, rules: object}} [ownRules] The ruleset that came from a file.
 * @property {Record<string, number>} collection
 * @property {boolean} usesCollection
 */

const KEY = "cardkit.rso.limits";
const VERSION = 1;

/** @returns {Settings} */
export function settings() {
  const initial = { rules: "standard", collection: {}, usesCollection: false };
  try {
    const { version, ...stored } = JSON.parse(localStorage[KEY]);
    return version === VERSION ? { ...initial, ...stored } : initial;
  } catch {
    return initial;
  }
}

/** @param {Partial<Settings>} changes */
export function storeSettings(changes) {
  localStorage[KEY] = JSON.stringify({ version: VERSION, ...settings(), ...changes });
}

/** The keys `rules` and `collection` of a request. */
export function limits() {
  const { rules, ownRules, collection, usesCollection } = settings();
  return {
    rules: rules === "own" ? ownRules?.rules : rules,
    collection: usesCollection ? collection : null,
  };
}

/** The rules that can be chosen. */
export function ruleChoices() {
  const { ownRules } = settings();
  return [
    { name: term("ruleset", "Standard"), key: "standard" },
    { name: term("ruleset", "Casual"), key: "casual" },
    ...(ownRules ? [{ name: ownRules.name, key: "own" }] : []),
  ];
}
