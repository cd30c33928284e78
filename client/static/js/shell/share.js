// The Share dialog: a link to watch a solo game, or to join any other room.

import { el } from "../dom.js";
import { roomPath } from "../net/code.js";
import { createInvite } from "../room/invite.js";
import { words } from "../words/shell.js";
import { openDialog } from "./dialog.js";

const { share } = words;

/** @param {string} code @param {boolean} solo */
export function openShare(code, solo) {
  const invite = createInvite(code, {
    controls: true,
    path: solo ? roomPath("watch", code) : code,
  });
  openDialog(share.title, el("p", {}, solo ? share.toWatch : share.toJoin), invite);
}
