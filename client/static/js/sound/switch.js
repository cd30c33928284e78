// The Sound button. It starts off, and nothing that makes a sound is fetched until it is on.

import { explainNotLoaded } from "../dialog.js";
import { setAttributes } from "../dom.js";
import { recall, remember } from "../shell/storage.js";

/** @param {import("../shell/room.js").Shell} shell */
export function offerSound(shell) {
  let on = recall("localStorage", "sound") === true;
  const tool = shell.addTool("sound", () => {
    on = !on;
    remember("localStorage", "sound", on);
    apply();
  });

  function apply() {
    import("./speaker.js").then(({ setSound }) => setSound(on), explainNotLoaded);
    setAttributes(tool, { "aria-pressed": on });
  }

  setAttributes(tool, { "aria-pressed": false });
  if (on) apply();
}
