// The large count of candidates, which runs down to each new value.

import { el, prefersStillness, setText } from "../dom.js";
import { words } from "../words/board.js";

const FALL_MS = 600;

export function createCount() {
  const figure = el("strong", { class: "count-figure" });
  const noun = el("span", { class: "count-noun" });
  const meaning = el("span", { class: "count-meaning" }, words.candidatesMeaning);
  const element = el("p", { class: "count" }, figure, " ", noun, " ", meaning);
  let target = 0;
  let frame = 0;

  /** @param {number} count */
  function render(count) {
    if (count === target) return;
    const still = !element.isConnected || prefersStillness();
    const drop = still ? 0 : Math.max(0, target - count);
    const start = performance.now();
    target = count;
    setText(noun, words.candidates(count));
    cancelAnimationFrame(frame);

    const fall = () => {
      const ahead = Math.max(0, 1 - (performance.now() - start) / FALL_MS);
      const shown = count + Math.round(drop * ahead ** 2);
      setText(figure, String(shown));
      if (shown > count) frame = requestAnimationFrame(fall);
    };
    fall();
  }

  return { element, render };
}
