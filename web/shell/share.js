// Links for other devices. All that is secret in one comes after its #, which no server is sent.
import { request } from "./api.js";
import { button, h, notify, useStyles } from "./dom.js";

/** @param {string} address */
const isLocal = (address) => /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);

/**
 * @param {string} studio its address, as a state's `link` gives it
 * @param {string} route such as "#/game/ID"
 */
export function linkTo(studio, route) {
  return new URL(route, isLocal(studio) ? location.href : studio).href;
}

/** @param {string} text */
export async function qrImage(text) {
  const drawing = await (await request("qr", { body: { text } })).text();
  const src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  return h("img", { class: "qr", src, alt: "The link, as a QR code" });
}

/** A plain http:// page has no `navigator.clipboard`. @param {HTMLInputElement} input */
function copy(input) {
  input.select();
  notify(document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
}

/**
 * A link to scan, copy or send.
 * @param {string} url
 * @param {string} label
 */
export async function linkCard(url, label) {
  const [code] = await Promise.all([qrImage(url).catch(() => null), useStyles("online")]);
  const input = h("input", { type: "text", readonly: true, value: url, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  const send = () => navigator.share({ url }).catch(() => null);
  return h(
    "div",
    { class: "link-card" },
    isLocal(url)
      ? h(
          "p",
          { class: "message" },
          "This link opens only on this computer. To let other devices in, start the studio with ",
          h("code", {}, "leadlight studio --share"),
          ".",
        )
      : code,
    h(
      "div",
      { class: "link-line" },
      input,
      button("Copy", () => copy(input), "primary"),
      "share" in navigator && button("Send", send),
    ),
  );
}
