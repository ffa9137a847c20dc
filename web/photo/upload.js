// Gets a photo to the studio. It goes as it is, unless it is too large or of a kind that only the
// browser can open.
import { ApiError } from "../shell/api.js";
import { h } from "../shell/dom.js";

/** The studio takes 16 MiB, with the form around it. */
const MOST_BYTES = 16_700_000;
/** The reader uses no more than this. */
const LONGEST_SIDE = 3200;
const SIGNATURES = ["255,216,255", "137,80,78"];

/** @param {Blob} file */
async function isJpegOrPng(file) {
  return SIGNATURES.includes(new Uint8Array(await file.slice(0, 3).arrayBuffer()).join());
}

/**
 * As an upright JPEG; or null when this browser cannot open it either.
 * @param {Blob} file
 * @returns {Promise<Blob | null>}
 */
async function redrawn(file) {
  const image = h("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const width = Math.round(image.naturalWidth * scale);
    const height = Math.round(image.naturalHeight * scale);
    const canvas = h("canvas", { width, height });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.imageSmoothingQuality = "high";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    return await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.92));
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * What to send for a file. If nothing helps it is the file, and the studio says what is wrong.
 * @param {Blob} file
 */
export async function sendable(file) {
  if (file.size <= MOST_BYTES && (await isJpegOrPng(file))) return file;
  return (await redrawn(file)) ?? file;
}

/** A proxy's refusal has no JSON. @param {number} status */
function refusal(status) {
  const message =
    status === 413
      ? "the web server will not take a file this large; send a smaller copy"
      : "the photo did not reach the studio; check the connection and try again";
  return { code: status === 413 ? "limit" : "offline", message };
}

/**
 * Gives the photo's id. Unlike fetch, this way of sending can tell how far it has got.
 * @param {Blob} photo
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export function upload(photo, onProgress, signal) {
  return new Promise((done, fail) => {
    signal.throwIfAborted();
    // A browser may report a refusal in the middle of a body as a lost connection.
    if (photo.size > MOST_BYTES)
      throw new ApiError(413, {
        code: "limit",
        message: "this file is over 16 MB; send a smaller copy, as a JPEG",
      });
    const form = new FormData();
    form.append("photo", photo, "photo");
    const sending = new XMLHttpRequest();
    sending.responseType = "json";
    sending.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    sending.onloadend = () => {
      const { status, response } = sending;
      if (status === 201) done(response.id);
      else fail(new ApiError(status, response?.error ?? refusal(status)));
    };
    signal.addEventListener("abort", () => sending.abort());
    sending.open("POST", "api/photos");
    sending.send(form);
  });
}
