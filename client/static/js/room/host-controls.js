// What the host of a race can change, in the lobby and during play.

import { button, el, setAttributes, setText } from "../dom.js";
import { createDeletion } from "../host/deletion.js";
import { askFirst, onDemand, openDialog } from "../shell/dialog.js";
import { tabHello } from "../shell/seats.js";
import { words as host } from "../words/race-host.js";
import { keepRows } from "./rows.js";
import { inPlay, leads } from "./view.js";

/** @import { Person } from "protocol" */
/** @import { Send } from "../shell/room.js" */
/** @import { View } from "./view.js" */

const LIMITS_S = [0, 180, 300, 600, 900, 1200];
const EXTENSION_S = 60;

/** @param {Send} send */
export function createRaceSettings(send) {
  const plan = el("input", { type: "checkbox" });
  const hints = el("input", { type: "checkbox" });
  const locked = el("input", { type: "checkbox" });
  const limit = el("select");
  const extend = button({}, () => send({ type: "extend", seconds: EXTENSION_S }), host.extend);
  plan.addEventListener("change", () => send({ type: "configure", plan: plan.checked }));
  hints.addEventListener("change", () => send({ type: "configure", hints: hints.checked }));
  locked.addEventListener("change", () => send({ type: "configure", locked: locked.checked }));
  limit.addEventListener("change", () => send({ type: "configure", time_limit_s: +limit.value }));
  /** @type {ReturnType<typeof import("../sets/picker.js").createSetPicker> | undefined} */
  let picker;
  const chooseRounds = onDemand(
    () => import("../sets/picker.js"),
    ({ createSetPicker }) => {
      picker = createSetPicker({
        rounds: shown?.rounds ?? [],
        onChoose: (rounds) => send({ type: "configure", rounds }),
      });
      rounds.replaceChildren(picker);
      picker.querySelector("select")?.focus();
    },
  );
  const rounds = el("div", { class: "race-rounds" }, button({}, chooseRounds, host.rounds));
  const element = el(
    "div",
    { class: "race-settings", role: "group", "aria-label": host.settings },
    rounds,
    el("label", {}, plan, host.plan),
    el("label", {}, hints, host.hints),
    el("label", {}, locked, host.lock),
    el("label", {}, host.limit, limit),
    extend,
  );
  /** @type {View["room"] | undefined} */
  let shown;

  /** @param {View} view */
  function render({ room, host: isHost }) {
    element.hidden = !isHost;
    // Redrawing for any other news would close the menu under the host's finger.
    if (room === shown) return;
    if (!shown) element.append(createDeletion(room.code, tabHello()?.host_key ?? ""));
    shown = room;
    const { time_limit_s } = room.settings;
    plan.checked = room.settings.plan;
    hints.checked = room.settings.hints;
    locked.checked = room.settings.locked;
    const ahead = LIMITS_S.filter((s) => s === 0 || s * 1000 > (room.clock?.elapsed_ms ?? 0));
    const limits = [...new Set([...ahead, time_limit_s])].sort((a, b) => a - b);
    limit.replaceChildren(...limits.map((value) => el("option", { value }, host.limitOf(value))));
    limit.value = String(time_limit_s);
    extend.hidden = time_limit_s === 0 || !inPlay(room);
    rounds.hidden = room.phase !== "lobby";
    picker?.show(room.rounds);
  }
  return { element, render };
}

/** @param {Send} send @param {number} player */
function createRemovable(send, player) {
  const name = el("bdi");
  const ask = () => askFirst(host.removing(name.textContent), () => send({ type: "kick", player }));
  const remove = button({}, ask, host.remove);
  return {
    element: el("li", {}, name, remove),
    /** @param {Person} person */
    render(person) {
      setText(name, person.name);
      setAttributes(remove, { "aria-label": host.removeOne(person.name) });
    },
  };
}

/** The dialog behind the header's Host button. @param {Send} send */
export function createHostControls(send) {
  const settings = createRaceSettings(send);
  const list = el("ul", { class: "player-list", tabindex: -1 });
  const draw = keepRows(list, (player) => createRemovable(send, player));
  const players = el("section", {}, el("h3", {}, host.players), list);
  const standingIn = el("p", {}, host.standingIn);
  const end = button({}, () => askFirst(host.ending, () => send({ type: "end" })), host.end);
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  return {
    open() {
      dialog = openDialog(host.title, standingIn, settings.element, end, players);
    },
    /** @param {View} view */
    render(view) {
      if (!leads(view) || view.room.phase === "ended") dialog?.close();
      const others = view.roster.filter(({ player }) => player !== view.me);
      settings.render(view);
      draw(others.sort((a, b) => a.player - b.player));
      players.hidden = others.length === 0;
      standingIn.hidden = view.host;
      end.hidden = !inPlay(view.room);
    },
  };
}
