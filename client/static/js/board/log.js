// The round's weighings, each drawn small, with a space kept for those still to come.

import { el } from "../dom.js";
import { words } from "../words/board.js";
import { SIDES } from "./state.js";

/** @import { RunView, Weighing } from "protocol" */

/** @param {number} number @param {Weighing} [weighing] */
function drawEntry(number, weighing) {
  if (!weighing) return el("li", { class: "entry to-come" }, words.weighing(number));
  const pans = SIDES.map((side) =>
    el("span", { class: "chips" }, ...weighing[side].map((coin) => el("b", {}, String(coin)))),
  );
  return el(
    "li",
    { class: "entry", "data-outcome": weighing.outcome },
    el("span", { class: "unseen" }, `${words.weighing(number)}: ${words.against(weighing)} `),
    el("span", { class: "sketch", "aria-hidden": true }, el("span", { class: "seesaw" }, ...pans)),
    el("strong", {}, words.shortOutcome[weighing.outcome]),
    " ",
    el("span", { class: "possible" }, words.possible(weighing.candidates)),
  );
}

export function createLog() {
  const element = el("ol", { class: "log", "aria-label": words.log });
  /** @type {string[]} What each entry shows, so that only a new one is drawn and animated. */
  let drawn = [];

  /** @param {RunView} run */
  function render({ puzzle, weighings }) {
    const wanted = Array.from({ length: puzzle.weighings }, (_, index) =>
      JSON.stringify(weighings[index] ?? null),
    );
    while (element.children.length > wanted.length) element.lastChild?.remove();
    for (const [index, content] of wanted.entries()) {
      if (content === drawn[index]) continue;
      const entry = drawEntry(index + 1, weighings[index]);
      if (index < element.children.length) element.children[index].replaceWith(entry);
      else element.append(entry);
    }
    drawn = wanted;
  }

  return { element, render };
}
