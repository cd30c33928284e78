// The spectator's page.

import { createBoard } from "../board/board.js";
import { NO_MARKS, NO_PANS } from "../board/state.js";
import { joinRoom, withRoomCode } from "../shell/room.js";
import { createShell } from "../shell/shell.js";
import { words } from "../words/shell.js";

/** @import { RunView, ServerMessage } from "protocol" */
/** @import { Board } from "../board/board.js" */

const shell = createShell();
/** @type {Board | undefined} */
let board;
let rounds = 0;

withRoomCode(shell, (code) => joinRoom(shell, { code, hello: {}, onMessage }));

/** @param {ServerMessage} message */
function onMessage(message) {
  switch (message.type) {
    case "welcome":
      // The server repeats only those notes that aren't empty.
      board?.dispatch({ type: "notes", pans: NO_PANS, marks: NO_MARKS });
      break;
    case "room":
      rounds = message.rounds.length;
      break;
    case "run":
      showRun(message);
      break;
    case "pans":
      board?.dispatch({ type: "notes", pans: message });
      break;
    case "marks":
      board?.dispatch({ type: "notes", marks: message });
      break;
    case "watching": {
      const { player } = message;
      shell.showPresence(player ? words.watching(player.name, player.online) : "");
      if (!player) {
        board = undefined;
        shell.showNotice(words.nobodyYet);
      }
      break;
    }
  }
}

/** @param {RunView} run */
function showRun(run) {
  if (board) return board.dispatch({ type: "run", run });
  board = createBoard({ run, rounds, playable: false });
  shell.show(board.element);
}
