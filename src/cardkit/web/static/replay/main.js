// The page of replays. Every move of one side is loaded at once, so stepping asks the server nothing.

import { ApiError, latestOnly } from "../shared/api.js";
import { byId, el, fill } from "../shared/dom.js";
import { download, onDrop } from "../shared/files.js";
import { redraw } from "../shared/redraw.js";
import { showingFaults } from "../shared/widgets.js";
import { lang, msg, term } from "../shared/words.js";
import { loadBoard } from "./boards.js";
import { pack, replayLink, unpack } from "./link.js";
import { showLog } from "./log.js";
import { refusalNotice, shareLink } from "./notices.js";
import { offerToPlayOn, seatName } from "./play-on.js";
import { momentAt, neighbour } from "./steps.js";

/** @typedef {import("./steps.js").Replay} Replay */

// Safari refuses more than 100 changes of the address in 10 seconds.
const ADDRESS_MILLISECONDS = 150;
const input = byId("file", HTMLInputElement);
const slider = byId("slider", HTMLInputElement);
const seats = byId("seat", HTMLSelectElement);
const limit = Number(input.dataset.limit);
const ask = latestOnly();
let addressTimer = 0;

/**
 * Show a record, or why it cannot be read.
 * @param {() => Promise<Blob>} read
 * @param {string} seat Empty for an onlooker.
 * @param {() => number} move It is asked for last, as the viewer may step on during the request.
 */
async function open(read, seat = "", move = () => 0) {
  await showingFaults(byId("faults"), async () => {
    // One byte past the limit is enough for the server to refuse it.
    const file = (await read()).slice(0, limit + 1);
    /** @type {Replay} */
    const replay = await ask(`/api/replay?${new URLSearchParams(seat ? { seat } : {})}`, file);
    const draw = await loadBoard(replay.kind, replay.steps[0].changes);
    const packed = await pack(file);
    byId("replay").hidden = false;
    show(replay, draw, packed)(move());
    seats.onchange = () =>
      open(
        async () => file,
        seats.value,
        () => slider.valueAsNumber,
      );
  });
  byId("start").hidden = !byId("replay").hidden;
  scrollTo(0, 0);
}

/**
 * Set the page up for a replay, and give the function that goes to a move.
 * @param {Replay} replay
 * @param {Awaited<ReturnType<typeof loadBoard>>} draw
 * @param {string} packed
 */
function show(replay, draw, packed) {
  const last = replay.steps.length - 1;
  const mark = showLog(byId("log"), replay, go);
  const now = () => slider.valueAsNumber;
  const link = () => replayLink(packed, replay.seat, now());

  /** @param {number} wanted */
  function go(wanted) {
    const move = Math.max(0, Math.min(wanted, last));
    slider.valueAsNumber = move;
    redraw(byId("board"), draw(momentAt(replay, move)));
    fill(byId("place"), `${move} / ${last}`);
    fill(byId("caption"), caption(replay, move));
    for (const id of ["first", "back"]) byId(id).ariaDisabled = `${move === 0}`;
    for (const id of ["next", "last"]) byId(id).ariaDisabled = `${move === last}`;
    byId("play-on", HTMLButtonElement).disabled = move === last && replay.outcome !== null;
    mark(move);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", link()), ADDRESS_MILLISECONDS);
  }

  const options = replay.titles.map((_, seat) =>
    el("option", { value: seat }, seatName(replay, seat)),
  );
  fill(seats, el("option", { value: "" }, term("whose view", "Onlooker")), options);
  seats.value = `${replay.seat ?? ""}`;
  fill(byId("stop"), replay.stop && stopNotice(replay.stop, () => go(last)));
  slider.max = `${last}`;
  slider.oninput = () => go(now());
  const note = msg("The link holds the whole record, so it shows every card. It opens no seat.");
  const clicks = {
    first: () => go(0),
    back: () => go(neighbour(replay, now(), -1)),
    next: () => go(neighbour(replay, now(), 1)),
    last: () => go(last),
    share: () => shareLink(msg("Link to this move"), link(), note),
    save: () => download(new Blob([replay.record]), `${replay.kind}-record.toml`),
    "play-on": () =>
      offerToPlayOn(replay, now(), replay.seat ?? momentAt(replay, now()).view.to_act),
  };
  for (const [id, onclick] of Object.entries(clicks)) byId(id).onclick = onclick;
  return go;
}

/** @type {(replay: Replay, move: number) => import("../shared/dom.js").Child[]} */
function caption(replay, move) {
  const winners = replay.outcome?.winners.map((seat) => seatName(replay, seat)) ?? [];
  const players = new Intl.ListFormat(lang).format(winners);
  if (players && move === replay.steps.length - 1) {
    return [el("b", {}, msg("Won by {players}", { players }))];
  }
  if (move === 0) return [msg("The start of the record")];
  return [replay.steps[move].events.map(({ line }) => line).join(" ")];
}

/** @type {(stop: import("./steps.js").Stop, onclick: () => void) => HTMLElement} */
function stopNotice(stop, onclick) {
  const { index, action, line } = stop;
  const message = msg("The record stops at move {number}: {action}", { number: index + 1, action });
  const heading = line ? msg("{message} (line {line})", { line, message }) : message;
  return refusalNotice(heading, stop, el("button", { onclick }, msg("Go there")));
}

async function openAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const packed = address.get("record");
  byId("start").hidden = packed !== null || !byId("replay").hidden;
  if (packed === null) return;
  const read = () =>
    unpack(packed, limit).catch(() => {
      const message = msg("This link is cut short or damaged. Ask for it again, or for the file.");
      throw new ApiError({ code: "bad-link", message });
    });
  const move = () => Number.parseInt(address.get("move") ?? "", 10) || 0;
  await open(read, address.get("seat") ?? "", move);
}

document.addEventListener("keydown", (event) => {
  const { target, key, altKey, ctrlKey, metaKey } = event;
  const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };
  const id = Object(keys)[key];
  if (!id || altKey || ctrlKey || metaKey || byId("replay").hidden) return;
  if (target instanceof Element && target.closest("dialog, input, select")) return;
  event.preventDefault();
  byId(id).click();
});
for (const button of document.querySelectorAll("[data-choose-file]")) {
  button.addEventListener("click", () => input.click());
}
input.onchange = async () => {
  const file = input.files?.[0];
  if (file) await open(async () => file);
  input.value = "";
};
onDrop(document.body, ([file]) => open(async () => file));
addEventListener("hashchange", openAddress);
await openAddress();
