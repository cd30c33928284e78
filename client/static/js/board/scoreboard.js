// The round, the score, the best score and a reminder of the puzzle.

import { el, setText } from "../dom.js";
import { words } from "../words/board.js";

/** @import { RunView } from "protocol" */

export function createScoreboard() {
  const round = el("strong", { class: "round" });
  const score = el("strong", { class: "score" });
  const best = el("strong", { class: "best" });
  const bestLine = el("span", { hidden: "" }, `${words.best} `, best);
  const reminder = el("small");
  const scoreLine = el("span", {}, `${words.score} `, score);

  return {
    element: el("div", { class: "scoreboard" }, round, scoreLine, bestLine, reminder),
    /** @param {RunView} run @param {number} rounds */
    render(run, rounds) {
      setText(round, run.practice ? words.practice(run.round) : words.round(run.round, rounds));
      setText(score, words.figure(run.score));
      setText(reminder, run.deal === "classic" ? words.wellKnown : words.brief(run));
    },
    /** @param {number} points */
    showBest(points) {
      setText(best, words.figure(points));
      bestLine.hidden = points === 0;
    },
  };
}
