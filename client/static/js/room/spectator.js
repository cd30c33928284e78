// A race or a class, seen without a seat.

import { loadStyle } from "../dom.js";
import { joinRoom } from "../shell/room.js";
import { createStage } from "./stage.js";
import { boardsAreOpen, hear, initialView } from "./view.js";
import { createWatcher, styled } from "./watcher.js";

/** @import { RoomView, ServerMessage } from "protocol" */
/** @import { Shell } from "../shell/room.js" */

/** @param {Shell} shell @param {RoomView} room */
export async function watchRoom(shell, room) {
  await Promise.all([styled, loadStyle("stage"), loadStyle("track")]);
  let view = initialView(room);
  const send = joinRoom(shell, { code: room.code, hello: {}, onMessage });
  const watcher = createWatcher(view, send, render);
  const stage = createStage(room.code, send, watcher.choose);

  function render() {
    if (!stage.element.isConnected) shell.show(stage.element);
    watcher.render(view);
    stage.render(view, watcher, { allowed: boardsAreOpen(view.room), player: watcher.showing() });
  }

  /** @param {ServerMessage} message */
  function onMessage(message) {
    view = hear(view, message);
    watcher.onMessage(message);
    if (message.type !== "welcome" && message.type !== "error") render();
  }
}
