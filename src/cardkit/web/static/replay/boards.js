// Either game's board, read-only.

import { loadCards } from "../shared/cards.js";

/**
 * Load a game's board, and give the function that draws a moment on it.
 * @param {import("./steps.js").Replay["kind"]} kind
 * @param {any} firstView
 * @returns {Promise<(moment: import("./steps.js").Moment) => HTMLElement>}
 */
export async function loadBoard(kind, firstView) {
  if (kind === "rso") {
    const [{ board }, cards] = await Promise.all([import("../table/rso/board.js"), loadCards()]);
    return ({ view }) => board(view, cards);
  }
  const { board } = await import("../rakutan/board/board.js");
  const { loadFaces } = await import("../rakutan/board/scene.js");
  const faces = await loadFaces(firstView);
  return (moment) => board({ ...moment, faces });
}
