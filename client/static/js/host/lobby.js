// What a teacher sets up before the start: the invitation, the rounds and the rules.

import { el, setText } from "../dom.js";
import { createInvite } from "../room/invite.js";
import { words } from "../words/host.js";
import { createSettings } from "./settings.js";

/** @param {import("./dashboard.js").Desk} desk */
export function createLobby({ code, configure }) {
  const invite = createInvite(code, { controls: true });
  const settings = createSettings(configure, { unfolded: false });
  const rounds = el("p", { class: "aside" });
  const element = el(
    "div",
    { class: "setup" },
    el("section", { class: "panel" }, el("h2", {}, words.invite), invite),
    el("div", { class: "panel" }, settings.element, rounds),
  );

  /** @param {import("protocol").RoomView} room */
  function render(room) {
    element.hidden = room.phase !== "lobby";
    settings.render(room);
    setText(rounds, words.settings.rounds(room.rounds));
  }

  return { element, render };
}
