// What the home page says.

export const words = {
  name: "Weighroom",
  title: "Twelve coins.\nOne fake.\nThree weighings.",
  pitch: "The fake is a little heavier or a little lighter than the rest. Can you catch it?",
  play: "Play",
  playNote: "Five rounds, no account. Friends can watch live.",
  unreachable: "We can’t reach the server. Check your connection and try again.",

  openTitle: "Got a code?",
  openLabel: "Room code or link",
  open: "Open",
  notACode: "A code has six letters and numbers. Check it and try again.",

  continueTitle: "Continue a game",
  /** @param {number} round @param {number} score */
  progress: (round, score) => `Round ${round}, ${score} points`,
};
