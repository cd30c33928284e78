#!/usr/bin/env node
// Plays a room to its end, as one player or as a class. docs/protocol.md has all that it relies on.

import { createHash, randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { readArguments } from "./arguments.js";
import { chooseMove } from "./reasoning.js";

/** @import { ClientMessage, Refusal, RoomView, RunView, ServerMessage } from "protocol" */
/** @typedef {{ number: number, name: string, seatKey: string }} Bot */

/** How often each bot weighs well. The first always does. */
const SKILLS = [1, 0.7, 0.9, 0.5, 0.8];
const RETRY_MS = 1000;

const { home, code, count, pace, seed } = await readArguments();
let namesUsed = 0;
await Promise.all(Array.from({ length: count }, (_, number) => play(number)));

/**
 * Keeps one seat, through any number of lost connections.
 * @param {number} number
 */
async function play(number) {
  const bot = { number, name: `Bot ${++namesUsed}`, seatKey: randomBytes(16).toString("hex") };
  for (let wait = RETRY_MS; ; wait = Math.min(2 * wait, 4 * RETRY_MS)) {
    const { finished, closeCode, refusal } = await visit(bot);
    if (finished) return;
    if (refusal?.code === "name_taken" || refusal?.code === "rude_name") {
      bot.name = `Bot ${++namesUsed}`;
    } else if (closeCode >= 4500) {
      console.error(`${bot.name}: ${refusal?.message ?? "The server closed the connection."}`);
      process.exitCode = 1;
      return;
    } else {
      console.error(`${bot.name}: Reconnecting…`);
      await sleep(wait * (0.5 + Math.random() / 2));
    }
  }
}

/**
 * Plays on one socket, until it closes.
 * @param {Bot} bot
 * @returns {Promise<{ finished: boolean, closeCode: number, refusal?: Refusal }>}
 */
function visit(bot) {
  const address = new URL(`api/rooms/${code}/socket`, home);
  const socket = new WebSocket(address, { handshakeTimeout: 10_000 });
  const send = (/** @type {ClientMessage} */ message) => socket.send(JSON.stringify(message));
  /** @type {{ room?: RoomView, run?: RunView, refusal?: Refusal }} */
  const seen = {};
  let thought = new AbortController();
  let finished = false;

  /** Drops any move that it had in mind. One that was already sent is safe to send again. */
  async function think(extraMs = 0) {
    thought.abort();
    thought = new AbortController();
    const { signal } = thought;
    const { room, run } = seen;
    if (room?.phase !== "playing" || !run || run.status === "complete") return;
    const roll = dice(`${seed} ${bot.number} ${run.step}`);
    try {
      await sleep(extraMs + 1000 * pace * (0.5 + roll("how long?")), null, { signal });
      const move = await chooseMove(home, run, SKILLS[bot.number % SKILLS.length], roll);
      if (!signal.aborted) send(move);
    } catch (error) {
      if (signal.aborted) return;
      console.error(`${bot.name}: ${error}`);
      think(RETRY_MS);
    }
  }

  socket.on("open", () => send({ type: "hello", seat_key: bot.seatKey, name: bot.name }));
  socket.on("message", (data) => {
    /** @type {ServerMessage} */
    const message = JSON.parse(String(data));
    if (message.type === "seat") bot.name = message.name;
    if (message.type === "room") seen.room = message;
    else if (message.type === "run") seen.run = message;
    else if (message.type === "error") seen.refusal = message;
    else return;

    const { room, run } = seen;
    finished = room?.phase === "ended" || (room?.mode === "solo" && run?.status === "complete");
    if (finished) socket.close();
    think(message.type === "error" ? RETRY_MS : 0);
  });
  socket.on("error", () => {}); // A close follows.

  return new Promise((resolve) => {
    socket.on("close", (closeCode) => {
      thought.abort();
      if (finished) console.log(`${bot.name} finished on ${seen.run?.score ?? 0} points.`);
      resolve({ finished, closeCode, refusal: seen.refusal });
    });
  });
}

/**
 * Dice that give the same answer to the same question, so that a seed repeats a game.
 * @param {string} occasion
 */
function dice(occasion) {
  return (/** @type {string} */ question) =>
    createHash("sha256").update(`${occasion} ${question}`).digest().readUInt32BE() / 2 ** 32;
}
