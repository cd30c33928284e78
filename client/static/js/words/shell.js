// What the pages around a board say.

/** Keeps a right-to-left name from reordering the words around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

export const words = {
  name: "Weighroom",
  home: "Weighroom home",
  close: "Close",
  connecting: "Setting out the coins…",
  offline: "Offline. Reconnecting…",
  /** @param {number} count */
  audience: (count) => (count > 0 ? `${count} watching` : ""),
  /** @param {string} name @param {boolean} online */
  watching: (name, online) => (online ? `Watching ${isolated(name)}` : `${isolated(name)} is away`),
  nobodyYet: {
    title: "Nobody is playing yet",
    text: "Stay here. The board appears as soon as the player arrives.",
  },
  noSuchRoom: {
    title: "We can’t find that room",
    text: "Check the code or the link, or start a game of your own.",
  },
  turnedAway: { title: "This page can’t join the room", text: "Reload the page to try again." },
  unseated: {
    removed: { title: "You’re no longer in this room", text: "The host removed this seat." },
    handed_over: {
      title: "Your seat is on another device",
      text: "The host handed it over, with your score and your coins. Carry on there.",
    },
  },
  watchInstead: "Watch instead",
  goHome: "Go to the home page",

  restart: {
    title: "Restart",
    question: "Start again from round 1?",
    /** @param {number} score */
    warning: (score) => `You will lose this run’s ${score} points. Your best score stays.`,
    cancel: "Keep playing",
  },

  host: { title: "Host" },

  share: {
    title: "Share",
    toWatch: "Anyone with this link can watch every move. Only the player can touch the coins.",
    toJoin: "Anyone with this code or link can join or watch.",
  },

  help: {
    title: "Help",
    rulesTitle: "How to play",
    rules: [
      "Put the same number of coins on each pan, then weigh. The heavier pan goes down.",
      "A candidate is an answer that could still be right, such as “coin 7 is lighter”. Each weighing rules some out.",
      "Keep track with pencil marks: pick coins, then Not heavy or Not light.",
    ],
    lessonRules: [
      "After the last weighing, give your answer. It is proved if the weighings left no doubt and it was your first try. A proved answer scores 200 points and opens the next round.",
      "After a lucky answer, or two wrong guesses, you try the same round again with new coins.",
    ],
    classicRules: [
      "After the last weighing, give your answer. A right one scores 200 points. It is proved if the weighings left no doubt and it was your first try, and lucky if not.",
      "One wrong guess in a round is forgiven. A second ends the run.",
    ],
    keysTitle: "Keys",
    /** @type {[keys: string[], meaning: string][]} */
    keys: [
      [["←", "→", "↑", "↓"], "Move between coins"],
      [["A", "D", "X"], "Left pan, right pan, bench"],
      [["N", "M"], "Mark not heavy, not light"],
      [["P"], "Load plan"],
      [["Space"], "Pick a coin, or name your suspect"],
      [["H", "L"], "Heavier, lighter"],
      [["Enter"], "Weigh now, or submit"],
      [["?"], "This help"],
      [["Esc", "Esc"], "Hide the game, or bring it back"],
    ],
    planTitle: "The plan",
    planText: "Load plan uses these weighings in order. Together they always find the fake.",
    planColumns: ["Weighing", "Left pan", "Right pan"],
    planMissing: "The plan didn’t load. Close Help and try again.",
    creditTitle: "Credit",
    credit: [
      "The five fixed rounds, the scoring and the retry rule are those of Lizely’s Coin Weighing Puzzle. NRICH (University of Cambridge) documents the twelve-coin problem and its four-against-four opening, and Plus Maths the three outcomes and 24 candidates.",
      "The balance is an ideal one: no friction, calibration error or real masses.",
    ],
  },

  boss: {
    title: "Stationery order",
    rows: [
      ["Item", "In stock", "To order"],
      ["Paper, A4, white", "14", "30"],
      ["Paper clips, 33 mm", "6", "12"],
      ["Envelopes, C5, brown", "9", "20"],
      ["Ring binders, grey", "22", "0"],
      ["Staples, 26/6", "3", "10"],
      ["Dividers, ten-part", "17", "5"],
    ],
  },
};
