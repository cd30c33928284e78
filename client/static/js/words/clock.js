// What the clock and the countdown say.

export const words = {
  elapsed: "Time",
  left: "Time left",
  paused: "Paused",
  getReady: "Get ready",
  go: "Go!",
  /** @param {number} seconds */
  time: (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
};
