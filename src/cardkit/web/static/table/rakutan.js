// The table of Rakutan: the board, with a player's choices on it.

import { board } from "../rakutan/board/board.js";
import { asksForHand, controls, trial } from "../rakutan/board/choosing.js";
import { consequenceList, isHighlight, showHighlight } from "../rakutan/board/happenings.js";
import { loadFaces, rulesOf } from "../rakutan/board/scene.js";
import { latestOnly } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { focusStart, redraw } from "../shared/redraw.js";
import { toast } from "../shared/widgets.js";
import { msg, term } from "../shared/words.js";
import { agentName } from "./seats.js";

/**
 * @typedef {import("./connection.js").State} State
 * @typedef {import("../rakutan/board/choosing.js").Choice} Choice
 */

/**
 * Draw the table in `root`, and give the function that shows each state on it.
 * @param {HTMLElement} root
 * @param {import("./connection.js").Connection} connection
 */
export async function mount(root, connection) {
  const faces = await loadFaces(connection.state.view);
  const area = el("div");
  const spoken = el("p", { class: "visually-hidden", role: "status" });
  fill(root, area, spoken);
  const ask = latestOnly();
  let state = connection.state;
  let told = state.events.length;
  let isSending = false;
  /** @type {Choice["picked"]} */
  let picked;
  /** @type {Choice["preview"]} */
  let preview;
  /** @type {{dialog: HTMLDialogElement, index: number} | undefined} */
  let opened;

  const scene = () => ({
    ...state,
    faces,
    names: state.seats.map((_, seat) => nameOf(state, seat)),
  });

  function draw() {
    const choice = {
      scene: scene(),
      state,
      picked,
      preview,
      pick,
      play,
      hint: state.against_agents ? hint : undefined,
    };
    redraw(area, board(choice.scene, state.prompt ? controls(choice) : undefined));
  }

  /** @param {Choice["picked"]} next */
  async function pick(next) {
    picked = next?.indexes.length ? next : undefined;
    const asked = trial(scene(), picked);
    // The last result stays until the next comes, so that the buttons do not jump.
    if (!asked) preview = undefined;
    draw();
    if (!asked) return;
    const [before, answer] = [
      picked,
      await ask("/api/rakutan/attempt", { ...rulesOf(state.view), ...asked }),
    ];
    if (picked !== before || isSending || !trial(scene(), picked)) return;
    preview = answer;
    draw();
  }

  /** @param {string[]} actions The engine takes a step that has no choice, so some may be spare. */
  async function play(actions) {
    if (isSending) return;
    isSending = true;
    area.setAttribute("aria-busy", "true");
    const { kind, card } = state.prompt?.fields ?? {};
    try {
      for (const [index, action] of actions.entries()) {
        const { prompt, number } = index === 0 ? state : connection.state;
        if (prompt?.fields.kind !== kind || prompt?.fields.card !== card) break;
        if (!(await connection.move(action, number))) break;
      }
    } finally {
      isSending = false;
      area.removeAttribute("aria-busy");
      show(connection.state);
    }
  }

  async function hint() {
    const [best] = await connection.hints();
    toast(msg("An agent would choose: {action}", { action: best.label }));
  }

  /** Read out the new events, and open the last highlight that this player had a part in. */
  function tell() {
    const { events, seat, prompt } = state;
    fill(spoken, [...events.slice(told).map(({ line }) => line), prompt?.label ?? ""].join(" "));
    const own = events.findLastIndex(
      (event) =>
        isHighlight(event) && [event.fields.seat, ...(event.fields.helpers ?? [])].includes(seat),
    );
    // An event card that asks something is shown with its prompt.
    const isAsking = prompt?.fields.card && prompt.fields.card === events[own]?.fields.card;
    if (own >= told && !isAsking) {
      opened?.dialog.close();
      opened = { dialog: showHighlight(scene(), own), index: own };
      opened.dialog.addEventListener("close", () => focusStart(area));
    } else if (opened?.index === own) {
      opened.dialog.querySelector(".rk-lines")?.replaceWith(consequenceList(scene(), own));
    } else if (events.length < told) opened?.dialog.close();
    told = events.length;
  }

  /** @param {State} next */
  function show(next) {
    if (isSending) return;
    const hasMoved = next.number !== state.number || !area.hasChildNodes();
    const hasEnded = next.outcome && !state.outcome;
    state = next;
    if (hasMoved) preview = undefined;
    const previewed = pick(hasMoved ? undefined : picked);
    if (!hasMoved) return;
    tell();
    if (hasEnded) scrollTo(0, 0);
    // The preview makes the dock taller, so the scrolling waits for it.
    previewed.then(() => state === next && state.prompt && !picked && bringIntoView(area, state));
  }

  return show;
}

/**
 * Who has a seat. The board shows its number and department already.
 * @type {(state: State, seat: number) => string}
 */
function nameOf(state, seat) {
  const { name, agent } = state.seats[seat];
  return name || (agent ? agentName(agent) : seat === state.seat ? term("player", "You") : "");
}

/**
 * Scroll to the cards that a prompt is about. The markets win if the hand does not fit as well.
 * @type {(area: HTMLElement, state: State) => void}
 */
function bringIntoView(area, state) {
  const dock = area.querySelector(".rk-dock");
  area.style.setProperty("--rk-dock-height", `${dock?.clientHeight}px`);
  for (const zone of asksForHand(state) || state.view.course ? ["hand"] : ["hand", "course"]) {
    area.querySelector(`[data-zone=${zone}]`)?.scrollIntoView({ block: "nearest" });
  }
}
