// The home page: start a game, open a room, or carry on.

import { createBalance } from "../board/balance.js";
import { button, el, setText } from "../dom.js";
import { createRoom, fetchRoom, Refused } from "../net/api.js";
import { readCode, roomPath } from "../net/code.js";
import { savedSeats } from "../shell/seats.js";
import { words } from "../words/home.js";

const GAMES_LISTED = 3;

/** @param {unknown} error */
const explain = (error) => (error instanceof Refused ? error.message : words.unreachable);

function drawBalance() {
  const balance = createBalance();
  /** @param {number[]} numbers */
  const coins = (numbers) => numbers.map((coin) => el("span", { class: "coin" }, String(coin)));
  balance.piles.left.append(...coins([1, 2, 3, 4]));
  balance.piles.right.append(...coins([5, 6, 7, 8]));
  balance.tip("right");
  return balance.element;
}

function hero() {
  const problem = el("p", { class: "problem", role: "alert" });
  let starting = false;

  async function play() {
    if (starting) return;
    starting = true;
    try {
      const { code } = await createRoom({ mode: "solo" });
      location.assign(roomPath("play", code));
    } catch (error) {
      setText(problem, explain(error));
    }
    starting = false;
  }

  const pitch = el(
    "div",
    { class: "pitch" },
    el("h1", {}, words.title),
    el("p", {}, words.pitch),
    el("div", { class: "ways" }, button({ class: "button primary" }, play, words.play)),
    el("small", {}, words.playNote),
    problem,
  );
  return el("div", { class: "hero" }, pitch, drawBalance());
}

function openCard() {
  const field = el("input", {
    id: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    "aria-describedby": "code-problem",
  });
  const problem = el("p", { id: "code-problem", class: "problem", role: "alert" });
  const form = el(
    "form",
    { class: "card" },
    el("h2", {}, words.openTitle),
    el("label", { for: field.id }, words.openLabel),
    el("div", { class: "row" }, field, el("button", { class: "button" }, words.open)),
    problem,
  );

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const code = readCode(field.value);
    if (!code) return setText(problem, words.notACode);
    try {
      await fetchRoom(code);
      // A watch link must never take the seat.
      location.assign(roomPath(field.value.includes("watch?") ? "watch" : "play", code));
    } catch (error) {
      setText(problem, explain(error));
    }
  });
  return form;
}

function continueCard() {
  const games = savedSeats()
    .filter((seat) => !seat.over)
    .slice(0, GAMES_LISTED)
    .map(({ code, round, score }) => {
      const link = { class: "button game", href: roomPath("play", code) };
      return el("a", link, words.progress(round, score), " ", el("code", {}, code));
    });
  const heading = el("h2", {}, words.continueTitle);
  return games.length > 0 ? el("section", { class: "card" }, heading, ...games) : "";
}

const logo = el("img", { src: "icon.svg", alt: "", width: 32, height: 32 });
const cards = el("div", { class: "cards" });
document.body.append(
  el("header", { class: "brand" }, logo, words.name),
  el("main", {}, hero(), cards),
);
// Also fires when Back restores the page, by which time there may be a game to continue.
addEventListener("pageshow", () => cards.replaceChildren(openCard(), continueCard()));
