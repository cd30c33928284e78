// Every candidate of the demonstration board, crossed out as the weighings rule it out.

import { el, setAttributes, setText } from "../dom.js";
import { words } from "../words/projector.js";

/** @import { GridCell } from "protocol" */

/** @param {GridCell} cell */
function drawCell({ coins, kind }) {
  const fate = el("span", { class: "unseen" });
  return { kind, fate, element: el("li", {}, coins.join("+"), fate) };
}

export function createGrid() {
  const element = el("div", { class: "candidate-grid", hidden: "" });
  /** @type {ReturnType<typeof drawCell>[]} Kept, so that only a new crossing-out is animated. */
  let cells = [];
  let drawn = "";

  /** @param {GridCell[]} grid */
  function layOut(grid) {
    cells = grid.map(drawCell);
    const rows = [...new Set(grid.map(({ kind }) => kind))].flatMap((kind) => {
      const label = words.grid.kinds[kind];
      const items = cells.filter((cell) => cell.kind === kind).map((cell) => cell.element);
      const list = el("ul", { "aria-label": `${words.grid.title}: ${label}` }, ...items);
      return [el("strong", {}, label), list];
    });
    element.replaceChildren(...rows);
    element.style.setProperty("--cells", String(grid.length));
  }

  /** @param {GridCell[]} [grid] */
  function render(grid = []) {
    element.hidden = grid.length === 0;
    const wanted = JSON.stringify(grid.map(({ coins, kind }) => [coins, kind]));
    if (wanted !== drawn) layOut(grid);
    drawn = wanted;
    for (const [index, { ruled_out_by }] of grid.entries()) {
      setAttributes(cells[index].element, { "data-ruled-out": ruled_out_by });
      setText(cells[index].fate, words.grid.fate(ruled_out_by));
    }
  }

  return { element, render };
}
