// What an invitation says.

export const words = {
  code: "Room code",
  link: "Link",
  address: "Network address",
  qr: "QR code of the link",
  copy: "Copy link",
  copied: "Copied.",
  copyByHand: "The link is selected. Copy it from there.",
};
