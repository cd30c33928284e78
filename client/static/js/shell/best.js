// The best score in this browser, for each set of rounds.

import { signature } from "../coach/rounds.js";
import { recall, remember } from "./storage.js";

/** A page plays one set, so this stands in where storage is blocked. */
let best = 0;

/** Returns the best score, this one included. @param {import("protocol").Round[]} rounds @param {number} score */
export function recordScore(rounds, score) {
  const name = `best.${signature(rounds)}`;
  best = Math.max(best, score, Number(recall("localStorage", name)) || 0);
  if (best > 0) remember("localStorage", name, best);
  return best;
}
