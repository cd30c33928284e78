// The player's page.

import { createBoard } from "../board/board.js";
import { isOver } from "../board/state.js";
import { createOutbox } from "../net/outbox.js";
import { recordScore } from "../shell/best.js";
import { askFirst } from "../shell/dialog.js";
import { joinRoom, withRoomCode } from "../shell/room.js";
import { saveSeat, seatKey } from "../shell/seats.js";
import { createShell } from "../shell/shell.js";
import { words } from "../words/shell.js";

/** @import { RunView, ServerMessage } from "protocol" */
/** @import { Board } from "../board/board.js" */

const shell = createShell();
withRoomCode(shell, play);

/** @param {string} code */
function play(code) {
  const key = seatKey(code);
  /** @type {Board | undefined} */
  let board;
  let rounds = 0;
  /**
   * After a lost connection this page's pans and marks are newer than the server's. It sends them
   * once it has the run, and ignores the server's copy until a pong shows that has gone by.
   * @type {"run" | "pong" | null}
   */
  let rejoinAwaits = null;

  shell.addTool("restart", askToRestart);
  shell.onShortcut((event) => board?.handleKey(event));
  const send = joinRoom(shell, { code, hello: { seat_key: key }, onMessage });
  const outbox = createOutbox(send);

  /** @param {ServerMessage} message */
  function onMessage(message) {
    switch (message.type) {
      case "welcome":
        rejoinAwaits = board ? "run" : null;
        shell.showPresence("");
        break;
      case "room":
        rounds = message.rounds.length;
        break;
      case "run":
        showRun(message);
        break;
      case "pong":
        if (rejoinAwaits === "pong") rejoinAwaits = null;
        break;
      case "pans": {
        const { left, right } = message;
        if (!rejoinAwaits) board?.dispatch({ type: "notes", pans: { left, right } });
        break;
      }
      case "marks": {
        const { not_heavy, not_light } = message;
        if (!rejoinAwaits) board?.dispatch({ type: "notes", marks: { not_heavy, not_light } });
        break;
      }
      case "audience":
        shell.showPresence(message.watchers > 0 ? words.audience(message.watchers) : "");
        break;
      case "error":
        board?.dispatch({ type: "refused", refusal: message });
        break;
    }
  }

  /** @param {RunView} run */
  function showRun(run) {
    if (board) {
      board.dispatch({ type: "run", run });
    } else {
      board = createBoard({ run, rounds, playable: true, onChange: outbox.onChange });
      shell.show(board.element);
    }
    board.showBest(recordScore(run.score));
    saveSeat({ code, key, round: run.round, score: run.score, over: isOver(run) });
    if (rejoinAwaits === "run") {
      rejoinAwaits = "pong";
      outbox.resend(board.state());
      send({ type: "ping" });
    }
  }

  function askToRestart() {
    const run = board?.state().run;
    if (!run || run.score === 0 || isOver(run)) return restart();
    const { title, question, warning, cancel } = words.restart;
    askFirst({ question, warning: warning(run.score), confirm: title, cancel }, restart);
  }

  function restart() {
    board?.dispatch({ type: "restart" });
    board?.focus();
  }
}
