import { newRun } from "./game.js";

/** @type {Map<string, {code: string, run: import("./game.js").Run}>} */
const rooms = new Map();

/**
 * The room with this code, which is made on first use.
 * @param {string} code
 */
export function roomAt(code) {
  const room = rooms.get(code) ?? { code, run: newRun() };
  rooms.set(code, room);
  return room;
}
