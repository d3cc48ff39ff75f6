// Passing the windows in which one can do nothing else.
//
// The server asks in every window and gets an ordinary move, so only its time could tell that the
// window was empty. Against people, that time is drawn from how long this player took over the
// last windows in which they had a choice.

const TIMES_KEY = "cardkit.window-times";
// These stand in for a player's own times, in milliseconds, until those have replaced them.
const FIRST_TIMES = [1200, 1600, 2200, 3000, 4500];
const KEPT_TIMES = 12;
const LONGEST_TIME = 20_000;

/** @typedef {import("./connection.js").State} State */

/** @param {State} state */
function settingKey({ against_agents }) {
  return against_agents ? "cardkit.auto-pass.agents" : "cardkit.auto-pass.people";
}

/**
 * It is on at first only against agents.
 * @param {State} state
 */
export function passesEmptyWindows(state) {
  return (localStorage.getItem(settingKey(state)) ?? `${state.against_agents}`) === "true";
}

/**
 * @param {State} state
 * @param {boolean} isOn
 */
export function setPassesEmptyWindows(state, isOn) {
  localStorage.setItem(settingKey(state), `${isOn}`);
}

/** @returns {number[]} */
function recentTimes() {
  return JSON.parse(localStorage.getItem(TIMES_KEY) ?? "null") ?? FIRST_TIMES;
}

function drawnTime() {
  const times = recentTimes();
  return times[Math.floor(Math.random() * times.length)] * (0.8 + 0.4 * Math.random());
}

/**
 * Watch a game, and give the function to call after the setting has changed.
 * @param {import("./connection.js").Connection} connection
 */
export function autoPass(connection) {
  let timer = 0;
  /** @type {{number: number, since: number} | undefined} */
  let choice;

  /** @param {State} state */
  const timeChoices = ({ number, prompt, actions, against_agents }) => {
    if (choice?.number === number || against_agents) return;
    if (choice) {
      const time = Math.min(performance.now() - choice.since, LONGEST_TIME);
      localStorage.setItem(TIMES_KEY, JSON.stringify([...recentTimes(), time].slice(-KEPT_TIMES)));
    }
    const hasChoice = prompt?.fields.kind === "window" && actions.length > 1;
    choice = hasChoice ? { number, since: performance.now() } : undefined;
  };

  const update = () => {
    const { prompt, actions, number, undo, against_agents } = connection.state;
    clearTimeout(timer);
    timeChoices(connection.state);
    const isEmpty = prompt?.fields.kind === "window" && actions.length === 1;
    // A move would refuse an open request to undo.
    if (!(isEmpty && passesEmptyWindows(connection.state) && connection.isOnline) || undo) return;
    const pass = () => connection.move(actions[0].text, number);
    timer = setTimeout(pass, against_agents ? 0 : drawnTime());
  };
  connection.addEventListener("state", update);
  connection.addEventListener("online", update);
  update();
  return update;
}
