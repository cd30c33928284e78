// The addresses of the results and replay pages. They hold no key, so they can be shared.

/** @param {string} code @param {number} game */
export const resultsPath = (code, game) => `results?room=${code}&game=${game}`;

/** @param {string} code @param {number} game @param {number} player */
export const replayPath = (code, game, player) =>
  `replay?room=${code}&game=${game}&player=${player}`;

/** A whole number from this page's address, if it has one. @param {"game" | "player"} name */
export function numberInAddress(name) {
  const text = new URLSearchParams(location.search).get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}
