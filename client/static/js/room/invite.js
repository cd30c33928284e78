// The three ways into a room: its code, a link and a QR code.

import { button, el, loadStyle, setText } from "../dom.js";
import { fetchServer, qrUrl } from "../net/api.js";
import { recall, remember } from "../shell/storage.js";
import { words } from "../words/invite.js";

/** A link to copy. @param {HTMLInputElement} field */
export function copyRow(field) {
  const result = el("p", { class: "invite-result", role: "status" });

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      setText(result, words.copied);
    } catch {
      // Plain HTTP has no clipboard API.
      setText(result, document.execCommand("copy") ? words.copied : words.copyByHand);
    }
  }
  return [el("div", { class: "row" }, field, button({}, copy, words.copy)), result];
}

/**
 * @param {string} code
 * @param {object} [options]
 * @param {boolean} [options.large] For the back of a classroom.
 * @param {boolean} [options.controls] Adds Copy link, and a choice where there are several addresses.
 * @param {string} [options.path] Where the link leads, if not to the room's short address.
 */
export function createInvite(code, { large = false, controls = false, path = code } = {}) {
  const qr = el("img", { class: "invite-qr", alt: words.qr, width: 176, height: 176 });
  const field = el("input", { readonly: "", "aria-label": words.link });
  const written = el("p", { class: "invite-link" });
  const choice = el("select");
  const choiceLine = el("label", { class: "invite-address", hidden: "" }, words.address, choice);
  const codeLine = el("p", {}, words.code, " ", el("strong", { class: "room-code" }, code));
  const text = el("div", { class: "invite-text" }, codeLine, controls ? "" : written);
  const element = el("div", { class: "invite", "data-large": large }, qr, text);
  if (controls) element.append(el("div", { class: "invite-tools" }, choiceLine, ...copyRow(field)));

  function showLink() {
    field.value = new URL(path, choice.value || location.href).href;
    qr.src = qrUrl(field.value);
    setText(written, field.value.replace(/^https?:\/\//, ""));
  }

  function showSavedChoice() {
    const saved = recall("localStorage", "address");
    for (const option of choice.options) if (option.value === saved) option.selected = true;
    showLink();
  }

  async function loadAddresses() {
    const { addresses } = await fetchServer().catch(() => ({ addresses: [] }));
    choice.append(...addresses.map((address) => el("option", {}, address)));
    choiceLine.hidden = addresses.length < 2;
    showSavedChoice();
    // The projector has no controls, so it follows the choice made in the host's tab.
    addEventListener("storage", showSavedChoice);
  }

  choice.addEventListener("change", () => {
    remember("localStorage", "address", choice.value);
    showLink();
  });
  loadStyle("invite");
  loadAddresses();
  return element;
}
