// A player's choice in the making. Cards are picked first, and count only once a button is pressed.

import { el } from "../../shared/dom.js";
import { msg, plural } from "../../shared/words.js";
import { meters, verdict } from "../results.js";
import { effectList } from "./happenings.js";
import { faceOf, inSetOrder } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./board.js").Zone} Zone
 * @typedef {import("../../table/connection.js").State} State
 * @typedef {{zone: Zone, indexes: number[]}} Picked
 * @typedef {object} Choice
 * @property {Scene} scene
 * @property {State} state
 * @property {Picked | undefined} picked
 * @property {import("../results.js").Attempt | undefined} preview The result of `trial`.
 * @property {(picked: Picked) => void} pick
 * @property {(actions: string[]) => Promise<void>} play
 * @property {(() => Promise<void>) | undefined} hint
 */

/** @type {Record<string, Zone>} Where the card of each verb lies. */
const ZONES = { attempt: "course", take: "effort", play: "hand", discard: "hand", give: "hand" };

/** @type {Record<string, (count: number) => string>} */
const HAND_LABELS = {
  play: (count) => plural("Put {count} card face down", "Put {count} cards face down", count),
  discard: (count) => plural("Discard {count} card", "Discard {count} cards", count),
  give: (count) => plural("Hand on {count} card", "Hand on {count} cards", count),
};

/** @type {(state: State, zone: Zone, id: string) => State["actions"][number] | undefined} */
const actionOn = ({ actions }, zone, id) =>
  actions.find(({ fields }) => ZONES[fields.verb] === zone && fields.card === id);

/** @param {State} state */
export const asksForHand = (state) => state.prompt?.fields.kind in HAND_LABELS;

/** @type {(scene: Scene, picked?: Picked) => string[]} */
function pickedCards(scene, picked) {
  const { course_market: course, effort_market: effort, hand } = scene.view;
  const zones = { course, effort, hand: inSetOrder(scene, hand) };
  return picked?.indexes.map((index) => zones[picked.zone][index]) ?? [];
}

/**
 * The attempt that is worth showing: of the picked cards, or else of the whole hand.
 * @type {(scene: Scene, picked?: Picked) => {course: string, played: string[]} | undefined}
 */
export function trial(scene, picked) {
  const { prompt, course, hand, face_down } = scene.view;
  const cards = pickedCards(scene, picked);
  if (picked?.zone === "course") return { course: cards[0], played: hand };
  if (!(prompt && course)) return undefined;
  return { course, played: prompt.kind === "play" ? [...face_down, ...cards] : hand };
}

/** @type {(choice: Choice) => import("./board.js").Controls} */
export function controls(choice) {
  const { state, picked, pick } = choice;
  /** @type {import("./board.js").Controls["card"]} */
  const card = (zone, index, id) => {
    if (!actionOn(state, zone, id)) return undefined;
    const now = picked?.zone === zone ? picked.indexes : [];
    const isPicked = now.includes(index);
    const most = zone === "hand" ? state.prompt?.fields.at_most : 1;
    const indexes = isPicked
      ? now.filter((other) => other !== index)
      : [...now, index].slice(-most);
    return {
      "aria-pressed": `${isPicked}`,
      "data-chosen": isPicked,
      "data-key": `${zone} ${index}`,
      onclick: () => pick({ zone, indexes }),
    };
  };
  return { card, prompt: promptPanel(choice) };
}

/** @param {Choice} choice */
function promptPanel(choice) {
  const { state, picked, hint } = choice;
  const title = el(
    "h2",
    { class: "rk-effect", tabindex: -1, "data-start": true },
    state.prompt?.label,
  );
  const hintButton = { class: "rk-minor", "data-key": "hint", onclick: hint };
  return el(
    "div",
    { class: "rk-prompt" },
    title,
    pickedText(choice),
    outlook(choice),
    el(
      "div",
      { class: "rk-buttons" },
      asksForHand(state) ? handButtons(choice) : otherButtons(choice),
      hint && !picked && el("button", hintButton, msg("Hint")),
    ),
  );
}

/** @param {Choice} choice */
function pickedText({ scene, picked }) {
  const [card] = pickedCards(scene, picked).map((id) => faceOf(scene, id));
  return card?.effects.length > 0 && effectList(card);
}

/** @param {Choice} choice */
function outlook({ scene, preview, picked, state }) {
  const { view } = scene;
  if (!preview) {
    const canTap = state.actions.some(({ fields }) => fields.verb in ZONES);
    return canTap && !picked && el("small", {}, msg("Tap a card to choose it."));
  }
  const bars = meters(preview, faceOf(scene, preview.course), view.options.pass_mark);
  if (view.prompt?.kind !== "play") {
    return el(
      "div",
      { class: "rk-outlook" },
      el("small", {}, msg("With your whole hand:")),
      verdict(preview),
    );
  }
  const isShared = view.helpers.length > 0;
  const words = isShared
    ? el("small", {}, msg("These are your cards alone. The others' add to them."))
    : verdict(preview);
  return el("div", { class: "rk-outlook rk-playing" }, bars, words);
}

/** @type {(choice: Choice, label: string, actions: string[], settings?: import("./board.js").Settings) => HTMLElement} */
function moveButton({ play }, label, actions, settings) {
  // The second click of a double click would land on the next prompt's button.
  const onclick = (/** @type {Event} */ event) =>
    /** @type {UIEvent} */ (event).detail < 2 && play(actions);
  return el(
    "button",
    { "data-action": actions.at(-1), "data-key": actions[0], onclick, ...settings },
    label,
  );
}

/** @param {Choice} choice */
function otherButtons(choice) {
  const { scene, state, picked } = choice;
  const [id] = pickedCards(scene, picked);
  const chosen = picked && actionOn(state, picked.zone, id);
  if (chosen)
    return [
      clearButton(choice),
      moveButton(choice, chosen.label, [chosen.text], { class: "primary" }),
    ];
  return state.actions
    .filter(({ fields }) => !(fields.verb in ZONES))
    .map(({ label, text }) => moveButton(choice, label, [text]));
}

/** @param {Choice} choice */
function handButtons(choice) {
  const { scene, state, picked } = choice;
  const { kind, at_least } = state.prompt?.fields ?? {};
  const cards = pickedCards(scene, picked);
  const actions = cards.flatMap((id) => actionOn(state, "hand", id)?.text ?? []);
  const done = state.actions.find(({ fields }) => fields.verb === "done");
  const label = cards.length
    ? HAND_LABELS[kind](cards.length)
    : (done?.label ?? msg("Choose from your hand"));
  const settings = { class: "primary", disabled: cards.length < at_least };
  return [
    clearButton(choice),
    moveButton(choice, label, kind === "play" ? [...actions, "done"] : actions, settings),
  ];
}

/** @param {Choice} choice */
function clearButton({ picked, pick }) {
  if (!picked) return undefined;
  const onclick = () => pick({ ...picked, indexes: [] });
  return el("button", { class: "rk-minor", "data-key": "clear", onclick }, msg("Choose again"));
}
