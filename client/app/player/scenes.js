// What a race or a class shows in each phase: the lobby, the countdown, a board beside the track,
// or the results.

import { createTrack } from "../audience/watching/track.js";
import { t } from "../base/locales/text.js";
import { fetchAhead, partFor, whenLoaded } from "../base/parts/needed.js";
import { mayTakeFocus } from "../base/session/embedded.js";
import { tabHello } from "../base/session/seat-keys.js";
import { button, el, setAttributes, setText } from "../base/ui/dom.js";
import { createEmblem, showEmblem } from "../base/ui/emblem.js";
import { isBegun } from "../board/state.js";
import { createClock, createCountdown } from "../room/clock.js";
import { homeworkHasClosed } from "../room/homework.js";
import { inPlay, isHomework, isRanked, isTogether, leads } from "../room/questions.js";
import { explainOwnPlace } from "../room/ranking.js";
import { watchingKey } from "../room/results.js";
import { createClassBar } from "./class-bar.js";
import { createLobby } from "./lobby/lobby.js";
import { createHoldUp } from "./race/absence.js";
import "./scenes.css";

/** @import { Send } from "../base/session/socket.js" */
/** @import { Watching } from "../audience/watching/track.js" */
/** @import { View } from "../room/reducer.js" */
/** @typedef {{ element: HTMLElement, render?: (view: View) => void, focus?: () => void }} Scene */

const loadResults = () => import("../audience/results/panel.js");

/**
 * @param {string} code @param {Send} send @param {(player: number) => void} onWatch
 * @param {object} [player]
 * @param {HTMLElement} [player.offer] Goes under the heading once the game is over.
 * @param {() => void} [player.onNotYou]
 * @param {HTMLElement} [player.strip] Goes under the class's bar.
 */
export function createScenes(code, send, onWatch, { offer, onNotYou, strip } = {}) {
  const bar = createClassBar(onNotYou);
  const clock = createClock();
  const countdown = createCountdown();
  const track = createTrack(onWatch);
  /** Made when first needed, since a late arrival never sees it. @type {Scene | undefined} */
  let lobby;
  /** @type {Scene | undefined} */
  let gameOver;
  /** @type {ReturnType<typeof import("./together/part.js").createScene> | undefined} */
  let together;
  let redraw = () => {};
  const togetherPart = partFor(
    () => import("./together/part.js"),
    () => redraw(),
  );

  const name = el("bdi", { class: "own-name" });
  const place = el("strong", { class: "own-place" });
  const emblem = createEmblem();
  const own = el("span", { class: "own-standing" }, emblem, name, place);
  const status = el("div", { class: "race-status" }, clock.element, own);
  const reason = el("p", { class: "own-reason" });
  const side = el("div", { class: "race-side" }, status, reason, track.element);
  const current = el("div", { class: "scene" });
  const holdUp = createHoldUp(send);
  const bars = el("div", { class: "bars" }, bar.element, strip ?? "");
  const element = el("div", { class: "stage" }, bars, side, current, holdUp.element);

  /** @param {View} view @param {Scene} [board] @returns {Scene | undefined} */
  function sceneFor({ room }, board) {
    if (isTogether(room)) together ??= togetherPart()?.createScene(send, () => redraw());
    // A game that is continued will end with other results.
    if (room.phase !== "ended") gameOver = undefined;
    if (room.phase === "countdown") return countdown;
    if (room.phase === "ended") {
      gameOver ??= createGameOver(send, offer);
      return gameOver;
    }
    if (room.phase !== "lobby") return isTogether(room) ? together : board;
    lobby ??= createLobby(code, send, togetherPart);
    return lobby;
  }

  /** @param {Scene} [scene] */
  function show(scene) {
    if (current.firstElementChild === (scene?.element ?? null)) return;
    current.replaceChildren(scene?.element ?? "");
    current.scrollTop = 0;
    // The lobby and the results may scroll with no control in them, and the keyboard has to reach their ends.
    setAttributes(current, { tabindex: scene && [lobby, gameOver].includes(scene) ? 0 : null });
    if (!mayTakeFocus() || document.querySelector("dialog[open]")) return;
    if (scene?.focus) scene.focus();
    else current.querySelector("h2")?.focus();
  }

  /** @param {View} view @param {Scene | undefined} board @param {Watching} watching */
  function render(view, board, watching) {
    redraw = () => render(view, board, watching);
    const scene = sceneFor(view, board);
    const players = view.standings?.players ?? 1;
    if (view.own.run && isBegun(view.own.run)) fetchAhead(loadResults);
    bar.render(view);
    clock.show(view.room);
    countdown.show(view.room);
    setText(name, bar.namesPlayer() ? "" : view.name);
    setText(place, view.place?.best ? t("room.place", { rank: view.place.rank, players }) : "");
    setText(reason, explainOwnPlace(view));
    reason.hidden = view.me === null;
    // With a track, a player's own lane says who they are until they have a place.
    own.hidden = view.me === null || (view.room.settings.standings && !view.place?.best);
    if (view.me !== null) showEmblem(emblem, view.place ?? { player: view.me, alias: view.alias });
    holdUp.render(view);
    track.render(view, watching);
    side.hidden = !inPlay(view.room) || isHomework(view.room) || isTogether(view.room);
    setAttributes(element, {
      "data-bar": !bar.element.hidden,
      "data-track": !side.hidden && isRanked(view.room),
    });
    scene?.render?.(view);
    show(scene);
  }

  function forgetResults() {
    gameOver = undefined;
  }

  /** @param {KeyboardEvent} event */
  const handleKey = (event) => together?.handleKey(event);

  return { element, render, forgetResults, handleKey };
}

/** The end of a game: how this player did, the results, and Play again. @param {Send} send @param {HTMLElement} [offer] */
function createGameOver(send, offer) {
  const title = el("h2", { tabindex: -1 });
  const place = el("p", { role: "status" });
  const reason = el("p", { class: "end-reason" });
  const again = button(
    { class: "button primary" },
    () => send({ type: "rematch" }),
    t("room.end.again"),
  );
  const goOn = el("div", { class: "go-on" }, again);
  const stay = el("small");
  const results = el("div", {}, t("results.loading"));
  const heading = el("div", { class: "scene-heading" }, title, place, reason, stay, offer ?? "");
  const element = el("div", { class: "game-over" }, heading, goOn, results);
  let shown = "";

  /** @param {View} view */
  function render(view) {
    const { code, mode, game, settings } = view.room;
    const closed = homeworkHasClosed(view.room);
    // A seat is sent its run or its proposal before the standings, so by then there is none to come.
    const missed = view.me !== null && view.standings && !view.own.run && !view.proposal;
    setText(
      stay,
      t(missed ? "pupil.games.missed" : closed ? "pupil.homework.saved" : "room.end.stay"),
    );
    const { rank = 0, best: points = 0 } =
      (!isHomework(view.room) && !settings.coached && view.place) || {};
    const won = rank === 1 && points > 0 && (view.standings?.players ?? 0) > 1;
    const over = t("room.end.title", { mode: isTogether(view.room) ? "together" : mode });
    setText(title, closed ? t("pupil.homework.closed") : won ? t("room.end.won") : over);
    title.classList.toggle("victory", won);
    setText(place, points > 0 ? t("room.end.place", { rank, points }) : "");
    setText(reason, points > 0 ? explainOwnPlace(view) : "");
    goOn.hidden = !leads(view);
    stay.hidden = leads(view) || view.me === null;
    // After the end a host may rename or remove someone, and show or hide the standings and names.
    // A game that never began has a lobby, and no standings.
    const revision = view.standings ? view.standings.revision : view.lobby ? 0 : undefined;
    const wanted = [game, revision, settings.standings, settings.names, settings.watching].join();
    const { host_key, seat_key } = tabHello() ?? {};
    const key = host_key ?? seat_key ?? watchingKey(view.room);
    if (host_key && !shown) {
      whenLoaded(() => import("../room/deletion.js")).then(({ createDeletion }) =>
        element.append(createDeletion(code, host_key, send, mode)),
      );
    }
    // Results that were fetched before their first revision came might be older than it.
    if (revision === undefined) results.replaceChildren();
    else if (wanted !== shown) {
      whenLoaded(loadResults).then(({ createResults }) => {
        if (wanted === shown) results.replaceChildren(createResults({ code, game, key }));
      });
    }
    shown = wanted;
  }
  return { element, render };
}
