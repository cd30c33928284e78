// The Share dialog: the watch link, its QR code and the room's code.

import { button, el, setText } from "../dom.js";
import { fetchServer, qrUrl } from "../net/api.js";
import { roomPath } from "../net/code.js";
import { words } from "../words/shell.js";
import { openDialog } from "./dialog.js";

const { share } = words;

/** @param {string} code */
export async function openShare(code) {
  const link = el("input", { readonly: "", "aria-label": share.link });
  const qr = el("img", { class: "qr", alt: share.qr, width: 176, height: 176 });
  const choice = el("select", { hidden: "", "aria-label": share.address });
  const result = el("p", { class: "result", role: "status" });
  const copy = button({ class: "button primary", autofocus: "" }, copyLink, share.copy);

  /** @param {string} base */
  function showLink(base) {
    link.value = new URL(roomPath("watch", code), base).href;
    qr.src = qrUrl(link.value);
  }

  async function copyLink() {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      setText(result, share.copied);
    } catch {
      // Plain HTTP has no clipboard API.
      setText(result, document.execCommand("copy") ? share.copied : share.copyByHand);
    }
  }

  const codeLine = el("p", {}, share.code, el("strong", { class: "room-code" }, code));
  openDialog(
    share.title,
    el("p", {}, share.text),
    el("div", { class: "share-codes" }, qr, codeLine),
    choice,
    el("div", { class: "row" }, link, copy),
    result,
  );

  const { addresses } = await fetchServer().catch(() => ({ addresses: [] }));
  choice.append(...addresses.map((address) => el("option", {}, address)));
  choice.hidden = addresses.length < 2;
  choice.addEventListener("change", () => showLink(choice.value));
  showLink(addresses[0] ?? location.href);
}
