// The page for a game with real cards. Each tab is drawn afresh from what the browser keeps.

import { api } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { onDrop } from "../shared/files.js";
import { redraw } from "../shared/redraw.js";
import { selectTab } from "../shared/widgets.js";
import { attemptTab } from "./attempt-tab.js";
import { askRulings } from "./rulings.js";
import { scoreTab } from "./score-tab.js";
import { setTab, useFile } from "./set-tab.js";
import { setupTab } from "./setup-tab.js";
import { rules, tapped } from "./stored.js";

/** @type {Record<string, import("./tab.js").Tab>} */
const TABS = { setup: setupTab, attempt: attemptTab, score: scoreTab, set: setTab };

/** @type {(asked: import("./stored.js").Rules) => Promise<import("./tab.js").CardSet>} */
const fetchSet = (asked) => api("/api/rakutan/cards", asked);

let set = await fetchSet(rules.read());
let draws = 0;

/** @returns {import("./tab.js").Context} */
function context() {
  return {
    set,
    find: (id) => set.cards.find((card) => card.id === id),
    ofType: (type) => set.cards.filter((card) => card.type === type),
    state: tapped.read(),
    update(change) {
      tapped.change(typeof change === "function" ? change(tapped.read()) : change);
      draw();
    },
    async changeRules(changes) {
      set = await fetchSet({ ...rules.read(), ...changes });
      rules.change(changes);
      draw();
    },
  };
}

async function draw() {
  const [now, number] = [context(), ++draws];
  const children = await TABS[now.state.tab](now);
  if (number !== draws) return;
  redraw(byId(now.state.tab), children);
  byId("footnote").hidden = !set.note;
  byId("status").textContent = byId(now.state.tab).querySelector(".rk-verdict")?.textContent ?? "";
}

document.addEventListener("tabselect", ({ target }) => {
  if (target instanceof Element)
    context().update({ tab: target.getAttribute("aria-controls") ?? "" });
});
byId("rulings").addEventListener("click", () =>
  askRulings(set.options, (options) => context().changeRules({ options })),
);
onDrop(document.body, ([file]) => {
  selectTab(byId("set-tab"));
  return useFile(context(), file);
});
// Another tab of the browser may change the set, and the stored rules go into every request.
addEventListener("storage", ({ key }) => key === rules.key && context().changeRules({}));
const linked = Object.keys(TABS).find((tab) => location.hash === `#${tab}`);
history.replaceState(null, "", location.pathname + location.search);
selectTab(byId(`${linked ?? tapped.read().tab}-tab`));
