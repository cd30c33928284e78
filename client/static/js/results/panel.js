// A game's podium and table. It fetches its own data and styles, so any page can import it late.

import { button, el, loadStyle } from "../dom.js";
import { Refused } from "../net/api.js";
import { words } from "../words/results.js";
import { fetchResults } from "./api.js";
import { drawPodium } from "./podium.js";
import { drawTable } from "./table.js";

/** @import { Results } from "protocol" */

const styled = Promise.all(["results", "podium"].map(loadStyle));

/** @param {string} text */
const note = (text) => el("p", { class: "results-note" }, text);

/**
 * @param {import("./api.js").Game & { table?: boolean, onLoad?: (results: Results) => void }} options
 *   `table: false` leaves only the podium.
 */
export function createResults({ table = true, onLoad, ...game }) {
  const element = el("section", { class: "results", "aria-label": words.title, tabindex: -1 });

  /** @param {Results} results */
  function draw(results) {
    const { hidden, rows } = results;
    if (rows.length === 0) return [note(hidden ? words.hidden : words.empty)];
    const top = hidden ? note(words.hiddenButYours) : drawPodium(rows);
    return table ? [top, ...drawTable(game.code, results)] : [top];
  }

  async function load() {
    if (element.contains(document.activeElement)) element.focus();
    element.replaceChildren(note(words.loading));
    try {
      const [results] = await Promise.all([fetchResults(game), styled]);
      element.replaceChildren(...draw(results));
      onLoad?.(results);
    } catch (error) {
      const why = error instanceof Refused ? error.message : words.failed;
      element.replaceChildren(note(why), button({}, load, words.tryAgain));
    }
  }

  load();
  return element;
}
