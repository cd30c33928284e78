// The round, the score and the best score.

import { el, setText } from "../dom.js";
import { words } from "../words/board.js";

/** @import { RunView } from "protocol" */

export function createScoreboard() {
  const round = el("strong", { class: "round" });
  const score = el("strong", { class: "score" });
  const best = el("strong", { class: "best" });
  const bestLine = el("span", { hidden: "" }, `${words.best} `, best);
  const wellKnown = el("small", {}, words.wellKnown);
  const scoreLine = el("span", {}, `${words.score} `, score);

  return {
    element: el("div", { class: "scoreboard" }, round, scoreLine, bestLine, wellKnown),
    /** @param {RunView} run @param {number} rounds */
    render(run, rounds) {
      setText(round, run.practice ? words.practice(run.round) : words.round(run.round, rounds));
      setText(score, words.figure(run.score));
      wellKnown.hidden = run.deal !== "classic";
    },
    /** @param {number} points */
    showBest(points) {
      setText(best, words.figure(points));
      bestLine.hidden = points === 0;
    },
  };
}
