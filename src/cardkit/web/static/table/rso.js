// The table of RSO: the board, the pressed card, the prompt and the log.

import { loadCards } from "../shared/cards.js";
import { byId, el, fill, icon, styleSheet } from "../shared/dom.js";
import { openDialog } from "../shared/widgets.js";
import { msg } from "../shared/words.js";
import { passesEmptyWindows } from "./auto-pass.js";
import { board } from "./rso/board.js";
import { Draft } from "./rso/draft.js";
import { openHints } from "./rso/hints.js";
import { inspectorParts } from "./rso/inspector.js";
import { headlines, hpChange, logLines, news, touched } from "./rso/log.js";
import { placeOf, promptParts } from "./rso/prompt.js";
import { keyOf } from "./rso/spots.js";
import { playerName } from "./seats.js";

/**
 * @typedef {import("./connection.js").Connection} Connection
 * @typedef {import("./connection.js").State} State
 * @typedef {import("./rso/spots.js").Spot} Spot
 */

/**
 * @param {HTMLElement} root
 * @param {Connection} connection
 * @returns {Promise<(state: State) => void>}
 */
export async function mount(root, connection) {
  const [cards] = await Promise.all([loadCards(), styleSheet("/static/table/rso/table.css")]);
  const table = new RsoTable(root, connection, cards);
  return (state) => table.show(state);
}

class RsoTable {
  #board = el("div", { class: "board-area" });
  #log = el("ol", { class: "plain log", tabindex: 0, "aria-label": msg("Log") });
  #inspector = el("section", { class: "inspector", "aria-label": msg("The pressed card") });
  #news = el("ol", {
    class: "plain log news",
    tabindex: 0,
    "aria-label": msg("What has just happened"),
  });
  #prompt = el("section", { class: "prompt", "aria-label": msg("Your move") });
  #announcer = el("div", { class: "visually-hidden", role: "status" });
  /** @type {Spot | undefined} */
  #selected;
  /** The events from here on came after the player last acted. */
  #firstNews = 0;

  /**
   * @param {HTMLElement} root
   * @param {Connection} connection
   * @param {Map<string, import("../shared/cards.js").Card>} cards
   */
  constructor(root, connection, cards) {
    this.root = root;
    this.connection = connection;
    this.cards = cards;
    this.state = connection.state;
    /** @type {Draft | undefined} */
    this.draft = undefined;
    const onclick = () => this.#openLog();
    const logButton = el(
      "button",
      { class: "quiet", id: "open-log", onclick },
      icon("list"),
      msg("Log"),
    );
    const dock = el(
      "div",
      { class: "dock" },
      el("div", { class: "news-row" }, this.#news, logButton),
      this.#prompt,
    );
    const side = el("div", { class: "table-side" }, this.#log, this.#inspector, dock);
    fill(root, el("div", { class: "rso-table" }, this.#board, side, this.#announcer));
    document.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || document.querySelector("dialog[open]")) return;
      if (this.#selected) this.#close();
      else this.draft?.back();
    });
  }

  /** @param {State} state */
  show(state) {
    const { events, first_event, seat, prompt } = state;
    const isFirst = !this.draft;
    this.state = state;
    if (first_event === 0) fill(this.#log);
    if (first_event === 0 || seat === null) this.#firstNews = startOfLastTurns(events);
    const added = events.slice(first_event);
    this.#log.append(...logLines(added, seat, this.#select));
    if (this.#selected && !isStillThere(this.#selected, state.view)) this.#selected = undefined;
    fill(
      this.#news,
      logLines(headlines(news(events.slice(this.#firstNews), seat)), seat, this.#select),
    );
    const heard = isFirst ? [] : news(added, seat).map(({ line }) => line);
    fill(this.#announcer, [...heard, prompt?.label].join(" "));
    for (const [index, line] of [...this.#log.children].entries()) {
      line.classList.toggle("new-line", index >= this.#firstNews);
    }
    this.#draw(added.length > 0);
    this.#news.scrollTop = this.#news.scrollHeight;
  }

  #passesItself() {
    const { prompt, actions, against_agents } = this.state;
    const isEmpty = prompt?.fields.kind === "window" && actions.length === 1;
    return isEmpty && against_agents && passesEmptyWindows(this.state);
  }

  /** @param {Spot} spot */
  #select = (spot) => {
    this.#selected = isSame(spot, this.#selected) ? undefined : spot;
    this.#draw();
    const first = this.#inspector.querySelector(".uses button") ?? this.#inspector.children[1];
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  };

  #close = () => {
    const pressed = this.root.querySelector(".spot[aria-expanded=true]");
    if (pressed instanceof HTMLElement) pressed.focus({ preventScroll: true });
    this.#selected = undefined;
    this.#draw();
  };

  /** @param {import("./connection.js").Action} action */
  #take = (action) => {
    this.#selected = undefined;
    this.#firstNews = this.state.events.length;
    return this.draft?.take(action);
  };

  #presentDraft() {
    if (this.draft?.covers(this.state.number)) return this.draft;
    this.draft = new Draft(this.connection, this.state, () => this.#draw());
    if (this.state.prompt && !this.#passesItself()) this.draft.explain();
    return this.draft;
  }

  #draw(hasNewLines = false) {
    const { state, cards } = this;
    const draft = this.#presentDraft();
    const { view, actions } = draft.step;
    const usable = new Set(actions.flatMap((action) => placeOf(action, view) ?? []).map(keyOf));
    const recent = news(state.events.slice(this.#firstNews), state.seat);
    const fresh = touched(recent);
    /** @param {Spot} spot */
    const marks = (spot) => ({
      usable: usable.has(keyOf(spot)),
      selected: isSame(spot, this.#selected),
      fresh: fresh.has(keyOf(spot)),
      hpChange: hpChange(recent, spot.seat),
    });
    const table = { view, cards, marks, onSelect: this.#select };
    const names = [0, 1].map((seat) => playerName(state, seat));
    const isAsked = Boolean(state.prompt) && !this.#passesItself();
    const handlers = {
      take: this.#take,
      back: () => draft.back(),
      autoPass: !passesEmptyWindows(state) && (() => byId("game-menu").click()),
      hint: state.against_agents && (() => openHints(this.connection, this.#take)),
    };
    const { scrollHeight, scrollTop, clientHeight } = this.#log;
    const followsLog = hasNewLines || scrollHeight - scrollTop - clientHeight < 2;
    this.#keepingFocus(() => {
      fill(this.#board, board(view, cards, { names, marks, onSelect: this.#select }));
      fill(this.#prompt, isAsked ? promptParts(table, draft, handlers) : waiting(state));
      this.#prompt.classList.toggle("asked", isAsked);
      this.#prompt.hidden = state.to_act === null;
      const spot = this.#selected;
      fill(
        this.#inspector,
        spot && inspectorParts(table, draft.step, spot, this.#take, this.#close),
      );
    });
    if (followsLog) this.#log.scrollTop = this.#log.scrollHeight;
    if (!this.#selected) this.#board.querySelector(".usable")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Redraw, and give the focus back to the same card, or else to the prompt's heading.
   * @param {() => void} redraw
   */
  #keepingFocus(redraw) {
    const focused = document.activeElement;
    const isInside = this.root.contains(focused);
    const wasInspecting = this.#inspector.contains(focused);
    const key = focused?.getAttribute("data-key");
    redraw();
    if (!isInside || focused?.isConnected) return;
    const again =
      (key && this.root.querySelector(`[data-key="${CSS.escape(key)}"]`)) ||
      (wasInspecting && this.#inspector.children[1]) ||
      this.#prompt.querySelector("h2");
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  #openLog() {
    const lines = logLines(this.state.events, this.state.seat, (spot) => {
      dialog.close();
      this.#select(spot);
    });
    const dialog = openDialog(msg("Log"), el("ol", { class: "plain log" }, lines));
    dialog.scrollTop = dialog.scrollHeight;
  }
}

/** @param {State} state */
function waiting(state) {
  const { to_act, seat } = state;
  // A window that passes itself is over at once, so it looks like the opponent's.
  const player = playerName(state, seat === null ? (to_act ?? 0) : 1 - seat);
  return el("h2", { class: "muted", tabindex: -1 }, msg("Waiting for {player}", { player }));
}

/** @type {(one: Spot, other?: Spot) => boolean} */
function isSame(one, other) {
  return Boolean(other && keyOf(one) === keyOf(other) && one.index === other.index);
}

/** @type {(spot: Spot, view: import("./rso/spots.js").View) => boolean} */
function isStillThere({ zone, seat = 0, card, index = 0 }, view) {
  if (zone === "leader") return view.players[seat].leader === card;
  return zone !== "hand" || !card || view.players[seat].hand[index] === card;
}

/**
 * Where the turn before the present one begins.
 * @param {State["events"]} events
 */
function startOfLastTurns(events) {
  const starts = events.flatMap(({ fields }, index) =>
    fields.type === "TurnStarted" ? index : [],
  );
  return starts.at(-2) ?? 0;
}
