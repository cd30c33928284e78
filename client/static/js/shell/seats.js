// The seats that this browser holds, so that a reload or a reopened tab gets its game back.

import { recall, remember } from "./storage.js";

/** @typedef {{ code: string, key: string, round: number, score: number, over: boolean }} Seat */

const SEATS_KEPT = 20;

/** Newest first. @returns {Seat[]} */
export function savedSeats() {
  const seats = recall("localStorage", "seats");
  return Array.isArray(seats) ? seats.filter((seat) => typeof seat?.key === "string") : [];
}

/** @param {string} code */
const seatsElsewhere = (code) => savedSeats().filter((seat) => seat.code !== code);

/** @param {Seat} seat */
export function saveSeat(seat) {
  remember("localStorage", "seats", [seat, ...seatsElsewhere(seat.code)].slice(0, SEATS_KEPT));
}

/** @param {string} code */
export function forgetSeat(code) {
  remember("localStorage", "seats", seatsElsewhere(code));
}

/** This tab's key for a room: its own, else the browser's, else a new one. @param {string} code */
export function seatKey(code) {
  const key = String(
    history.state?.seatKey ??
      recall("sessionStorage", `seat.${code}`) ??
      savedSeats().find((seat) => seat.code === code)?.key ??
      randomKey(),
  );
  remember("sessionStorage", `seat.${code}`, key);
  // The history entry survives a reload even where storage is blocked.
  history.replaceState({ seatKey: key }, "");
  return key;
}

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
