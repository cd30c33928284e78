// The link that makes another device the host.

import { el } from "../dom.js";
import { fetchServer } from "../net/api.js";
import { roomPath } from "../net/code.js";
import { copyRow } from "../room/invite.js";
import { openDialog } from "../shell/dialog.js";
import { recall } from "../shell/storage.js";
import { words } from "../words/host.js";

/** No QR code: one glimpse on a mirrored screen would give the class the room. @param {string} code @param {string} hostKey */
export async function openHostLink(code, hostKey) {
  const { title, text, label } = words.hostLink;
  const field = el("input", { readonly: "", "aria-label": label });
  openDialog(title, el("p", {}, text), ...copyRow(field));

  const { addresses } = await fetchServer().catch(() => ({ addresses: [] }));
  const chosen = addresses.find((address) => address === recall("localStorage", "address"));
  const path = `${roomPath("host", code)}#key=${hostKey}`;
  field.value = new URL(path, chosen ?? addresses[0] ?? location.href).href;
}
