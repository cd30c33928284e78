// Joins the room that the page's address names, with what every such page needs: Share, Help,
// the offline banner, and a kind word when there is no way in.

import { fetchRoom } from "../net/api.js";
import { readCode, roomPath } from "../net/code.js";
import { connect } from "../net/connection.js";
import { words } from "../words/shell.js";
import { openHelp } from "./help.js";
import { forgetSeat } from "./seats.js";

/** @import { ClientMessage, Hello, Refusal, RunView, ServerMessage } from "protocol" */
/** @typedef {ReturnType<typeof import("./shell.js").createShell>} Shell */

/** Runs `start` only if the address holds a code. @param {Shell} shell @param {(code: string) => void} start */
export function withRoomCode(shell, start) {
  const code = readCode(new URLSearchParams(location.search).get("room") ?? "");
  if (code) start(code);
  else shell.showNotice(words.noSuchRoom);
}

/**
 * @param {Shell} shell
 * @param {{ code: string, hello: Hello, onMessage: (message: ServerMessage) => void }} options
 * @returns {(message: ClientMessage) => void} Sends a message.
 */
export function joinRoom(shell, { code, hello, onMessage }) {
  /** @type {RunView | undefined} */
  let run;
  /** @type {Refusal | undefined} */
  let lastRefusal;
  let solo = false;

  const connection = connect({
    code,
    hello,
    onMessage(message) {
      if (message.type === "run") run = message;
      if (message.type === "room") solo = message.mode === "solo";
      lastRefusal = message.type === "error" ? message : undefined;
      onMessage(message);
    },
    onLink(link) {
      shell.showOffline(link === "offline");
      if (link === "refused") turnAway(lastRefusal);
      // A script can't see why a handshake failed, so it asks over HTTP.
      if (link === "offline") {
        fetchRoom(code).catch((error) => error.code === "no_such_room" && turnAway(error));
      }
    },
  });

  /** @param {Refusal} [refusal] */
  function turnAway(refusal) {
    connection.stop();
    shell.showOffline(false);
    shell.removeTools();
    if (refusal?.code === "no_such_room") {
      forgetSeat(code);
      shell.showNotice(words.noSuchRoom);
    } else if (refusal?.code === "room_full") {
      location.replace(roomPath("watch", code));
    } else {
      shell.showNotice({ ...words.turnedAway, text: refusal?.message ?? words.turnedAway.text });
    }
  }

  shell.addTool("share", async () => (await import("./share.js")).openShare(code, solo));
  shell.addTool("help", () => openHelp(code, run));
  shell.onShortcut(({ key }) => key === "?" && openHelp(code, run));
  return connection.send;
}
