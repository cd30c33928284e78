// The wait before a game: who is in and what is coming. The host also has the invitation and Start.

import { nameOf, skillOf } from "../../base/locales/names.js";
import { isolated, t } from "../../base/locales/text.js";
import { partFor } from "../../base/parts/needed.js";
import { resultsPath } from "../../base/session/links.js";
import { button, el, keepRows, setAttributes, setText } from "../../base/ui/dom.js";
import { createEmblem, showEmblem } from "../../base/ui/emblem.js";
import { createProjectorLink } from "../../room/host-tools.js";
import { createInvite } from "../../room/invite/invite.js";
import { createJoinHelp } from "../../room/invite/join-help.js";
import { isTogether, leads } from "../../room/questions.js";
import { describeStandIn } from "../race/absence.js";
import { describeRounds, describeWinning } from "./briefing.js";
import { createRemoveRival, createRivals } from "./rivals.js";
import { createRoundsChoice } from "./rounds.js";

/** @import { Person } from "protocol" */
/** @import { Send } from "../../base/session/socket.js" */
/** @import { View } from "../../room/reducer.js" */

/** @param {Send} send */
function createChip(send) {
  const name = el("bdi");
  const note = el("small");
  const emblem = createEmblem();
  const element = el("li", {}, emblem, el("span", {}, name, note));
  return {
    element,
    /** @param {Person & { mine: boolean, host: boolean }} chip */
    render({ mine, host, ...person }) {
      const { online } = person;
      const remark = mine ? t("room.you") : online ? skillOf(person) : t("room.offline");
      showEmblem(emblem, person);
      setText(name, nameOf(person));
      setText(note, remark ? ` ${remark}` : "");
      setAttributes(element, { "data-mine": mine, "data-online": online });
      if (host && person.bot && !element.querySelector("button")) {
        element.append(createRemoveRival(send, person));
      }
    },
  };
}

/** @param {string} code @param {Send} send @param {() => typeof import("../together/part.js") | undefined} togetherPart */
export function createLobby(code, send, togetherPart) {
  const title = el("h2", { tabindex: -1 });
  const next = el("p", { role: "status" });
  const rules = el("small");
  const start = button({ class: "button primary" }, () => send({ type: "start" }));
  const goOn = el("div", { class: "go-on" }, start);
  const earlier = el("a", { class: "button" }, t("room.lobby.lastResults"));
  const emblem = createEmblem();
  const count = el("h3");
  const chips = el("ul", { class: "arrivals", tabindex: -1 });
  const draw = keepRows(chips, () => createChip(send));
  const more = el("small");
  const locked = el("p", {}, t("room.lobby.locked"));
  const help = createJoinHelp();
  const rounds = el("p", { class: "briefing" });
  const options = el("div", { class: "lobby-options" }, earlier);
  const heading = el("div", { class: "scene-heading" }, emblem, title, next);
  const arrivals = el("section", {}, count, locked, chips, more);
  const game = el("section", {}, rounds, rules, options);
  const element = el("div", { class: "waiting-room" }, heading, arrivals, game, goOn);

  /** @type {ReturnType<typeof createRoundsChoice> | undefined} */
  let roundsChoice;
  /** @type {ReturnType<typeof createRivals> | undefined} */
  let rivals;
  /** @type {ReturnType<typeof import("../together/play-choice.js").createPlayChoice> | undefined} */
  let playChoice;
  let redraw = () => {};
  // The choice loads apart from the rest of playing together, since every race's host is offered it.
  const choicePart = partFor(
    () => import("../together/play-choice.js"),
    () => redraw(),
  );

  function addHostTools() {
    const invite = createInvite(code, { controls: true });
    heading.after(el("div", { class: "lobby-invite" }, invite, help.element));
    invite.classList.add("night");
    roundsChoice = createRoundsChoice(send);
    earlier.before(roundsChoice.element, createProjectorLink(code, send));
    rivals = createRivals(send);
    // The button goes above the players, so that it stays under the finger as they are added.
    count.before(rivals.element);
    element.classList.add("hosting");
  }

  /** @param {View} view */
  function render(view) {
    redraw = () => render(view);
    const { room, host } = view;
    const { players, latest } = view.lobby ?? { players: 0, latest: [] };
    setText(
      title,
      view.name
        ? t("room.lobby.welcome", { name: isolated(view.name) })
        : t("room.lobby.notStarted"),
    );
    setText(next, host ? "" : describeStandIn(view) || t("room.lobby.waiting"));
    setAttributes(emblem, { hidden: host || view.me === null ? "" : null });
    if (view.me !== null) showEmblem(emblem, { player: view.me, alias: view.alias });
    setText(rounds, describeRounds(room));
    const words = isTogether(room) ? togetherPart()?.lobbyWords() : undefined;
    setText(rules, words?.rules ?? describeWinning(room));
    setText(start, words?.start ?? t("room.lobby.start"));
    setText(count, t("room.lobby.players", { count: players }));
    const unlisted = players - latest.length;
    setText(more, unlisted > 0 ? t("room.lobby.more", { count: unlisted }) : "");
    draw(latest.map((person) => ({ ...person, host, mine: person.player === view.me })));
    goOn.hidden = !leads(view);
    locked.hidden = !room.settings.locked;
    earlier.hidden = room.game === 1;
    earlier.href = resultsPath(code, room.game - 1);
    if (host && !roundsChoice) addHostTools();
    if (host)
      help.render(unlisted <= 0 && latest.every(({ bot, player }) => bot || player === view.me));
    if (host && !playChoice && room.mode === "race") {
      playChoice = choicePart()?.createPlayChoice(send);
      title.after(playChoice?.element ?? "");
      options.prepend(playChoice?.limit ?? "");
    }
    playChoice?.render(view);
    roundsChoice?.render(view);
    rivals?.render(view);
  }
  return { element, render };
}
