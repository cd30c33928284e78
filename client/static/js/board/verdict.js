// What appears over the balance: a stamp for a right guess, and a card when the run is over.

import { el } from "../dom.js";
import { words } from "../words/board.js";
import { isOver } from "./state.js";

/** @import { RunView } from "protocol" */
/** @import { State } from "./state.js" */

const SPARKS = 14;

function drawBurst() {
  const sparks = Array.from({ length: SPARKS }, (_, index) => {
    const spark = el("i");
    spark.style.setProperty("--turn", `${index / SPARKS}turn`);
    return spark;
  });
  return el("span", { class: "burst" }, ...sparks);
}

/** The headline says the same to a screen reader. @param {boolean} proved */
function drawStamp(proved) {
  const attributes = { class: "stamp", "data-proved": proved, "aria-hidden": true };
  return el("div", attributes, drawBurst(), words.stamp(proved));
}

/** @param {RunView} run */
function drawEnding({ status, score }) {
  const won = status === "complete";
  return el(
    "div",
    { class: "ending" },
    won ? drawBurst() : "",
    el("h2", {}, won ? words.completeTitle : words.deadlockedTitle),
    el("p", {}, words.points(score)),
  );
}

export function createVerdict() {
  const element = el("div", { class: "verdict", "aria-live": "polite" });
  let drawn = "";

  /** @param {State} state */
  function render({ run, moment }) {
    const wanted = isOver(run) || moment?.won ? `${run.player}:${run.step}` : "";
    if (wanted === drawn) return;
    drawn = wanted;
    if (isOver(run)) element.replaceChildren(drawEnding(run));
    else element.replaceChildren(moment?.won ? drawStamp(moment.won.proved) : "");
  }

  return { element, render };
}
