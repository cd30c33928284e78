// The best score in this browser.

import { recall, remember } from "./storage.js";

let best = 0;

/** Returns the best score, this one included. @param {number} score */
export function recordScore(score) {
  best = Math.max(best, score, Number(recall("localStorage", "best")) || 0);
  remember("localStorage", "best", best);
  return best;
}
