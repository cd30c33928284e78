// The wait before a game: who is in, how others can join, and the host's Start.

import { button, el, setAttributes, setText } from "../dom.js";
import { resultsPath } from "../net/code.js";
import { onDemand } from "../shell/dialog.js";
import { words } from "../words/room.js";
import { createInvite } from "./invite.js";
import { keepRows } from "./rows.js";
import { leads } from "./view.js";

/** @import { Person } from "protocol" */
/** @import { Send } from "../shell/room.js" */
/** @import { View } from "./view.js" */

const { lobby } = words;

function createChip() {
  const name = el("bdi");
  const note = el("small");
  const element = el("li", {}, name, note);
  return {
    element,
    /** @param {Person & { mine: boolean }} person */
    render({ name: text, online, mine }) {
      const remark = mine ? words.you : !online && words.offline;
      setText(name, text);
      setText(note, remark ? ` (${remark})` : "");
      setAttributes(element, { "data-mine": mine, "data-online": online });
    },
  };
}

/** @param {View} view */
function advice(view) {
  if (view.host) return lobby.leading;
  return leads(view) ? lobby.standingIn : lobby.waiting;
}

/** @param {string} code @param {Send} send */
export function createLobby(code, send) {
  const title = el("h2", { tabindex: -1 });
  const next = el("p", { role: "status" });
  const rules = el("small");
  const start = button({ class: "button primary" }, () => send({ type: "start" }), lobby.start);
  const earlier = el("a", { class: "button" }, lobby.lastResults);
  const count = el("h3");
  const chips = el("ul", { class: "arrivals" });
  const draw = keepRows(chips, createChip);
  const more = el("small");
  const locked = el("p", {}, lobby.locked);
  const invite = createInvite(code, { controls: true });
  const arrivals = el("section", { class: "room-card" }, count, chips, more);
  /** @type {ReturnType<typeof import("./host-controls.js").createRaceSettings> | undefined} */
  let settings;
  /** @type {View} */
  let latestView;
  const addSettings = onDemand(
    () => import("./host-controls.js"),
    ({ createRaceSettings }) => {
      settings = createRaceSettings(send);
      settings.render(latestView);
      arrivals.append(settings.element);
    },
  );

  const element = el(
    "div",
    { class: "waiting-room" },
    el("div", { class: "scene-heading" }, title, next, rules, start, earlier),
    el("section", { class: "room-card" }, el("h3", {}, lobby.invite), locked, invite),
    arrivals,
  );

  /** @param {View} view */
  function render(view) {
    const { room } = view;
    const { players, latest } = view.lobby ?? { players: 0, latest: [] };
    const aim = room.settings.proved_only ? lobby.provedOnly : lobby.classic;
    setText(title, view.name ? lobby.welcome(view.name) : lobby.notStarted);
    setText(next, advice(view));
    setText(rules, `${lobby.length(room.rounds.length, room.settings.time_limit_s)} ${aim}`);
    setText(count, lobby.players(players));
    setText(more, players > latest.length ? lobby.more(players - latest.length) : "");
    draw(latest.map((person) => ({ ...person, mine: person.player === view.me })));
    start.hidden = !leads(view);
    locked.hidden = !room.settings.locked;
    earlier.hidden = room.game === 1;
    earlier.href = resultsPath(code, room.game - 1);
    latestView = view;
    if (settings) settings.render(view);
    else if (view.host) addSettings();
  }
  return { element, render };
}
