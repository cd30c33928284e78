// A seat in a race or a class, from the door to the results.

import { button, loadStyle } from "../dom.js";
import { onDemand } from "../shell/dialog.js";
import { createOwnBoard } from "../shell/own-board.js";
import { joinRoom } from "../shell/room.js";
import { forgetSeat, saveSeat, setTabHello, tabHello } from "../shell/seats.js";
import { words } from "../words/room.js";
import { words as shellWords } from "../words/shell.js";
import { createDoor, stopsAtDoor } from "./door.js";
import { createStage } from "./stage.js";
import { boardsAreOpen, contenders, hear, initialView, inPlay, leads } from "./view.js";
import { createWatcher } from "./watcher.js";

/** @import { Refusal, RoomView, ServerMessage } from "protocol" */
/** @import { Send, Shell } from "../shell/room.js" */

/** @param {Shell} shell @param {RoomView} room */
export async function playInRoom(shell, room) {
  await Promise.all(["door", "stage", "track"].map(loadStyle));
  const door = createDoor(shell, room);

  /** The tab keeps its hello before sending it, so a reload can't take a second seat. @param {Refusal} [refusal] */
  async function askAtDoor(refusal) {
    setTabHello(null);
    const hello = await door.ask(refusal);
    setTabHello(hello);
    return hello;
  }

  /** @param {Refusal} refusal */
  function askAgain(refusal) {
    if (["removed", "handed_over"].includes(refusal.code)) forgetSeat(tabHello()?.seat_key);
    return stopsAtDoor(refusal) ? askAtDoor(refusal) : null;
  }

  const hello = tabHello() ?? (await askAtDoor());
  const onMessage = createSeat(shell, room, (message) => send(message));
  const send = joinRoom(shell, { code: room.code, hello, onMessage, askAgain });
}

/** Returns what hears the server. @param {Shell} shell @param {RoomView} room @param {Send} send */
function createSeat(shell, room, send) {
  const { code, mode } = room;
  let view = initialView(room);
  const watchRival = button({ class: "button primary" }, chooseRival, words.watch.rival);
  const own = createOwnBoard(room, send, watchRival);
  const watcher = createWatcher(view, send, render);
  const stage = createStage(code, send, watcher.choose);
  /** @type {ReturnType<typeof import("./host-controls.js").createHostControls> | undefined} */
  let hostControls;
  const openHostControls = onDemand(
    () => import("./host-controls.js"),
    ({ createHostControls }) => {
      hostControls ??= createHostControls(send);
      hostControls.render(view);
      hostControls.open();
    },
  );
  const hostTool = shell.addTool("host", openHostControls);
  const restartTool = shell.addTool("restart", own.askToRestart);
  hostTool.hidden = restartTool.hidden = true;
  shell.onShortcut((event) => own.board()?.element.isConnected && own.board()?.handleKey(event));

  const rivals = () => contenders(view).filter(({ player }) => player !== view.me);

  function chooseRival() {
    const rival = rivals().find(({ online, status }) => online && status !== "complete");
    watcher.choose((rival ?? rivals()[0]).player);
  }

  function render() {
    const board = own.board();
    const finished = board?.state().run.status === "complete";
    const allowed = finished && boardsAreOpen(view.room);
    const { phase, settings } = view.room;
    watchRival.hidden = !allowed || rivals().length === 0;
    restartTool.hidden = phase !== "playing" || settings.proved_only || finished;
    hostTool.hidden = !(inPlay(view.room) ? leads(view) : view.host && phase === "lobby");
    hostControls?.render(view);
    watcher.render(view);
    if (!stage.element.isConnected) shell.show(stage.element);
    const scene = watcher.chosen() === null ? board : watcher;
    stage.render(view, scene, { allowed, player: watcher.showing() });
  }

  /** @param {ServerMessage} message */
  return (message) => {
    view = hear(view, message);
    if (view.me === null) return;
    const aboutBoard =
      message.type === "run" || message.type === "pans" || message.type === "marks";
    if (!aboutBoard || message.player === view.me) own.onMessage(message);
    if (!aboutBoard || message.player !== view.me) watcher.onMessage(message);

    if (message.type === "audience") shell.showPresence(shellWords.audience(message.watchers));
    if (message.type === "seat") {
      saveSeat({ code, mode, key: tabHello()?.seat_key ?? "", name: view.name, host: view.host });
    }
    // The room that follows a welcome is newer than the one this page opened with.
    if (message.type === "welcome") shell.showPresence("");
    else render();
  };
}
