// Chooses what the board says. The headline depends on the run alone, so a late arrival reads
// the same as someone who saw it happen.

import { words } from "../words/board.js";
import { draftGuess, isOver } from "./state.js";

/** @import { RunView } from "protocol" */
/** @import { State } from "./state.js" */

/** @param {RunView} run @returns {{ tone: "plain" | "good" | "bad", title: string, detail: string }} */
export function headline(run) {
  const wrong = run.wrong_guesses.at(-1);
  const weighing = run.weighings.at(-1);
  const won = run.last_round;

  if (won && (run.status === "complete" || (!weighing && won.round < run.round))) {
    const next = run.status === "complete" ? "" : ` ${words.nextRound(run.round)}`;
    const title = words.rightGuess(won.guess, won.proved);
    return { tone: "good", title, detail: words.why(won.proved) + next };
  }
  if (wrong) {
    const detail = run.status === "deadlocked" ? words.deadlocked : words.lastChance;
    return { tone: "bad", title: words.wrongGuess(wrong), detail };
  }
  if (weighing) {
    const detail = words.remaining(run.candidates, run.puzzle.weighings - run.weighings.length);
    return { tone: "plain", title: words.outcome[weighing.outcome], detail };
  }
  return { tone: "plain", title: words.secret(run.puzzle), detail: words.task(run.puzzle) };
}

/** What to do next, which is also why Weigh now or Submit is disabled. @param {State} state */
export function hint(state) {
  const { run, pans, picked, notice } = state;
  const { hints } = words;
  if (notice) return typeof notice === "string" ? hints[notice] : notice.message;
  if (state.pending) return hints.sending;
  if (isOver(run)) return "";

  if (run.status === "answering") {
    const guess = draftGuess(state);
    if (guess) return hints.answer(guess);
    const { fakes } = run.puzzle;
    return picked.length < fakes ? hints.pickSuspects(fakes) : hints.pickKind(picked);
  }
  const [left, right] = [pans.left.length, pans.right.length];
  if (picked.length > 0 && !state.picksMarked) return hints.picked(picked.length);
  if (left !== right) return hints.unequal(left, right);
  return left === 0 ? hints.emptyPans : hints.ready(left);
}
