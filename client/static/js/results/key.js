import { hostKeyFor } from "../shell/hosting.js";
import { savedSeats } from "../shell/seats.js";
import { recall } from "../shell/storage.js";

/** The key that opens most of a room to this browser, if it has any. @param {string} code */
export function bestKeyFor(code) {
  const key =
    hostKeyFor(code) ??
    recall("sessionStorage", `seat.${code}`) ??
    savedSeats().find((seat) => seat.code === code)?.key;
  return typeof key === "string" ? key : undefined;
}
