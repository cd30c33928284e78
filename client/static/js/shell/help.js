// The Help dialog: the rules, the whole plan, the keys and the credit.

import { el, table } from "../dom.js";
import { fetchPlan } from "../net/api.js";
import { words } from "../words/shell.js";
import { openDialog } from "./dialog.js";

/** @import { RoomView, RunView } from "protocol" */
/** @import { Child } from "../dom.js" */

const { help } = words;

/** @param {string} title @param {Child[]} content */
const section = (title, ...content) => el("section", {}, el("h3", {}, title), ...content);

/** @param {string} code @param {number} round */
function planSection(code, round) {
  const plan = section(help.planTitle);
  fetchPlan(code, round).then(
    ({ rows }) => {
      const cells = rows.map(({ left, right }, index) =>
        [[index + 1], left, right].map((numbers) => numbers.join(" ")),
      );
      plan.append(el("p", {}, help.planText), table([help.planColumns, ...cells]));
    },
    (error) => {
      if (error.code === "not_offered") plan.remove();
      else plan.append(el("p", {}, help.planMissing));
    },
  );
  return plan;
}

/** @param {string} code @param {RunView} [run] @param {RoomView} [room] */
export function openHelp(code, run, room) {
  const rules = [
    ...help.rules,
    ...(room?.settings.proved_only ? help.lessonRules : help.classicRules),
  ];
  const keys = help.keys.flatMap(([names, meaning]) => [
    el("dt", {}, ...names.map((name) => el("kbd", {}, name))),
    el("dd", {}, meaning),
  ]);
  openDialog(
    help.title,
    section(help.rulesTitle, el("ol", {}, ...rules.map((rule) => el("li", {}, rule)))),
    run && room?.settings.plan ? planSection(code, run.round) : "",
    section(help.keysTitle, el("dl", { class: "keys" }, ...keys)),
    section(help.creditTitle, ...help.credit.map((text) => el("p", {}, text))),
  );
}
