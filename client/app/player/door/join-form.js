// The way into a race or a class: a pass, a name, a seat that this browser holds, or a handover code.

import { wordRefusal } from "../../base/locales/refusal.js";
import { isolated, t } from "../../base/locales/text.js";
import { fetchRoom } from "../../base/session/api.js";
import { carryTyped } from "../../base/session/carry.js";
import { mayTakeFocus } from "../../base/session/embedded.js";
import { hostKeyFor } from "../../base/session/host-keys.js";
import { readCode, roomPath } from "../../base/session/links.js";
import {
  helloWithPass,
  looksLikePass,
  PASS_LETTERS,
  passInLink,
  readPass,
} from "../../base/session/pass.js";
import { randomKey, seatsIn } from "../../base/session/seat-keys.js";
import { button, el, setAttributes, setText } from "../../base/ui/dom.js";
import { helloFor, whereIBelong } from "../../room/belonging.js";
import { createDueLine, describeClass } from "../../room/homework.js";
import { watchLink } from "../../room/join.js";
import { askToSignOut } from "./not-you.js";
import "../scenes.css";
import "../../audience/watching/ways-in.css";

/** @import { ErrorCode, Hello, Refusal, RoomView } from "protocol" */
/** @import { Seat } from "../../base/session/seat-keys.js" */
/** @import { Frame } from "../../room/join.js" */

/**
 * Why someone is back at the door.
 * @typedef {object} Return
 * @property {RoomView} room As it was last seen.
 * @property {Refusal} [refusal]
 * @property {string} [pass] The one that was refused.
 * @property {string} [news] What became of their seat.
 */

/** How often a closed room is looked at again. A socket would count as a spectator. */
const LOOK_AGAIN_MS = 3000;

/** @type {ErrorCode[]} */
const NAME_PROBLEMS = ["bad_name", "rude_name", "name_taken"];

/** @param {ErrorCode} code */
const isClosed = (code) => code === "room_full" || code === "room_locked" || code === "room_ended";

/** Whether the form can explain a refusal, and offer another way in. @param {Refusal} refusal */
export const formExplains = ({ code }) =>
  isClosed(code) || code === "bad_handover" || NAME_PROBLEMS.includes(code);

/**
 * One field, with its button and a place for what is wrong with it.
 * @param {"name" | "handover" | "pass"} id
 * @param {(typed: string) => void} onSubmit
 */
function createQuestion(id, onSubmit) {
  const problem = el("p", { id: `${id}-problem`, class: "problem", role: "alert" });
  const typing = { autocomplete: "off", spellcheck: false, enterkeyhint: "go", dir: "auto" };
  const field = el("input", { id, ...typing, "aria-describedby": problem.id });
  carryTyped(field);
  const submit = el("button", { class: "button primary" }, t(`join.${id}.submit`));
  const row = el("div", { class: "row" }, field, submit);
  const form = el("form", {}, el("label", { for: id }, t(`join.${id}.label`)), row, problem);

  /** @param {string} text */
  function complain(text) {
    setText(problem, text);
    field.focus();
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    setText(problem, "");
    if (field.value.trim()) onSubmit(field.value.trim());
    else complain(t(`join.${id}.missing`));
  });
  return { form, field, complain };
}

/** @param {string} code @param {(hello: Hello) => void} enter */
function createPassQuestion(code, enter) {
  const question = createQuestion("pass", (typed) => {
    const pass = readPass(typed);
    const linked = passInLink(typed) && readCode(typed);
    if (linked && linked !== code) location.assign(`${roomPath("play", linked)}#pass=${pass}`);
    else if (pass.length === PASS_LETTERS) enter(helloWithPass(code, pass));
    else if (readCode(typed) === code) question.complain(t("join.pass.isCode"));
    else question.complain(t("join.pass.length", { wanted: PASS_LETTERS, typed: pass.length }));
  });
  setAttributes(question.field, { dir: "ltr", autocapitalize: "characters", autocorrect: "off" });
  question.form.classList.add("pass-form");
  question.form.append(el("small", {}, t("join.pass.help", { letters: PASS_LETTERS })));
  return question;
}

/** A button that gives way to what it names. @param {string} label @param {HTMLElement} content */
function folded(label, content) {
  // The content starts open if something was typed in it before a change of language.
  content.hidden = ![...content.querySelectorAll("input")].some((field) => field.value);
  const opener = button({ hidden: content.hidden ? null : "" }, unfold, label);
  function unfold() {
    opener.hidden = true;
    content.hidden = false;
    (content.querySelector("input") ?? content.querySelector("button"))?.focus();
  }
  return [opener, content];
}

/** One button for each player, though a pupil may have two keys. @param {Seat[]} seats */
const oneEach = (seats) =>
  seats.filter(
    ({ player }, index) => !player || seats.findIndex((seat) => seat.player === player) === index,
  );

/**
 * @param {RoomView} room
 * @param {object} options
 * @param {(hello: Hello) => void} options.enter
 * @param {(news: string) => void} options.onSignedOut
 * @param {string} [options.news]
 * @param {boolean} options.passFirst The pass field is open, whatever else there is.
 */
function createDoor(room, { enter, onSignedOut, news, passFirst }) {
  const { code, mode, settings } = room;
  const passOnly = Boolean(room.class?.closed);
  const hasPasses = passFirst || passOnly || Boolean(room.class?.listed);
  const seats = oneEach(seatsIn(code));
  const host_key = mode === "race" ? hostKeyFor(code) : undefined;
  // A second player in the host's browser is only a player.
  const hosting = host_key && !seats.some((seat) => seat.host) ? { host_key } : {};

  /** @param {string} [name] */
  const takeSeat = (name) => enter({ seat_key: randomKey(), name, ...hosting });
  // A pass must never become a name that the whole class can read.
  const naming = createQuestion("name", (typed) =>
    hasPasses && looksLikePass(typed)
      ? enter(helloWithPass(code, readPass(typed)))
      : takeSeat(typed),
  );
  const pass = createPassQuestion(code, enter);
  const handover = createQuestion("handover", (typed) =>
    enter({ seat_key: randomKey(), handover: typed }),
  );
  handover.form.append(el("small", {}, t("join.handover.help")));

  const generate = button({}, () => takeSeat(), t("join.generate"));
  generate.classList.toggle("primary", settings.generated_names);
  const ownName = settings.generated_names ? el("p", {}, t("join.generatedOnly")) : naming.form;
  const newcomer = el("div", {}, ownName, generate, el("small", {}, t("join.stored")));

  /** @param {Seat} seat */
  function drawSeat(seat) {
    const { listed } = seat;
    const who = { name: isolated(seat.name ?? "") };
    const resume = () => enter(helloFor(seat));
    const carryOn = button({ class: "button primary" }, resume, t("join.continueAs", who));
    if (!listed) return carryOn;
    carryOn.id = `seat-${seat.player}`;
    const attributes = { class: "not-you", "aria-describedby": carryOn.id };
    const notYou = button(attributes, () => askToSignOut(seat, onSignedOut), t("pupil.notYou"));
    return el("div", { class: "row own-seat" }, carryOn, notYou);
  }

  const welcome = hosting.host_key ? t("join.ownGame") : t("join.title", { mode });
  const title = el("h2", { tabindex: -1 }, welcome);
  const byName = seats.length && !hasPasses ? folded(t("join.someoneElse"), newcomer) : [newcomer];
  const joining = el("div", {}, ...byName);
  /** @type {ErrorCode | undefined} */
  let closed;
  let timer = 0;
  const justWatch = el(
    "a",
    { class: "just-watch", href: roomPath("watch", code) },
    t("ways.watch"),
  );
  // A race can't start without its host, and nobody may watch homework.
  const noWatching = Boolean(hosting.host_key || passOnly || room.class?.homework);
  justWatch.hidden = noWatching;
  const due = createDueLine();
  // In a class with several games, which one a visitor gets depends on who they are.
  const hasSeveral = Boolean(room.class?.other_games?.length);
  if (!hasSeveral) due.show(room);
  const names = hasSeveral ? { name: room.class?.name } : room.class;
  const status = el("p", { class: "door-status", role: "status" });
  const about = el("p", {}, el("bdi", {}, describeClass(names) || t("join.room", { code })));
  const heading = el("div", { class: "door-heading" }, title, about, due.element, status);
  const note = news ? el("p", { class: "door-news", role: "alert" }, news) : "";
  // Only a class's dashboard gives out handover codes.
  const otherDevice = mode === "classroom" ? folded(t("join.haveHandover"), handover.form) : [];

  function drawWays() {
    if (!hasPasses) return [joining, ...otherDevice];
    const guests = passOnly
      ? otherDevice
      : folded(t("join.noPass"), el("div", {}, joining, ...otherDevice));
    const ways = el("div", {}, pass.form, ...guests);
    return seats.length && !passFirst ? folded(t("join.someoneElse"), ways) : [ways];
  }
  const { screen, path } = whereIBelong(room);
  const toDashboard =
    screen === "dashboard"
      ? el("a", { class: "just-watch", href: path }, t("join.toDashboard"))
      : "";
  const parts = [heading, note, ...seats.map(drawSeat), ...drawWays(), justWatch, toDashboard];
  const element = el("div", { class: "door" }, ...parts);

  /** @param {RoomView} now */
  function whyClosed({ phase, settings, class: about }) {
    if (passOnly) return undefined;
    if (phase === "ended" && !about?.other_games?.length) return "room_ended";
    return settings.locked && !hosting.host_key ? "room_locked" : undefined;
  }

  /** Shows why nobody can join by name, or with no reason the ways to. @param {ErrorCode} [reason] */
  function showClosed(reason) {
    clearTimeout(timer);
    // A room's view doesn't say whether it is full.
    if (reason && reason !== "room_full") timer = setTimeout(lookAgain, LOOK_AGAIN_MS);
    if (reason === closed) return;
    closed = reason;
    justWatch.hidden = Boolean(reason) || noWatching;
    const shut = reason && isClosed(reason) ? reason : undefined;
    // Someone who has a seat is never told to wait.
    if (shut && seats.length > 0 && !hasPasses && newcomer.hidden) joining.replaceChildren();
    else if (shut) {
      const again = shut === "room_full" ? button({}, () => showClosed(), t("join.tryAgain")) : "";
      joining.replaceChildren(el("p", {}, t(`join.${shut}.text`)), watchLink(code), again);
    } else joining.replaceChildren(...byName);
    // A pass or a seat works even where nobody can join by name.
    if (hasPasses || seats.length > 0) return;
    setText(title, shut ? t(`join.${shut}.title`) : welcome);
    if (mayTakeFocus() && document.activeElement !== handover.field) title.focus();
  }

  async function lookAgain() {
    const reason = await fetchRoom(code).then(whyClosed, () => closed);
    if (element.isConnected) showClosed(reason);
  }

  function focus() {
    const first = hasPasses ? pass.field : settings.generated_names ? generate : naming.field;
    const seat = passFirst ? null : element.querySelector("button");
    ((seats.length > 0 && seat) || first).focus();
  }

  /** @param {Return} [why] */
  function explain({ refusal, pass: refused } = { room }) {
    setText(status, "");
    if (!refusal || refused || passOnly) showClosed(whyClosed(room));
    if (!refusal) return;
    if (refused) {
      if (readPass(pass.field.value) !== refused) {
        pass.field.value = refused.replace(/.{5}(?=.)/g, "$& ");
      }
      // Past the allowance of wrong tries, a right pass still opens.
      const wrong = refusal.reason === "too_many_wrong_codes";
      pass.complain(wrong ? t("refusal.bad_pass") : wordRefusal(refusal));
    } else if (refusal.code === "bad_handover") handover.complain(wordRefusal(refusal));
    else if (passOnly) pass.complain(wordRefusal(refusal));
    else if (NAME_PROBLEMS.includes(refusal.code)) naming.complain(wordRefusal(refusal));
    else showClosed(refusal.code);
  }

  return {
    element,
    focus,
    explain,
    showsPass: () => pass.field.offsetParent !== null,
    showJoining: () => setText(status, t("join.joining")),
  };
}

/** @param {Frame} frame @param {RoomView} room */
export function createJoinForm(frame, room) {
  /** @type {ReturnType<typeof createDoor> | undefined} */
  let door;
  /** @type {(hello: Hello) => void} */
  let answer = () => {};

  /** @param {Hello} hello */
  function enter(hello) {
    door?.showJoining();
    answer(hello);
  }

  /** What was typed stays, unless the ways in have changed. @param {Return} [why] */
  function show(why) {
    const turnedPrivate = why?.refusal?.reason === "class_closed";
    room = why?.room ?? room;
    if (turnedPrivate) room = { ...room, class: { ...room.class, closed: true } };
    const news = why?.news;
    const passFirst = Boolean(news || why?.pass || turnedPrivate);
    const fits = door?.element.isConnected && !news && !turnedPrivate;
    if (!door || !fits || (passFirst && !door.showsPass())) {
      const onSignedOut = (/** @type {string} */ news) => show({ room, news });
      door = createDoor(room, { enter, onSignedOut, news, passFirst });
      frame.show(door.element);
      if (mayTakeFocus()) door.focus();
    }
    door.explain(why);
  }

  /** Shows the form until someone sends it. @param {Return} [why] @returns {Promise<Hello>} */
  function ask(why) {
    show(why);
    return new Promise((resolve) => {
      answer = resolve;
    });
  }

  return { ask };
}
