// The spectator's page. A solo game is all here; a race or a class loads what more it needs.

import { explainNotLoaded } from "../dialog.js";
import { joinRoom, withRoom } from "../shell/room.js";
import { createShell } from "../shell/shell.js";
import { createWatchedBoard } from "../shell/watched-board.js";
import { offerSound } from "../sound/switch.js";
import { words } from "../words/shell.js";

/** @import { RoomView, ServerMessage } from "protocol" */

const shell = createShell();
withRoom(shell, (room) => {
  offerSound(shell);
  if (room.mode === "solo") return watchSolo(room);
  import("../room/spectator.js").then(({ watchRoom }) => watchRoom(shell, room), explainNotLoaded);
});

/** @param {RoomView} room */
function watchSolo(room) {
  const watched = createWatchedBoard(room);
  joinRoom(shell, { code: room.code, hello: {}, onMessage });

  /** @param {ServerMessage} message */
  function onMessage(message) {
    watched.onMessage(message);
    const board = watched.element();
    if (board && !board.isConnected) shell.show(board);
    if (message.type !== "watching") return;
    const { player } = message;
    shell.showPresence(player ? words.watching(player.name, player.online) : "");
    if (!player) shell.showNotice(words.nobodyYet);
  }
}
